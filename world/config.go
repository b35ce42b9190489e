package world

// Config holds every tunable figure of the map. Multipliers and speeds are in
// thousandths: 1400 means 1.4. Tables of three are by site size, smallest first.
//
// Terrain, Lands, Rings, Sites and Names only shape new worlds; the rest also applies
// to restored ones.
type Config struct {
	Travel    TravelConfig
	Crossings CrossingConfig
	Roads     RoadConfig
	Land      LandConfig
	Weather   WeatherConfig
	Terrain   TerrainConfig
	Lands     [LandCount]LandShape // Classic's is ignored
	Rings     RingConfig
	Sites     SiteConfig
	Names     NameConfig
}

// TravelConfig sets what entering a cell costs.
type TravelConfig struct {
	Multipliers [BiomeCount]int // at least 1000; Ocean's is ignored
	RoadSpeed   int
	PavedSpeed  int // on top of RoadSpeed
	StormSpeed  int
	TollPercent int // at a booth
}

// CrossingConfig sets the crossings. Left at zero, each costs as much as a mountain and none
// can be planned, which is enough for a classic land.
type CrossingConfig struct {
	Multipliers [CrossingCount]int // at least 1000; NoCrossing's is ignored
	Longest     [CrossingCount]int // cells between the banks
	Hindered    int                // what [World.Hinder] multiplies a crossing's cost by
	TollShare   int                // percent of a new land's crossings that have a booth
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

// LandShape holds the figures of one of the lands other than Classic. Left at zero, that
// land cannot be generated.
type LandShape struct {
	RegionSize    int // least cells between the middles of two regions
	RiverPermille int // cells along rivers for each thousand of land, if there is room
	CliffPercent  int // of the coast, roughly
	Detour        int // cells of a way round that is long enough to earn a crossing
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
