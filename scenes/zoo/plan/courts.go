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
	courts := []court{{lot{1, 3}, -1, -1}, {lot{2, 1}, 1, 1}, {lot{2, 1}, -1, -1}}
	for _, garden := range [...]lot{{4, 3}, {2, 0}, {0, 2}} {
		courts = append(courts, court{garden, -1, 1}, court{garden, 1, -1}, court{garden, -1, -1}, court{garden, 1, 1})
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
			p.put("park/table", c.at().Moved(.62*c.x*c.y, -.62*c.x*c.y), 1.15, .25).Frame = i
		case i == p.Shops && p.ShopForSale:
			p.use(c.lot)
			p.cover(Dirt, around(c.at(), .35), .3)
			p.put("park/plot", c.at(), 1, .55).Thing = Thing{Kind: ShopPlot}
		default:
			spare = append(spare, c)
		}
	}
	for i, c := range prizeCourts() {
		if i >= len(p.Decorations) {
			spare = append(spare, c)
			continue
		}
		p.build(c, skin.Name("decorations/"+p.Decorations[i]), 1.25, Thing{Decoration, int64(i)})
	}
	for _, c := range spare {
		if p.inUse(c.lot) {
			p.layGarden(c)
		}
	}
}

// build sets something on a paved court that opens onto the avenues.
func (p *Park) build(c court, sprite skin.Name, size float64, thing Thing) *Fixture {
	p.use(c.lot)
	p.cover(Paving, around(c.at().Moved(.2*c.x, .2*c.y), .55), .45)
	p.light(c.at().Moved(.2, .2), 1.6, .8)
	f := p.put(sprite, c.at(), size, .58)
	f.Thing = thing
	return f
}

func (p *Park) layGarden(c court) {
	at := c.at()
	p.enclose("park/hedge", around(at, .7), .93)
	p.put(pick([]skin.Name{"nature/cherry_tree", "nature/apple_tree", "nature/maple"}, at), at.Moved(-.3, -.3), 1.15, .2)
	p.put("park/flower_bed", at.Moved(.18, .18), 1.15, .35)
	p.put("nature/flowers", at.Moved(.35, -.4), 1.2, .1)
	p.put("nature/flowers", at.Moved(-.4, .35), 1.2, .1)
}

// laySquare leaves the diagonals clear, for the visitors who cross it.
func (p *Park) laySquare() {
	c := squareLot().centre()
	p.use(squareLot())
	p.cover(Paving, around(c, pitch/2), 0)
	p.put("park/fountain", c, 1.15, .75)
	p.light(c, 2.6, .7)
	for _, side := range [...]float64{-1, 1} {
		p.put("park/flower_bed", c.Moved(1.72*side, .1), 1.1, .33).Frame = 0
		p.put("park/bench", c.Moved(1.75*side, -.6), 1.25, .2).Frame = int(iso.SouthEast)
		p.put("nature/poplar", c.Moved(.75*side, -1.65), .9, .15)
		p.cover(Dirt, around(c.Moved(.75*side, -1.65), 0), .16)
		p.put("park/bunting", c.Moved(1.8*side, .95), 1, 0).Frame = alongY
	}
	p.put("park/flower_bed", c.Moved(0, -1.55), 1.1, .33).Frame = 2
}
