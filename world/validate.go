package world

import (
	"errors"
	"fmt"
	"strings"
)

// ConfigError is one unusable figure in a [Config].
type ConfigError struct {
	Key     string // as in the data file, such as "travel.multipliers.forest"
	Problem string // what is wrong, then the remedy
}

func (e *ConfigError) Error() string { return e.Key + ": " + e.Problem }

// Validate returns a [*ConfigError] for every unusable figure, joined.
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

	v.crossings(c.Crossings)

	v.whole("roads.threshold", c.Roads.Threshold, 1, 100000)
	v.whole("roads.busy_threshold", c.Roads.BusyThreshold, 1, max(c.Roads.Threshold, 1))
	v.whole("roads.max_stretch", c.Roads.MaxStretch, 1, 1000)

	v.whole("land.passage_premium", c.Land.PassagePremium, 0, 10000)
	// The first ring is laid out round cities of the two smaller sizes.
	for i, longestArm := range [3]int{2, 2, 4} {
		at := fmt.Sprintf("[%d]", i)
		v.whole("land.passage_peak"+at, c.Land.PassagePeak[i], 0, 100)
		v.whole("land.passage_reach"+at, c.Land.PassageReach[i], 1, 64)
		v.whole("sites.city_arms"+at, c.Sites.CityArms[i], 2, longestArm)
		plots := housePlots(min(max(c.Sites.CityArms[i], 2), longestArm))
		v.whole("sites.city_houses"+at, c.Sites.CityHouses[i], 1, plots)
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

	for land := Rivers; land < LandCount; land++ {
		v.landShape("lands."+land.String(), c.Lands[land])
	}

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

func (v *validator) fail(key, format string, args ...any) {
	v.problems = append(v.problems, &ConfigError{key, fmt.Sprintf(format, args...)})
}

func (v *validator) whole(key string, value, low, high int) {
	if value < low || value > high {
		v.fail(key, "%d is out of range; use %d to %d", value, low, high)
	}
}

func (v *validator) decimal(key string, value, low, high int) {
	if value < low || value > high {
		v.fail(key, "%s is out of range; use %s to %s",
			decimal(int64(value)), decimal(int64(low)), decimal(int64(high)))
	}
}

func (v *validator) crossings(cfg CrossingConfig) {
	if cfg == (CrossingConfig{}) {
		return
	}
	for c := Ford; c < CrossingCount; c++ {
		v.decimal("crossings.multipliers."+c.String(), cfg.Multipliers[c], 1000, 20000)
		v.whole("crossings.longest."+c.String(), cfg.Longest[c], 1, 64)
	}
	v.decimal("crossings.hindered", cfg.Hindered, 1000, 5000)
	v.whole("crossings.toll_share", cfg.TollShare, 0, 100)
}

func (v *validator) landShape(key string, shape LandShape) {
	if shape == (LandShape{}) {
		return
	}
	v.whole(key+".region_size", shape.RegionSize, 20, 32)
	v.whole(key+".river_permille", shape.RiverPermille, 0, 80)
	v.whole(key+".cliff_percent", shape.CliffPercent, 0, 100)
	v.whole(key+".detour", shape.Detour, 30, 200)
}

func (v *validator) mix(types []SiteType) {
	if len(types) == 0 {
		v.fail("sites.mix", "the list is empty; give at least one of zoo, city, lab")
	}
	for i, t := range types {
		if t == NoSite || t > Lab {
			v.fail(fmt.Sprintf("sites.mix[%d]", i), "%s is not a site; use zoo, city or lab", t)
		}
	}
}

func (v *validator) syllables(key string, list []string) {
	if len(list) == 0 {
		v.fail(key, "the list is empty; give at least one syllable")
	}
	for i, syllable := range list {
		if strings.TrimSpace(syllable) == "" {
			v.fail(fmt.Sprintf("%s[%d]", key, i), "the syllable is blank; write one or remove it")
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
