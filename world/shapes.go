package world

import "slices"

func (g *generator) siteAt(kind SiteType, gate Point, size int) Site {
	switch kind {
	case City:
		return g.cityAt(gate, size)
	case Lab:
		return labAt(gate, size)
	}
	return zooAt(gate, size)
}

func zooAt(gate Point, size int) Site {
	half := min(size, 2)
	walls := Around(gate.Add(Point{0, -half - 1}), half)
	return Site{Type: Zoo, Gate: gate, Size: size, Bounds: walls, Buildings: slices.Collect(walls.Cells())}
}

func labAt(gate Point, size int) Site {
	walls := Rect{gate.Add(Point{0, -2}), gate.Add(Point{2, 0})}
	return Site{Type: Lab, Gate: gate, Size: size, Bounds: walls, Buildings: slices.Collect(walls.Cells())}
}

// housePlots counts the cells beside the streets of a city.
func housePlots(arm int) int { return 4 * (2*arm - 1) }

// cityAt builds on the plots at the back first, so that the square stays in view.
func (g *generator) cityAt(gate Point, size int) Site {
	s := Site{Type: City, Gate: gate, Size: size, Bounds: Around(gate, g.cfg.Sites.CityArms[size-1])}
	type plot struct {
		at   Point
		rank int
	}
	var plots []plot
	for p := range s.Bounds.Cells() {
		switch d := p.Sub(gate); {
		case p == gate:
		case d.X == 0 || d.Y == 0:
			s.Streets = append(s.Streets, p)
		case d == Point{1, 1}:
			plots = append(plots, plot{p, 1000})
		case abs(d.X) == 1 || abs(d.Y) == 1:
			plots = append(plots, plot{p, 2*(d.X+d.Y) + 3*p.Distance(gate) + g.rand.Intn(6)})
		}
	}
	slices.SortStableFunc(plots, func(a, b plot) int { return a.rank - b.rank })
	for _, house := range plots[:g.cfg.Sites.CityHouses[size-1]] {
		s.Buildings = append(s.Buildings, house.at)
	}
	return s
}

// footprint is Bounds and the gate's row.
func (s Site) footprint() Rect { return s.Bounds.union(Around(s.Gate, 0)) }

// forecourt is the footprint with a lane round it and, on the camera's side, the
// second cell in which a mountain would hide the site.
func (s Site) forecourt() Rect {
	lane := s.footprint().Grow(1)
	return Rect{lane.Min, lane.Max.Add(Point{1, 1})}
}

// move shifts the site, reusing its slices.
func (s *Site) move(by Point) {
	s.Gate, s.Bounds = s.Gate.Add(by), Rect{s.Bounds.Min.Add(by), s.Bounds.Max.Add(by)}
	for _, cells := range [][]Point{s.Buildings, s.Streets} {
		for i := range cells {
			cells[i] = cells[i].Add(by)
		}
	}
}
