package world

import (
	"errors"
	"fmt"
	"strings"
)

// Config holds every tunable figure of the map. Multipliers and speeds are in
// thousandths: 1400 means 1.4. Tables of three are by site size, smallest first.
//
// Terrain, Rings, Sites and Names only shape new worlds; the rest also applies
// to restored ones.
type Config struct {
	Travel  TravelConfig
	Roads   RoadConfig
	Land    LandConfig
	Weather WeatherConfig
	Terrain TerrainConfig
	Rings   RingConfig
	Sites   SiteConfig
	Names   NameConfig
}

// TravelConfig sets what entering a cell costs.
type TravelConfig struct {
	Multipliers [BiomeCount]int // at least 1000; Ocean's is ignored
	RoadSpeed   int
	PavedSpeed  int // on top of RoadSpeed
	StormSpeed  int
	TollPercent int // at a booth
}

// RoadConfig sets how roads appear and are paved.
type RoadConfig struct {
	Threshold     int // traffic a cell must exceed at passage value 0
	BusyThreshold int // the same at passage value 100
	MaxStretch    int // cells one purchase paves
}

// LandConfig sets passage values and land prices.
type LandConfig struct {
	Prices         [BiomeCount]int // at passage value 0; Ocean's is ignored
	PassagePremium int             // percent added to the price at passage value 100
	PassagePeak    [3]int          // passage value at a city's gate
	PassageReach   [3]int          // cells from the gate at which it is back to 0
}

// WeatherConfig sets the climate. The percentages are long-run shares of the
// sky, to which the rain and cloud that ring each storm add a little.
type WeatherConfig struct {
	CloudPercent   int
	RainPercent    int
	StormPercent   int
	FrontSize      int // regions across a weather system
	StepsPerRegion int // climate steps the wind takes to cross a region
	CalmSteps      int // first steps during which the first ring stays dry
}

// TerrainConfig shapes the land. Warmth and moisture run from about -1000 to 1000.
type TerrainConfig struct {
	PatchSize    int // cells across a typical biome patch
	MinPatch     int // patches of fewer cells merge into a neighbour
	RangeSpacing int // cells between mountain ranges
	RangeWidth   int // cells across a range
	Inland       int // height of the interior; the lower, the more lakes
	TundraBelow  int // warmth
	SavannaAbove int // warmth
	DesertBelow  int // moisture, where it is warm
	ForestAbove  int // moisture
	MarshAbove   int // moisture, on low ground
}

// RingConfig sizes the rings. Where Max rings of this Growth would not reach
// the edge of the map, the outer ones grow faster.
type RingConfig struct {
	FirstSide int
	Growth    int // cells each ring adds to the side
	Max       int
}

// SiteConfig populates the rings beyond the first, whose sites are always the
// player's zoo, a city, a bot zoo, a lab, and another city or zoo.
type SiteConfig struct {
	PerRing      int
	CellsPerSite int        // a large ring gets a site for each such area instead
	Max          int        // caps what large rings add beyond PerRing
	Mix          []SiteType // dealt in turn
	CityArms     [3]int     // cells in each of a city's four streets
	CityHouses   [3]int
	StartSight   int // radius explored round the player's zoo in a new world
	BoothSpacing int // least distance between booths at passes and isthmuses
}

// NameConfig holds the syllables of site names: a start, sometimes a middle,
// and an end.
type NameConfig struct {
	Starts, Middles, Ends []string
}

// Validate reports every figure that is out of range, one to a line, each by
// its key in the data file and with the values it may take.
func (c Config) Validate() error {
	var v validator
	for b := Plain; b < BiomeCount; b++ {
		v.decimal("travel.multipliers."+b.String(), c.Travel.Multipliers[b], 1000, 20000)
		v.whole("land.prices."+b.String(), c.Land.Prices[b], 1, 100000)
	}
	v.decimal("travel.road_speed", c.Travel.RoadSpeed, 1000, 3000)
	v.decimal("travel.paved_speed", c.Travel.PavedSpeed, 1000, 3000)
	v.decimal("travel.storm_speed", c.Travel.StormSpeed, 100, 1000)
	v.whole("travel.toll_percent", c.Travel.TollPercent, 0, 100)

	v.whole("roads.threshold", c.Roads.Threshold, 1, 100000)
	v.whole("roads.busy_threshold", c.Roads.BusyThreshold, 1, max(c.Roads.Threshold, 1))
	v.whole("roads.max_stretch", c.Roads.MaxStretch, 1, 1000)

	v.whole("land.passage_premium", c.Land.PassagePremium, 0, 10000)
	for i := range 3 {
		at := fmt.Sprintf("[%d]", i)
		v.whole("land.passage_peak"+at, c.Land.PassagePeak[i], 0, 100)
		v.whole("land.passage_reach"+at, c.Land.PassageReach[i], 1, 64)
		v.whole("sites.city_arms"+at, c.Sites.CityArms[i], 2, 2+i/2*2)
		v.whole("sites.city_houses"+at, c.Sites.CityHouses[i], 1, housePlots(max(c.Sites.CityArms[i], 2)))
	}

	sky := c.Weather
	v.whole("weather.storm_percent", sky.StormPercent, 0, 100)
	v.whole("weather.rain_percent", sky.RainPercent, 0, max(100-sky.StormPercent, 0))
	v.whole("weather.cloud_percent", sky.CloudPercent, 0, max(100-sky.StormPercent-sky.RainPercent, 0))
	v.whole("weather.front_size", sky.FrontSize, 2, 16)
	v.whole("weather.steps_per_region", sky.StepsPerRegion, 1, 60)
	v.whole("weather.calm_steps", sky.CalmSteps, 0, 100000)

	v.whole("terrain.patch_size", c.Terrain.PatchSize, 4, 64)
	v.whole("terrain.min_patch", c.Terrain.MinPatch, 2, 16)
	v.whole("terrain.range_spacing", c.Terrain.RangeSpacing, 16, 256)
	v.whole("terrain.range_width", c.Terrain.RangeWidth, 2, 12)
	v.whole("terrain.inland", c.Terrain.Inland, 400, 2000)
	v.whole("terrain.tundra_below", c.Terrain.TundraBelow, -1000, 0)
	v.whole("terrain.savanna_above", c.Terrain.SavannaAbove, 0, 1000)
	v.whole("terrain.desert_below", c.Terrain.DesertBelow, -1000, 1000)
	v.whole("terrain.forest_above", c.Terrain.ForestAbove, -1000, 1000)
	v.whole("terrain.marsh_above", c.Terrain.MarshAbove, -1000, 1000)

	v.whole("rings.first_side", c.Rings.FirstSide, MinSize, 128)
	v.whole("rings.growth", c.Rings.Growth, 20, 256)
	v.whole("rings.max", c.Rings.Max, 2, 16)

	v.whole("sites.per_ring", c.Sites.PerRing, 0, 50)
	v.whole("sites.cells_per_site", c.Sites.CellsPerSite, 400, MaxSize*MaxSize)
	v.whole("sites.max", c.Sites.Max, 0, 1000)
	v.whole("sites.start_sight", c.Sites.StartSight, 8, 12)
	v.whole("sites.booth_spacing", c.Sites.BoothSpacing, 2, 64)
	v.mix(c.Sites.Mix)

	v.syllables("names.starts", c.Names.Starts)
	v.syllables("names.middles", c.Names.Middles)
	v.syllables("names.ends", c.Names.Ends)
	return errors.Join(v.problems...)
}

type validator struct{ problems []error }

func (v *validator) fail(format string, args ...any) {
	v.problems = append(v.problems, fmt.Errorf(format, args...))
}

func (v *validator) whole(key string, value, low, high int) {
	if value < low || value > high {
		v.fail("%s is %d: use a whole number from %d to %d", key, value, low, high)
	}
}

func (v *validator) decimal(key string, value, low, high int) {
	if value < low || value > high {
		v.fail("%s is %s: use a number from %s to %s", key,
			decimal(int64(value)), decimal(int64(low)), decimal(int64(high)))
	}
}

func (v *validator) mix(types []SiteType) {
	if len(types) == 0 {
		v.fail("sites.mix is empty: list at least one of zoo, city, lab")
	}
	for i, t := range types {
		if t == NoSite || t > Lab {
			v.fail("sites.mix[%d] is %s: use zoo, city or lab", i, t)
		}
	}
}

func (v *validator) syllables(key string, list []string) {
	if len(list) == 0 {
		v.fail("%s is empty: list at least one syllable", key)
	}
	for i, syllable := range list {
		if strings.TrimSpace(syllable) == "" {
			v.fail("%s[%d] is blank: write a syllable or remove it", key, i)
		}
	}
}

// decimal writes thousandths with as few places as possible, but at least one.
func decimal(thousandths int64) string {
	sign, size := "", uint64(thousandths)
	if thousandths < 0 {
		sign, size = "-", -size
	}
	places := fmt.Sprintf("%03d", size%1000)
	return fmt.Sprintf("%s%d.%c%s", sign, size/1000, places[0], strings.TrimRight(places[1:], "0"))
}
