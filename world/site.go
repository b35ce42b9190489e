package world

import "slices"

// SiteID is a site's UUID (version 4), drawn from the world's seed.
type SiteID string

// SiteIndex is a site's position in [World.Sites].
type SiteIndex int

// Home is the player's zoo. In a generated world the next two sites are the
// city and the bot zoo in sight of it.
const Home SiteIndex = 0

// Site is a zoo, a city or a lab.
type Site struct {
	Index SiteIndex `json:"index"`
	ID    SiteID    `json:"id"`
	Type  SiteType  `json:"type"`
	Name  string    `json:"name"`
	// Gate is where trucks stop: a city's central square, or the open cell
	// touching the +Y side of a zoo or lab.
	Gate  Point `json:"gate"`
	Size  int   `json:"size"` // 1 to 3
	Ring  int   `json:"ring"`
	Biome Biome `json:"biome"` // the dominant land around it
	// Buildings are closed to trucks. Home's last one is the depot's garage,
	// outside Bounds.
	Buildings []Point `json:"buildings"`
	// Streets run out from a city's gate, which is not one of them. They start
	// with no road and wear like any other cell.
	Streets []Point `json:"streets"`
	// Bounds is a zoo's walled square, a lab's building, or a whole city.
	Bounds Rect `json:"bounds"`
}

// cells lists the gate, buildings and streets.
func (s Site) cells() []Point { return slices.Concat([]Point{s.Gate}, s.Buildings, s.Streets) }

func cloneSites(sites []Site) []Site {
	sites = slices.Clone(sites)
	for i := range sites {
		sites[i].Buildings = slices.Clone(sites[i].Buildings)
		sites[i].Streets = slices.Clone(sites[i].Streets)
	}
	return sites
}

// Sites returns every site, discovered or not. The slice is the world's own:
// do not change it.
func (w *World) Sites() []Site { return slices.Clip(w.sites) }

// SiteAt returns the site whose gate or building is at p.
func (w *World) SiteAt(p Point) (SiteIndex, bool) {
	if !w.groundAt(p).has(markGate | markBuilding) {
		return 0, false
	}
	return SiteIndex(w.owner[w.index(p)] - 1), true
}

// CounterAt returns the counter standing at p, if any. Trucks can drive past it.
func (w *World) CounterAt(p Point) Counter { return Counter(slices.Index(w.counters, p) + 1) }

// ZoneAt returns the functional zone at p, if any.
func (w *World) ZoneAt(p Point) Zone { return Zone(slices.Index(w.zones, p) + 1) }

// CounterCell returns where c stands, or a point off the grid if it does not.
func (w *World) CounterCell(c Counter) Point { return nthCell(w.counters, int(c)) }

// ZoneCell returns where z lies, or a point off the grid if it does not.
func (w *World) ZoneCell(z Zone) Point { return nthCell(w.zones, int(z)) }

func nthCell(cells []Point, n int) Point {
	if n < 1 || n > len(cells) {
		return Point{-1, -1}
	}
	return cells[n-1]
}

// addSite stamps the next site, which must fit, on the grid.
func (w *World) addSite(s Site) {
	s.Index = SiteIndex(len(w.sites))
	w.sites = append(w.sites, s)
	for _, p := range s.cells() {
		w.owner[w.index(p)] = uint16(s.Index + 1)
	}
	for _, p := range s.Buildings {
		w.ground[w.index(p)].marks |= markBuilding
	}
	w.ground[w.index(s.Gate)].marks |= markGate
	if s.Type == City {
		w.spreadPassage(s)
	}
}
