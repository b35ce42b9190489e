package happenings

import (
	"cmp"
	"slices"

	"zooroute/game/fair"
	"zooroute/game/happening"
	"zooroute/game/work"
	"zooroute/world"
)

// anchors lists what the player has found of a kind of place. Each Cell is still that of the thing itself.
func (c *Crier) anchors(place happening.Place) (anchors []happening.Venue) {
	sites := func(kinds ...world.SiteType) {
		for _, kind := range kinds {
			for _, site := range c.Map.Sites(kind) {
				anchors = append(anchors, happening.Venue{Cell: site.Gate, Site: site.Index})
			}
		}
	}
	switch place {
	case happening.AtHome:
		return []happening.Venue{{Cell: c.Site(world.Home).Gate}}
	case happening.InTown:
		sites(world.City)
	case happening.AtRival:
		sites(world.Zoo)
	case happening.AtLab:
		sites(world.Lab)
	case happening.InMeadow, happening.OnRoad:
		sites(world.City, world.Zoo, world.Lab)
	case happening.AtReserve:
		for _, l := range c.World.Landmarks() {
			if l.ID.IsReserve() && c.Knows(l.ID) {
				anchors = append(anchors, happening.Venue{Cell: l.Cell, Landmark: l.ID})
			}
		}
	case happening.AtFord:
		return c.crossings(world.Ford)
	case happening.AtPass:
		return c.crossings(world.Pass)
	}
	return anchors
}

// crossings lists those in use if there are any, for nobody would mind about the others.
func (c *Crier) crossings(kind world.Crossing) []happening.Venue {
	var seen, used []happening.Venue
	for _, span := range c.World.Spans() {
		if span.Kind != kind || !c.seen(span.From) || !c.seen(span.To) {
			continue
		}
		middle := work.Middle(span)
		v := happening.Venue{Cell: middle, Stop: span.From, Turned: span.Step().X == 0, Span: span}
		if gate := c.Site(world.Home).Gate; span.To.Distance(gate) < span.From.Distance(gate) {
			v.Stop = span.To
		}
		seen = append(seen, v)
		if c.World.Traffic(middle) > 0 {
			used = append(used, v)
		}
	}
	if len(used) > 0 {
		return used
	}
	return seen
}

// spot is a venue with all that is wrong with it, added up.
type spot struct {
	happening.Venue
	flaws int
}

// venue draws a place that a truck can reach. It takes one search.
func (c *Crier) venue(place happening.Place, tries int) (happening.Venue, bool) {
	anchor, ok := pick(&c.Record.Rand, c.anchors(place))
	if !ok || place.Hinders() {
		return anchor, ok && c.way(anchor.Stop) != nil
	}
	if c.fairground.Empty() {
		c.fairground = fair.Ground(c.World)
	}
	var spots []spot
	switch place {
	case happening.OnRoad:
		spots = c.astride(anchor, c.way(anchor.Cell))
	case happening.InMeadow:
		spots = c.beside(anchor, c.way(anchor.Cell))
	default:
		spots = c.near(anchor)
	}
	if len(spots) == 0 {
		return anchor, false
	}
	const luck, patience = 4, 5 // in flaws
	for i := range spots {
		spots[i].flaws += 2*c.clutter(spots[i].Cell) + c.eclipse(spots[i].Cell) + c.Record.Rand.Intn(luck)
	}
	best := slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(a.flaws, b.flaws) })
	best.Stop = best.Cell.Add(world.Point{X: 1, Y: -1})
	if place == happening.OnRoad || place == happening.InMeadow { // another way may have a better spot
		return best.Venue, best.flaws <= patience*(tries+1)
	}
	return best.Venue, c.way(best.Cell) != nil
}

// astride lists the straight stretches of a way. Bends nearby and the lack of a road are flaws.
func (c *Crier) astride(v happening.Venue, way []world.Point) (spots []spot) {
	for i := 2; i < len(way)-2; i++ {
		step := way[i].Sub(way[i-1])
		if way[i+1].Sub(way[i]) != step || !c.clear(way[i]) {
			continue
		}
		v.Cell, v.Turned = way[i], step.X == 0
		roads := c.roads(v.Cell)
		s := spot{v, 3 * max(roads-3, 3-roads)}
		if way[i+2].Sub(way[i+1]) != step || way[i-1].Sub(way[i-2]) != step {
			s.flaws += 5
		}
		spots = append(spots, s)
	}
	return spots
}

// beside lists the clearings that touch a way, and so can be reached.
func (c *Crier) beside(v happening.Venue, way []world.Point) (spots []spot) {
	for _, p := range way {
		for _, side := range [...]world.Point{{X: 2}, {X: -2}, {Y: 2}, {Y: -2}} {
			v.Cell = p.Add(side)
			if c.clear(v.Cell) {
				spots = append(spots, spot{v, 4 * c.roads(v.Cell)})
			}
		}
	}
	return spots
}

// near lists the clearings around a thing. The best is in front of it, where no roof hides the picture.
func (c *Crier) near(v happening.Venue) (spots []spot) {
	const reach = 8
	ideal := v.Cell.Add(world.Point{X: 2, Y: 3})
	for v.Cell = range world.Around(ideal, reach).Cells() {
		if c.clear(v.Cell) {
			spots = append(spots, spot{v, 2*v.Cell.Distance(ideal) + 4*c.roads(v.Cell)})
		}
	}
	return spots
}

// way is the path from a cell to the depot, or nil if one search finds none.
func (c *Crier) way(from world.Point) []world.Point {
	depot := c.World.ZoneCell(world.TruckDepot)
	c.Finder.Begin(world.Query{From: from, To: depot, Access: world.ExploredOnly, FairWeather: true})
	found, err := c.Finder.To(depot, c.Budget())
	if err != nil {
		return nil
	}
	return found.Path
}

func count(area world.Rect, matches func(world.Point) bool) (cells int) {
	for p := range area.Cells() {
		if matches(p) {
			cells++
		}
	}
	return cells
}

func (c *Crier) clear(middle world.Point) bool {
	return !c.taken(middle) && count(world.Around(middle, 1), c.taken) == 0
}

func (c *Crier) clutter(middle world.Point) int { return count(world.Around(middle, 2), c.taken) }

// eclipse is the flaw of standing behind a landmark, which is tall enough to hide the picture.
func (c *Crier) eclipse(middle world.Point) int {
	const flaws = 30
	for _, l := range c.World.Landmarks() {
		d, height, width := l.Cell.Sub(middle), 7, 2 // in half cells, up and across the screen
		if l.ID.IsReserve() {
			height, width = 10, 4
		}
		if behind, beside := d.X+d.Y, d.X-d.Y; behind > 0 && behind <= height && max(beside, -beside) <= width {
			return flaws
		}
	}
	return 0
}

func (c *Crier) roads(middle world.Point) int {
	return count(world.Around(middle, 1), func(p world.Point) bool { return c.World.Road(p) != world.NoRoad })
}

func (c *Crier) seen(p world.Point) bool {
	return c.World.Explored(p) && c.World.OpenArea().Contains(p)
}

// taken reports whether a cell is anything but open land that the player has seen.
func (c *Crier) taken(p world.Point) bool {
	w := c.World
	if !c.seen(p) || !w.Drivable(p) || w.Crossing(p) != world.NoCrossing || w.Biome(p) == world.Mountain {
		return true
	}
	_, landmark := w.LandmarkAt(p)
	_, site := w.SiteAt(p)
	marked := w.ZoneAt(p) != world.NoZone || w.CounterAt(p) != world.NoCounter || w.TollPercent(p) > 0
	return landmark || site || marked || c.fairground.Contains(p) ||
		slices.ContainsFunc(w.Sites(), func(s world.Site) bool { return s.Bounds.Contains(p) })
}

func pick[T any](r *world.Rand, list []T) (item T, ok bool) {
	if len(list) == 0 {
		return item, false
	}
	return list[r.Intn(len(list))], true
}
