package waiting

import (
	"slices"
	"testing"

	"zooroute/game/waiting"
	"zooroute/scenes/panels/kit"
)

func TestASecondOfAKindWaitsForTheOtherKinds(t *testing.T) {
	of := func(kinds ...waiting.Kind) (items []waiting.Item) {
		for _, kind := range kinds {
			items = append(items, waiting.Item{Kind: kind})
		}
		return items
	}
	got := varied(of(waiting.Answer, waiting.Answer, waiting.Baskets, waiting.Baskets, waiting.Offer, waiting.Call))
	want := of(waiting.Answer, waiting.Answer, waiting.Baskets, waiting.Offer, waiting.Baskets, waiting.Call)
	if !slices.EqualFunc(got, want, func(a, b waiting.Item) bool { return a.Kind == b.Kind }) {
		t.Errorf("the list is %v", got)
	}
}

type tray struct {
	Tray
	items []waiting.Item
}

func (t *tray) Waiting() []waiting.Item { return t.items }

func TestTheBadgeCountsWhatIsNewSinceTheLastLook(t *testing.T) {
	nursery, rumour := waiting.Item{Kind: waiting.Nursery, Count: 1}, waiting.Item{Kind: waiting.Rumour, Rumour: 7}
	upgrade, held := waiting.Item{Kind: waiting.Upgrade}, &tray{}
	g := &Group{Kit: &kit.Kit{Host: kit.NewHost(nil)}, Tray: held}
	want := func(when string, count int, items ...waiting.Item) {
		t.Helper()
		if held.items = items; g.Calling() != count {
			t.Errorf("%s the badge has %d, want %d", when, g.Calling(), count)
		}
	}
	want("at first", 2, nursery, rumour, waiting.Item{Kind: waiting.Stickers})
	g.noteListed(held.items)
	nursery.Count++
	want("after a look", 0, nursery, rumour)
	want("with an upgrade", 1, nursery, rumour, upgrade)
	if first := g.newFirst(held.items)[0]; first.Kind != waiting.Upgrade {
		t.Errorf("the list opens on %v", first.Kind)
	}
	want("with the nursery full and the trucks out", 0)
	want("once both are free", 1, nursery, rumour)
}
