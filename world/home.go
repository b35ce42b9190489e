package world

// homePlan is the composition of the first screen. It is drawn before the
// terrain, which is then made to suit it.
type homePlan struct {
	home, city, rival Site
	centre            Point // of the view: just behind the home gate
}

// planHome puts the first city on one side of the player's zoo and the first
// bot zoo on the other, where neither hides it.
func (g *generator) planHome() homePlan {
	r := &g.rand
	gate := Point{g.size/2 + r.between(-1, 0), g.size/2 + r.between(1, 2)}
	cityGates := []Point{{-8, 0}, {-8, 1}, {-9, 0}}
	rivalGates := []Point{{7, -4}, {8, -3}, {8, -2}}
	if r.Chance(35) {
		cityGates = []Point{{8, -1}}
		rivalGates = []Point{{-8, 1}, {-8, 2}, {-8, 3}, {-9, 2}}
	}
	home := zooAt(gate, 2)
	home.Buildings = append(home.Buildings, gate.Add(Point{-3, -1}))
	return homePlan{
		home:   home,
		city:   g.cityAt(gate.Add(pick(r, cityGates)), 2),
		rival:  zooAt(gate.Add(pick(r, rivalGates)), 1),
		centre: gate.Add(Point{0, -2}),
	}
}

// paintHomeScenery sets the stage: mountains behind the zoo with woods at their
// feet, water in front on one side and savanna on the other.
func (g *generator) paintHomeScenery(land *relief) {
	r := &g.rand
	near := g.nearGate
	disc := func(b Biome, centre Point, tenths int) { g.disc(land.ragged, b, centre, tenths) }
	disc(Plain, g.plan.centre, 85)
	disc(Forest, near(-11, -5), r.between(38, 50))
	disc(Forest, near(3, -12), r.between(35, 48))

	bay, outward, savanna := near(0, 11), Point{r.between(-2, 1), 4}, near(8, 5)
	if r.Chance(35) {
		bay, outward, savanna = near(8, 8), Point{4, r.between(0, 3)}, near(-2, 8)
	}
	disc(Savanna, savanna, r.between(42, 55))
	if r.Chance(60) {
		disc(Desert, savanna.Add(Point{outward.Y + 1, outward.X - 1}), r.between(30, 40))
	}

	disc(Mountain, near(-7, -9), r.between(24, 30))
	disc(Mountain, g.plan.home.Gate.Add(Point{-5, -10}), 28)
	disc(Mountain, near(-3, -12), r.between(24, 30))

	disc(Ocean, bay, r.between(52, 60))
	g.carveGulf(bay, outward, land)
}

// nearGate returns a cell about x,y from the home gate.
func (g *generator) nearGate(x, y int) Point {
	return g.plan.home.Gate.Add(Point{x + g.rand.between(-1, 1), y + g.rand.between(-1, 1)})
}

// disc paints a ragged round patch. It covers land only, so that it leaves the coast its shape.
func (g *generator) disc(ragged noise, b Biome, centre Point, tenths int) {
	for p := range Around(centre, tenths/10+2).intersect(g.Bounds().Grow(-1)).Cells() {
		if g.Biome(p) != Ocean && length(p.Sub(centre)) <= tenths+ragged.at(p)/60 {
			g.setBiome(p, b)
		}
	}
}

// carveGulf leads the bay away in a winding chain of basins and straits. On a map
// of the default size it often meets the sea; otherwise it is a long lake.
func (g *generator) carveGulf(centre, outward Point, land *relief) {
	r := &g.rand
	drift, bend, tenths := 0, pick(r, []int{-2, 2}), 45
	for i := range r.between(5, 16) {
		if drift += bend; abs(drift) >= 4 || r.Chance(20) {
			bend = -bend
		}
		drift = min(max(drift, -4), 4)
		centre = centre.Add(outward).Add(Point{drift * outward.Y / 4, -drift * outward.X / 4})
		tenths = min(max(tenths+r.between(-22, 24), 30), 45+5*i)
		// Near home the shore is kept tame, for the sake of the first screen.
		roughness := min(i, 4)
		for p := range Around(centre, tenths/10+6).intersect(g.Bounds()).Cells() {
			if length(p.Sub(centre)) <= tenths+land.coves.at(p)*roughness/100 {
				g.setBiome(p, Ocean)
			}
		}
	}
}

// clearHomeGround makes sure of dry, level ground for the first three sites.
func (g *generator) clearHomeGround() {
	for _, s := range []Site{g.plan.city, g.plan.rival} {
		for p := range s.forecourt().Cells() {
			if b := g.Biome(p); b == Ocean || b == Mountain {
				g.setBiome(p, Plain)
			}
		}
	}
	lawn := g.plan.home.footprint().Grow(2)
	for p := range lawn.Cells() {
		g.setBiome(p, Plain)
	}
}

// raiseHome builds the first three sites with the counters and zones, and lifts
// the fog round them.
func (g *generator) raiseHome() {
	gate := g.plan.home.Gate
	for i := range int(Cities) {
		g.counters = append(g.counters, gate.Add(Point{3, i - 5}))
	}
	g.zones = []Point{MapExpansion - 1: gate.Add(Point{-2, 2}), TruckDepot - 1: gate.Add(Point{-3, 0})}
	for _, s := range []Site{g.plan.home, g.plan.city, g.plan.rival} {
		g.build(s, 0)
		g.Reveal(s.Gate, 3, nil)
	}
	g.claims[Home] = g.claims[Home].union(Rect{gate.Add(Point{-3, -5}), gate.Add(Point{4, 3})})
	g.Reveal(g.plan.centre, g.cfg.Sites.StartSight, nil)
}
