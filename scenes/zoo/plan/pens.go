package plan

import (
	"math"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/ui/iso"
)

// Fence is the ground within a pen.
func Fence(pen int) Area { return around(penLots()[pen].centre(), lotHalf) }

// Roam is where a pen's animals walk: the front, where nothing hides them.
func Roam(pen int) Area {
	c := penLots()[pen].centre()
	return Area{c.Moved(-.8, -.5), c.Moved(1.3, 1.3)}
}

// Sign is where a pen's sign stands.
func Sign(pen int) iso.Ground { return penLots()[pen].centre().Moved(-1.3, lotHalf+.1) }

// NurseryYard is where the pairs that are breeding wait.
func NurseryYard() Area {
	c := nurseryLot().centre()
	return Area{c.Moved(-1.15, .1), c.Moved(1.25, 1.25)}
}

func (p *Park) floor(l lot, habitat fauna.Habitat) {
	p.Patches = append(p.Patches, Patch{Floor, around(l.centre(), lotHalf-.05), .05, habitat})
}

func (p *Park) layPen(pen int, habitat fauna.Habitat) {
	l := penLots()[pen]
	c := l.centre()
	p.use(l)
	p.enclose("zoo/fence", Fence(pen), 1.4)
	p.put("park/sign", Sign(pen), 1, .04).Thing = Thing{Pen, int64(pen)}
	p.light(c.Moved(.1, .2), 2.1, .8)
	if habitat == "" {
		p.cover(Dirt, around(c.Moved(.2, .3), .2), .6)
		p.put("nature/oak", c.Moved(-1.2, -1.2), 1.3, .3)
		p.put("park/trough", c.Moved(-1.42, 1), 1.3, .28)
		for _, bale := range [...]iso.Ground{{X: .9, Y: -1.35}, {X: 1.2, Y: -1}} {
			p.put("park/toy", c.Moved(bale.X, bale.Y), 1.4, .2).Frame = hayFrame
		}
		p.fringe(pen, []skin.Name{"nature/grass", "nature/grass", "nature/flowers", "nature/bush"})
		p.sprinkle(Roam(pen), "nature/grass", 1.1)
		return
	}
	p.floor(l, habitat)
	frame := actors.FloorFrame(habitat)
	p.put("park/shelter", c.Moved(-1.14, -1.14), 1.2, .55).Frame = frame
	p.put("park/trough", c.Moved(-1.42, 1), 1.3, .28).Frame = frame / 2
	p.put("park/toy", c.Moved(.3, 1.52), 1.2, .15).Frame = pen

	// A skin lists a habitat's furniture tallest first, and a pond if its animals love water.
	furniture := slices.Clone(p.scenery.Habitats[skin.Habitat(habitat)])
	if i := slices.Index(furniture, actors.Pond); i >= 0 {
		furniture = slices.Delete(furniture, i, i+1)
		p.cover(Water, around(c.Moved(.85, -.8), .1), .58)
		p.cover(Water, around(c.Moved(.95, 0), 0), .48)
	} else {
		p.cover(Water, Area{c.Moved(.9, -1.1), c.Moved(1.15, -1.05)}, .38)
	}
	for i, spot := range [...]iso.Ground{{X: -.1, Y: -1.38}, {X: -1.38, Y: .2}} {
		if len(furniture) > 0 {
			p.plant(furniture[(pen*i)%min(len(furniture), 2)], c.Moved(spot.X, spot.Y), 1.3-.15*float64(i), .25)
		}
	}
	if len(furniture) > 2 {
		p.fringe(pen, furniture[2:])
		p.sprinkle(Roam(pen), furniture[len(furniture)-1], .65)
	}
}

// hayFrame is the bale in the sheet of toys.
const hayFrame = 1

// fringe plants small things inside a pen's fence, and the smallest along the front.
func (p *Park) fringe(pen int, plants []skin.Name) {
	const tries = 44
	for i := range tries {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / tries)
		at := Fence(pen).Grown(-.2).Clamp(Fence(pen).Centre().Moved(3*cos, 3*sin))
		at = at.Towards(Fence(pen).Centre(), .07*luck(at, 4))
		if luck(at, 5) < .8-.3*(sin+cos) && p.Clearance(Water, at) > -.05 {
			p.plant(pick(plants, at), at, 1.05-.12*(sin+cos), .12)
		}
	}
}

// sprinkle dots the ground with something small enough to be walked over.
func (p *Park) sprinkle(a Area, sprite skin.Name, size float64) {
	const count = 9
	for i := range count {
		if at := a.At(luck(a.Min, 10+i), (float64(i)+.5)/count); p.Clearance(Water, at) > .1 {
			p.put(sprite, at, size, 0)
		}
	}
}

func (p *Park) layPenPlot(l lot) {
	c := l.centre()
	p.use(l)
	p.cover(Dirt, around(c, .95), .45)
	p.put("park/plot", c, 1.7, .9).Thing = Thing{Kind: PenPlot}
	p.light(c, 2, .5)
	// The fence is begun, at the back.
	corner := c.Moved(-lotHalf, -lotHalf)
	p.line("zoo/fence", corner, corner.Moved(2.8, 0), 1.4)
	p.line("zoo/fence", corner, corner.Moved(0, 2.1), 1.4)
	p.put("park/toy", c.Moved(-.9, 1.1), 1.4, .2).Frame = hayFrame
	p.put("nature/rocks", c.Moved(1.15, -.9), 1.3, .2)
	p.put("nature/stump", c.Moved(1.2, 1.15), 1.2, .2)
}

func (p *Park) layNursery() {
	l := nurseryLot()
	c := l.centre()
	p.use(l)
	p.enclose("park/picket", around(c, lotHalf), 1.4)
	p.put("park/nursery", c.Moved(.35, -1.05), 1.1, .6).Thing = Thing{Kind: Nursery}
	p.put("nature/cherry_tree", c.Moved(-1.3, -1.25), 1.25, .25)
	p.put("park/flower_bed", c.Moved(1.35, -1.3), 1, .3).Frame = 1
	p.put("park/trough", c.Moved(-1.48, -.35), 1.2, .25)
	p.put("park/toy", c.Moved(1.45, -.35), 1.3, .2).Frame = hayFrame
	p.put("park/toy", c.Moved(-.6, -.3), 1.2, .1).Frame = 0
	p.cover(Dirt, Area{c.Moved(.35, -.6), c.Moved(.35, -.1)}, .18)
	for along := -1.5; along < 1.6; along += .5 {
		p.plant("nature/flowers", c.Moved(along, 1.55), 1.15, .1)
		p.plant("nature/flowers", c.Moved(1.55, along), 1.15, .1)
	}
	p.sprinkle(NurseryYard(), "nature/flowers", .9)
	p.light(c.Moved(0, .3), 2.2, .8)
}
