package play

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/nursery"
)

// Ceremony is the fanfare of a birth: covered baskets, a pause, and each in turn opens, the kept one last.
// It only tells of what has happened, so the nursery never waits for it.
type Ceremony struct{ event.AnimalBorn }

// CeremonyOf reports whether an event has one. A birth in an older log has no baskets.
func CeremonyOf(e event.Event) (Ceremony, bool) {
	born, ok := e.(event.AnimalBorn)
	return Ceremony{born}, ok && born.Brood != nursery.Brood{}
}

// Special reports whether the birth brought something to cheer. The others take less time.
func (c Ceremony) Special() bool {
	return slices.ContainsFunc(c.Brood.Baskets[:], func(b nursery.Basket) bool { return b.New || b.Wanted })
}

// celebratedBirths is how many have a ceremony whatever they bring.
const celebratedBirths = 8

// isEveryday reports whether an event is a birth with nothing to cheer, in a zoo that has seen many. A toast will do.
func (p *Play) isEveryday(e event.Event) bool {
	c, born := CeremonyOf(e)
	return born && !c.Special() && p.Game.Tally(career.AnimalBorn) > celebratedBirths
}

// OpensAt is the second at which a basket opens.
func (c Ceremony) OpensAt(basket int) float64 {
	pause, step := 1., .3
	if c.Special() {
		pause, step = 1.4, .6
	}
	switch kept := c.Brood.Kept; {
	case basket == kept:
		return pause + step*nursery.Baskets
	case basket > kept:
		basket--
	}
	return pause + step*float64(basket)
}

// Reveal is the second at which the last basket opens.
func (c Ceremony) Reveal() float64 { return c.OpensAt(c.Brood.Kept) }

// Opened counts the baskets that are open after some seconds.
func (c Ceremony) Opened(seconds float64) (baskets int) {
	for i := range nursery.Baskets {
		if seconds >= c.OpensAt(i) {
			baskets++
		}
	}
	return baskets
}

func (c Ceremony) updates() int {
	rest := 3.
	if c.Special() {
		rest = 5
	}
	return int((c.Reveal() + rest) * UpdatesPerSecond)
}

// Opened counts the open baskets of a fanfare that is a ceremony.
func (t Toast) Opened() int {
	if c, ok := CeremonyOf(t.Latest.Event); ok {
		return c.Opened(t.Age())
	}
	return 0
}

// SkipFanfare opens every basket of a ceremony at once. Any other fanfare, and one whose baskets are open, ends.
func (l *Log) SkipFanfare() {
	i := l.celebrating()
	if i < 0 {
		return
	}
	now := &l.fanfares[i]
	if c, ok := CeremonyOf(now.Latest.Event); ok && now.Opened() < nursery.Baskets {
		now.left = now.length - int(c.Reveal()*UpdatesPerSecond) - 1
		return
	}
	l.fanfares = slices.Delete(l.fanfares, i, i+1)
	l.revision++
}

// dropCeremony forgets one that would show the wrong baby as kept.
func (l *Log) dropCeremony(chosen event.BabyChosen) {
	l.fanfares = slices.DeleteFunc(l.fanfares, func(t Toast) bool {
		c, ok := CeremonyOf(t.Latest.Event)
		return ok && c.Animal.ID == chosen.Animal.ID
	})
}

// soundBaskets gives a sound to each that has opened since a ceremony was last seen.
func (p *Play) soundBaskets(before Toast) {
	now := p.Log.Fanfare()
	if p.Silent || now.ID != before.ID || now.Opened() == before.Opened() {
		return
	}
	sound := skin.Name("sounds/place")
	if now.Opened() == nursery.Baskets {
		sound = "sounds/heart"
	}
	p.Sound.Play(sound)
}
