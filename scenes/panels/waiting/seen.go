package waiting

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/rumour"
	"zooroute/game/town"
	"zooroute/game/waiting"
	"zooroute/world"
)

// subject is what an item is about, without the details that change while it waits.
type subject struct {
	kind     waiting.Kind
	call     town.Call
	landmark world.LandmarkID
	animal   fauna.AnimalID
	rumour   rumour.ID
	deed     career.Verb
	until    calendar.Tick
}

func (g *Group) subjectOf(item waiting.Item) subject {
	s := subject{kind: item.Kind, call: item.Call, rumour: item.Rumour, deed: item.Deed}
	switch item.Kind {
	case waiting.Offer, waiting.Release:
		s.landmark = item.Landmark
	case waiting.Baskets:
		s.animal = item.Animal.ID
	case waiting.Halted:
		s.animal = item.Pair.Female.ID
	case waiting.Happening:
		v, _ := g.Tray.Happening()
		s.until = v.Until
	}
	return s
}

func (g *Group) isNew(item waiting.Item) bool {
	return item.Ready() && !slices.Contains(g.seen, g.subjectOf(item))
}

// newFirst leads with what the badge counted.
func (g *Group) newFirst(items []waiting.Item) []waiting.Item {
	var fresh, rest []waiting.Item
	for _, item := range items {
		if g.isNew(item) {
			fresh = append(fresh, item)
		} else {
			rest = append(rest, item)
		}
	}
	return append(fresh, rest...)
}

func (g *Group) noteListed(items []waiting.Item) {
	for _, item := range items {
		if s := g.subjectOf(item); item.Ready() && !slices.Contains(g.listed, s) {
			g.listed = append(g.listed, s)
		}
	}
}

// Calling counts the things that have become ready since the player last looked at the list.
func (g *Group) Calling() (count int) {
	if _, looking := g.Showing().(List); looking {
		return 0
	}
	g.seen, g.listed = append(g.seen, g.listed...), nil
	var still []subject // what has gone is forgotten, so that it is news if it comes back
	for _, item := range g.Tray.Waiting() {
		if g.isNew(item) {
			count++
		} else if item.Ready() {
			still = append(still, g.subjectOf(item))
		}
	}
	g.seen = append(still, g.rumoursSeen(still)...)
	return min(count, waiting.Most)
}

// rumoursSeen are kept while they are out of the list, which they leave whenever every truck is busy.
func (g *Group) rumoursSeen(listed []subject) []subject {
	other := func(s subject) bool { return s.kind != waiting.Rumour || slices.Contains(listed, s) }
	return slices.DeleteFunc(g.seen, other)
}
