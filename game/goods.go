package game

import (
	"cmp"
	"slices"

	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/world"
)

// GoodsAt is what running lines bring each day to a stop, from their other stops, or to the zoo's gate.
func (g *Game) GoodsAt(cell world.Point) line.Goods { return g.lines(g.Player()).GoodsAt(cell) }

// GoodsMadeAt lists what a known town loads at its gate.
func (g *Game) GoodsMadeAt(gate world.Point) []park.Good {
	site, ok := g.env.World.SiteAt(gate)
	if !ok || !g.Found(site) {
		return nil
	}
	t, _ := town.Find(g.network.Towns, site)
	return slices.Clone(t.Goods)
}

// GoodsInUse is the crates a day that the park's pieces take up.
func (g *Game) GoodsInUse(good park.Good) int { return g.grounds.View().Uses(good) }

// Makers lists the known towns that make a good, the nearest first.
func (g *Game) Makers(good park.Good) []world.Site { return g.makers(g.Player(), good) }

// makers takes a rival's towns to be those within its reach.
func (g *Game) makers(z *Zoo, good park.Good) (sites []world.Site) {
	home := g.Site(z.Site)
	for _, t := range g.network.Towns {
		if t.Makes(good) && g.tradesWith(z, t.Site) && (z.IsPlayer() || g.rivals.InReach(home, g.Site(t.Site).Gate)) {
			sites = append(sites, g.Site(t.Site))
		}
	}
	slices.SortStableFunc(sites, func(a, b world.Site) int {
		return cmp.Compare(a.Gate.Distance(home.Gate), b.Gate.Distance(home.Gate))
	})
	return sites
}

// Shortage is the first good that the lines bring too little of for one more piece of a kind.
func (g *Game) Shortage(kind park.KindID) (line.Shortage, bool) {
	good, missing := g.parkTerms().Lacks(g.grounds.View(), kind)
	return line.Shortage{Good: good, Missing: missing, Coming: g.lines(g.Player()).Coming(good, missing)}, missing > 0
}

// parkSupply is nil when the data has no lines: then pieces need no goods.
func (g *Game) parkSupply() func(park.Good) int {
	if len(g.rules.Lines.Vehicles) == 0 {
		return nil
	}
	return func(good park.Good) int { return g.lines(g.Player()).Supply(good) }
}

// RoundFor proposes how to bring more of a good to the park, and to a yard if one is given. It fails
// when no known town makes it. The command may still be refused.
func (g *Game) RoundFor(good park.Good, yard ...world.Point) (RunLine, bool) {
	makers := g.Makers(good)
	if len(makers) == 0 {
		return RunLine{}, false
	}
	if len(yard) > 0 {
		home := g.Site(world.Home).Gate
		slices.SortStableFunc(makers, func(a, b world.Site) int {
			detour := func(s world.Site) int { return s.Gate.Distance(home) + s.Gate.Distance(yard[0]) }
			return cmp.Compare(detour(a), detour(b))
		})
	}
	return g.RoundTo(append([]world.Point{makers[0].Gate}, yard...)...), true
}

// RoundTo proposes how to serve some stops together: by a line that already has some of them, by a
// new line, or when there can be none yet, by the line that passes nearest.
func (g *Game) RoundTo(cells ...world.Point) RunLine {
	home := g.Site(world.Home).Gate
	with := func(r line.Round) line.Round {
		for _, cell := range cells {
			r = r.With(cell, home)
		}
		return r
	}
	fresh := RunLine{g.NextLine(), with(line.Round{})}
	terms, err := fresh.draft(g, g.Player())
	best, least, open := fresh, 0, err == nil && terms.Level <= g.state.Level
	for _, l := range g.Player().Lines {
		longer := with(l.Round)
		added := len(longer.Stops) - len(l.Round.Stops)
		if !l.Running() || added == 0 || len(longer.Stops) > line.MaxStops || open && added == len(cells) {
			continue
		}
		if extra := roundLength(longer, home) - roundLength(l.Round, home); best.Line == fresh.Line || extra < least {
			best, least = RunLine{l.ID, longer}, extra
		}
	}
	return best
}

// roundLength is a round's length in cells, if nothing were in its way.
func roundLength(r line.Round, home world.Point) (cells int) {
	for leg := range r.Legs() {
		from, to := r.Ends(leg, home)
		cells += from.Distance(to)
	}
	return cells
}
