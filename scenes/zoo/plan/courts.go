package plan

import (
	"zooroute/assets/skin"
	"zooroute/ui/iso"
)

// court is a quarter of a lot, by the signs of its offset from the middle.
type court struct {
	lot
	x, y float64
}

func (c court) at() iso.Ground { return c.centre().Moved(.95*c.x, .95*c.y) }

// sells reports whether a lot has shops.
func (l lot) sells() bool { return l == shopCourts()[0].lot || l == shopCourts()[MostShops-1].lot }

func receptionCourt() court { return court{lot{1, 3}, -1, 1} }

// Doorstep is where newcomers wait, before the reception.
func Doorstep() Area {
	at := receptionCourt().at()
	return Area{at.Moved(-.7, 1), at.Moved(1, 1.4)}
}

// shopCourts each have an avenue before one of the counters.
func shopCourts() [MostShops]court {
	return [...]court{{lot{1, 3}, 1, -1}, {lot{1, 3}, 1, 1}, {lot{2, 1}, -1, 1}, {lot{2, 1}, 1, -1}}
}

// prizeCourts take the decorations as they are won, the best seen first.
func prizeCourts() []court {
	courts, gardens := []court{{lot{1, 3}, -1, -1}, {lot{2, 1}, -1, -1}}, []lot{{4, 3}, {0, 2}, {2, 0}}
	for _, garden := range gardens {
		courts = append(courts, court{garden, -1, 1}, court{garden, 1, -1}, court{garden, -1, -1})
	}
	// A front court comes last, since what stands there hides the one behind.
	for _, garden := range append(gardens, lot{2, 1}) {
		courts = append(courts, court{garden, 1, 1})
	}
	return courts
}

func (p *Park) layCourts() {
	p.build(receptionCourt(), "park/reception", 1.1, Thing{Kind: Reception})
	var spare []court
	for i, c := range shopCourts() {
		switch {
		case i < p.Shops:
			p.build(c, "park/shop", 1.2, Thing{Shop, int64(i)}).Frame = i
		case i == p.Shops && p.ShopForSale:
			p.use(c.lot)
			p.cover(Dirt, around(c.at(), .35), .3)
			p.put("park/plot", c.at(), 1, .55).Thing = Thing{Kind: ShopPlot}
			p.light(c.at(), 1.4, .5)
		default:
			spare = append(spare, c)
		}
	}
	for i, c := range prizeCourts() {
		if i >= len(p.Decorations) {
			spare = append(spare, c)
			continue
		}
		p.use(c.lot)
		p.cover(Paving, around(c.at(), 0), .68)
		p.light(c.at().Moved(.2, .2), 1.6, .8)
		p.put(skin.Name("decorations/"+p.Decorations[i]), c.at(), 1.2, .66).Thing = Thing{Decoration, int64(i)}
	}
	for _, c := range spare {
		if p.inUse(c.lot) {
			p.layGarden(c)
		}
	}
	for _, c := range prizeCourts() {
		if p.inUse(c.lot) {
			p.plantBetween(c.lot)
		}
	}
}

// plantBetween fills the cross of lawn between a lot's courts.
func (p *Park) plantBetween(l lot) {
	for along := -1.6; along < 1.7; along += .4 {
		for _, at := range [...]iso.Ground{l.centre().Moved(along, 0), l.centre().Moved(0, along)} {
			p.plant(pick([]skin.Name{"nature/bush", "nature/berry_bush", "nature/flowers", "nature/flowers"}, at), at, 1.15, .16)
		}
	}
}

// build sets something on a paved court that opens onto the avenues.
func (p *Park) build(c court, sprite skin.Name, size float64, thing Thing) *Fixture {
	p.use(c.lot)
	p.cover(Paving, around(c.at().Moved(.3*c.x, .3*c.y), .55), .3)
	p.light(c.at().Moved(.2, .2), 1.6, .8)
	f := p.put(sprite, c.at(), size, .58)
	f.Thing = thing
	return f
}

// layGarden fills a court that waits for its building: a picnic lawn, or a clipped garden.
func (p *Park) layGarden(c court) {
	at := c.at()
	if c.x > 0 && c.y > 0 && c.sells() {
		p.put("town/market_stall", at.Moved(-.35, -.3), 1.45, .35)
		p.put("park/table", at.Moved(.45, -.35), 1.15, .25).Frame = 0
		p.put("park/table", at.Moved(-.25, .5), 1.15, .25).Frame = 1
		p.put("nature/flowers", at.Moved(.5, .5), 1.2, .1)
		p.light(at, 1.4, .6)
		return
	}
	p.enclose("park/hedge", around(at, .66), .88)
	tree := skin.Name("nature/cherry_tree")
	if c.x == c.y {
		tree = "nature/apple_tree"
	}
	p.put(tree, at.Moved(-.3, -.3), 1.15, .2)
	p.put("park/flower_bed", at.Moved(.18, .18), 1.15, .35)
	p.put("nature/flowers", at.Moved(.35, -.4), 1.2, .1)
	p.put("nature/flowers", at.Moved(-.4, .35), 1.2, .1)
}

func (p *Park) laySquare() {
	c := squareLot().centre()
	p.use(squareLot())
	p.cover(Paving, around(c, pitch/2), 0)
	p.put("park/fountain", c, 1.15, .72)
	p.light(c, 2.1, .8)
}

// layIslands plants three sides of the square, and leaves its diagonals to the visitors.
func (p *Park) layIslands() {
	c := squareLot().centre()
	for _, x := range [...]float64{-1.68, 1.68} {
		p.cover(Island, Area{c.Moved(x, -.4), c.Moved(x, 1.3)}, .34)
		p.put("nature/poplar", c.Moved(x, -.42), 1, .14)
		p.put("park/flower_bed", c.Moved(x, .15), .85, .27).Frame = 0
		p.put("park/bench", c.Moved(x, .72), 1.2, .2).Frame = int(iso.SouthEast)
		p.put("nature/berry_bush", c.Moved(x, 1.3), 1.1, .16)
		p.put("park/bunting", c.Moved(x-.24, .55), 1.1, 0).Frame = alongY
	}
	p.cover(Island, Area{c.Moved(-.6, -1.55), c.Moved(.6, -1.55)}, .38)
	p.put("park/flower_bed", c.Moved(0, -1.55), .95, .3).Frame = 2
	for _, x := range [...]float64{-.62, .62} {
		p.put("nature/bush", c.Moved(x, -1.55), 1.1, .18).Frame = 2
	}
}
