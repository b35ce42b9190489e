package world

import "slices"

// RegionSize is the side, in cells, of a region that shares its weather.
const RegionSize = 8

// climate is a fixed field of bad weather that the wind slides over the map.
type climate struct {
	cfg     WeatherConfig
	field   noise
	wind    Point      // in field steps per climate step
	limits  [Storm]int // the field value above which the weather is worse than the index
	shelter Rect       // the regions of the first ring
	side    int        // regions along the map
	step    int64
	sky     []Weather // by region
	raw     []Weather // scratch: the field alone, with a margin round the map
}

const (
	// windSpeed is how many steps of the field pass in one climate step.
	windSpeed = 3
	// stormReach is how many regions away a storm still brings cloud.
	stormReach = int(Storm - Cloudy)
)

func newClimate(seed int64, size int, firstRing Rect, cfg WeatherConfig) climate {
	r := NewRand(seed, weatherStream)
	side := (size + RegionSize - 1) / RegionSize
	wide := side + 2*stormReach
	// A slight slant keeps the same fronts from following the same row.
	along := directions()[r.Intn(4)]
	slant := pick(&r, []int{-1, 1})
	c := climate{
		cfg:     cfg,
		field:   newNoise(&r, cfg.FrontSize*cfg.StepsPerRegion*windSpeed),
		wind:    Point{along.X*windSpeed + along.Y*slant, along.Y*windSpeed + along.X*slant},
		shelter: Rect{regionOf(firstRing.Min), regionOf(firstRing.Max.Sub(Point{1, 1})).Add(Point{1, 1})},
		side:    side,
		sky:     make([]Weather, side*side),
		raw:     make([]Weather, wide*wide),
	}
	c.calibrate(&r)
	return c
}

func regionOf(p Point) Point { return Point{p.X / RegionSize, p.Y / RegionSize} }

// calibrate turns the configured shares into limits by sampling the field.
func (c *climate) calibrate(r *Rand) {
	const perPercent, never = 20, 1 << 30
	samples := make([]int, 100*perPercent, 100*perPercent+1)
	for i := range samples {
		samples[i] = c.field.at(Point{r.Intn(1 << 20), r.Intn(1 << 20)})
	}
	samples = append(samples, never)
	slices.Sort(samples)
	milder := 100 - c.cfg.CloudPercent - c.cfg.RainPercent - c.cfg.StormPercent
	for i, share := range [...]int{c.cfg.CloudPercent, c.cfg.RainPercent, c.cfg.StormPercent} {
		c.limits[i] = samples[milder*perPercent]
		milder += share
	}
}

// over returns the weather at p, which must be on the grid.
func (c *climate) over(p Point) Weather {
	return c.sky[uint(p.Y)/RegionSize*uint(c.side)+uint(p.X)/RegionSize]
}

// Weather returns the weather of p's region; it is Clear off the grid.
func (w *World) Weather(p Point) Weather {
	if !w.Contains(p) {
		return Clear
	}
	return w.climate.over(p)
}

// SetClimate sets the weather to that of a step and reports whether any region
// gained or lost a storm, which changes travel costs. The weather depends on the
// seed, step and region alone, so steps may be skipped or repeated. Step 0,
// where a new world starts, is clear everywhere. Side by side, two regions are
// never more than one grade of weather apart.
func (w *World) SetClimate(step int64) (stormsMoved bool) {
	c := &w.climate
	if step = max(step, 0); step == c.step {
		return false
	}
	c.step = step
	c.sampleField()
	for region := range (Rect{Max: Point{c.side, c.side}}).Cells() {
		sky := &c.sky[region.Y*c.side+region.X]
		next := min(c.ringed(region), c.worstAllowed(region))
		stormsMoved = stormsMoved || (next == Storm) != (*sky == Storm)
		*sky = next
	}
	return stormsMoved
}

func (c *climate) rawIndex(region Point) int {
	return (region.Y+stormReach)*(c.side+2*stormReach) + region.X + stormReach
}

func (c *climate) sampleField() {
	for region := range (Rect{Max: Point{c.side, c.side}}).Grow(stormReach).Cells() {
		c.raw[c.rawIndex(region)] = c.fieldAt(region)
	}
}

func (c *climate) fieldAt(region Point) Weather {
	perRegion := int64(c.cfg.StepsPerRegion * windSpeed)
	value := c.field.sample(
		int64(region.X)*perRegion-c.step*int64(c.wind.X),
		int64(region.Y)*perRegion-c.step*int64(c.wind.Y))
	weather := Clear
	for weather < Storm && value > c.limits[weather] {
		weather++
	}
	return weather
}

// ringed worsens a region's weather as needed to surround storms with rain,
// and rain with cloud.
func (c *climate) ringed(region Point) Weather {
	worst, wide := 0, c.side+2*stormReach
	centre := c.rawIndex(region)
	for dy := -stormReach; dy <= stormReach; dy++ {
		down := max(dy, -dy)
		for dx := down - stormReach; dx <= stormReach-down; dx++ {
			worst = max(worst, int(c.raw[centre+dy*wide+dx])-down-max(dx, -dx))
		}
	}
	return Weather(worst)
}

// worstAllowed lets bad weather build up a grade at a time in a new world, and
// keeps the first ring dry while the player learns.
func (c *climate) worstAllowed(region Point) Weather {
	away := max(c.shelter.Min.X-region.X, region.X-c.shelter.Max.X+1, 0) +
		max(c.shelter.Min.Y-region.Y, region.Y-c.shelter.Max.Y+1, 0)
	sinceCalm := min(max(c.step-int64(c.cfg.CalmSteps), 0), int64(Storm))
	return Weather(min(int64(Storm), c.step, int64(Cloudy)+int64(away)+sinceCalm))
}
