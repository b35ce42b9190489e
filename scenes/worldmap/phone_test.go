package worldmap

import (
	"image"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/world"
)

func phoneRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, 1)
	r.screen.Size = image.Pt(390, 700)
	r.send(input.State{}, 2)
	return r
}

// topmost is the last drawn of the widgets whose IDs begin in one of some ways.
func (r *rig) topmost(prefixes ...string) (prefix string, area image.Rectangle) {
	r.root.Visit(func(id ui.ID, _ string, bounds image.Rectangle) {
		for _, p := range prefixes {
			if strings.HasPrefix(string(id), p) {
				prefix, area = p, bounds
			}
		}
	})
	return prefix, area
}

func TestARefusalShowsOverTheMarket(t *testing.T) {
	r := phoneRig(t)
	r.HUD.Open(trade.Market{})
	r.send(input.State{}, 2)
	r.Do(game.SendTruck{})
	r.send(input.State{}, 2)
	cross, _ := r.root.Find("market.close")
	if top, area := r.topmost("market", "toast."); top != "toast." || area.Overlaps(cross) {
		t.Errorf("%q is on top, at %v", top, area)
	}
}

func TestOnAPhoneNothingCoversAPanelAndNoToastHidesUnderACard(t *testing.T) {
	r := phoneRig(t)
	r.HUD.Open(trade.Depot{})
	r.Announce(event.ArcChapterOpened{Chapter: r.Game.Rules().Chapters[1].ID, Number: 2})
	r.Announce(event.AnimalBorn{Animal: r.game.Player().Animals[0]}) // with no baskets, it is a banner
	r.Announce(event.ZoneDiscovered{})
	r.send(input.State{}, 2)
	panel, _ := r.root.Find("depot")
	if _, banner := r.topmost("fanfare."); r.Log.Fanfare().IsCard() || banner.Empty() || banner.Overlaps(panel) {
		t.Errorf("the panel is at %v, and a fanfare at %v", panel, banner)
	}
	r.HUD.Close()
	if r.send(input.State{}, 2); !r.Log.Fanfare().IsCard() || len(r.Log.Toasts()) > 0 {
		t.Errorf("it shows %v and %v", r.Log.Fanfare(), r.Log.Toasts())
	}
	r.Log.SkipFanfare()
	if r.send(input.State{}, 2); len(r.Log.Toasts()) != 1 {
		t.Error("the toast was lost")
	}
}

func TestWhatAPhonesPanelPushedUpComesBackDown(t *testing.T) {
	r := phoneRig(t)
	city := r.Game.FoundSites(world.City)[0]
	height := func() float64 {
		r.send(input.State{}, 120)
		return r.Camera.ToScreen(scenery.Centre(city.Gate)).Y
	}
	r.HUD.Open(trade.Site{Index: city.Index})
	r.FlyTo(city.Gate)
	pushed := height()
	r.HUD.Close()
	back := height()
	r.HUD.Open(trade.Depot{}) // which moves nothing
	height()
	if r.HUD.Close(); back < pushed+100 || height() != back {
		t.Errorf("the town went from %v to %v, then %v", pushed, back, height())
	}
}

func TestAFanfareMovesNoPanelOnAPhoneHeldSideways(t *testing.T) {
	r := newRig(t, 1)
	r.screen.Size = image.Pt(700, 350)
	r.HUD.Open(trade.Site{Index: r.Game.FoundSites(world.City)[0].Index})
	r.send(input.State{}, 10)
	before, _ := r.root.Find("site.body")
	r.Announce(event.AnimalBorn{Animal: r.game.Player().Animals[0]})
	r.send(input.State{}, 2)
	if after, _ := r.root.Find("site.body"); after != before {
		t.Errorf("it went from %v to %v", before, after)
	}
}
