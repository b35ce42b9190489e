package zoo

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui/iso"
)

// herd is all the animals in the park.
type herd []*beast

func (h herd) find(id fauna.AnimalID) *beast {
	for _, b := range h {
		if b.ID == id {
			return b
		}
	}
	return nil
}

// rehoused is the herd for a new census. An animal that keeps its home goes on as it was.
func (h herd) rehoused(c *census) (next herd) {
	house := func(animals []fauna.Animal, home plan.Area, nesting bool) {
		for _, a := range animals {
			b := h.find(a.ID)
			if b == nil {
				b = &beast{}
			}
			b.Animal, b.nesting, b.parent = a, nesting, nil
			if b.home != home {
				b.settle(home, slices.Concat(next, h))
			}
			next = append(next, b)
		}
	}
	for i, pen := range c.pens {
		house(pen.Animals, plan.Roam(i), false)
	}
	house(c.arrivals, plan.Doorstep(), false)
	yard, places := plan.NurseryYard(), float64(max(len(c.pairs), 1))
	for i, pair := range c.pairs {
		house([]fauna.Animal{pair.Female, pair.Male}, plan.Area{Min: yard.At(float64(i)/places, 0), Max: yard.At((float64(i)+.8)/places, 1)}, true)
	}
	for _, baby := range next {
		for _, b := range next {
			kin := baby.Age == fauna.Baby && b.Age == fauna.Adult && b.Species == baby.Species && b.home == baby.home
			if kin && (baby.parent == nil || b.Sex == fauna.Female) {
				baby.parent = b
			}
		}
	}
	return next
}

func (z *Zoo) updateHerd(seconds float64) {
	const entranceTime = .6
	night := z.Hour().Night()
	for _, b := range z.herd {
		b.live(seconds, night, b.thing() == z.hovered || b.thing() == z.selected(), z.herd)
		// These answer the player, so they run even while the game is paused.
		b.leaping = max(b.leaping-play.UpdateSeconds, 0)
		b.entrance = max(b.entrance-play.UpdateSeconds/entranceTime, 0)
	}
}

func (z *Zoo) placeHerd() {
	for _, b := range z.herd {
		if !z.Camera.Sees(b.at, 150) {
			continue
		}
		p := b.prop(z.cast, z.Seconds())
		z.stage.Add(p)
		height, phase := p.Sprite.Height()*p.Size, z.Seconds()/3+noise.Hash(int(b.ID), 0, 25)
		switch {
		case b.asleep():
			z.float("effects/zzz", b.at, .75*height, 1.1, phase)
			z.float("effects/zzz", b.at, .75*height, .8, phase+.5)
		case b.nesting:
			z.float("icons/heart", b.at, .9*height, .4, phase)
		}
		if b.Coat == fauna.GoldenCoat {
			z.twinkle(int(b.ID), b.at, height)
		}
	}
}

// delight makes an animal jump for joy.
func (z *Zoo) delight(b *beast) {
	if !z.Settings().ReducedMotion {
		b.leaping = 2 * leapTime
	}
	z.burst("icons/heart", b.at, 7, .52, iso.White())
}

// news is something to celebrate about an animal, when the player is there to see it.
type news struct {
	animal fauna.AnimalID
	words  lang.Key
}

// mostNews bounds what piles up while the player is on the map.
const mostNews = 4

func (z *Zoo) note(a fauna.Animal, words lang.Key) {
	if a.Coat == fauna.GoldenCoat && (words == "zoo.born" || words == "zoo.arrived") {
		words = "zoo.golden"
	}
	z.news = append(z.news[max(len(z.news)+1-mostNews, 0):], news{a.ID, words})
}

// celebrate gives each piece of news its turn.
func (z *Zoo) celebrate() {
	if z.banner.left > 0 {
		z.banner.left--
		return
	}
	if len(z.news) == 0 {
		return
	}
	next := z.news[0]
	z.news = z.news[1:]
	b := z.herd.find(next.animal)
	if b == nil {
		return
	}
	z.banner = banner{b, z.Text(next.words, lang.Str("name", b.Name)), bannerUpdates}
	z.delight(b)
	z.confetti(b.at)
	if b.Coat == fauna.GoldenCoat {
		z.burst("icons/star", b.at, 12, .5, iso.White())
	}
	if !z.Settings().ReducedMotion {
		b.entrance = 1
	}
}
