package play_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
)

// toasted lists the events that are on screen at some time in the next seconds, and the most that were at once.
func toasted(p *play.Play, seconds int) (names []event.Name, most int) {
	for range seconds * play.UpdatesPerSecond {
		for _, toast := range p.Log.Toasts() {
			if !slices.Contains(names, toast.Latest.Name()) {
				names = append(names, toast.Latest.Name())
			}
		}
		most = max(most, len(p.Log.Toasts()))
		p.Update()
	}
	return names, most
}

func TestABurstOfNewsTakesTurnsAndAnAnswerGoesFirst(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	p.SetSpeed(play.Paused)
	p.Log.SetRoom(1)
	want := []event.Name{event.CommandRefused{}.Name()}
	for _, e := range []event.Event{event.ZoneDiscovered{}, event.Trouble{}, event.TollPaid{Coins: 2}} {
		p.Announce(e)
		want = append(want, e.Name())
	}
	p.Do(game.SendTruck{})
	if got, most := toasted(p, 12); !slices.Equal(got, want) || most != 1 || len(p.Log.Toasts()) > 0 {
		t.Errorf("showed %v, %d at once, and still %v; want %v", got, most, p.Log.Toasts(), want)
	}
}

func TestNewsWaitsForRoomButNotForEver(t *testing.T) {
	for seconds, kept := range map[int]int{10: 1, 30: 0} {
		p, _ := playtest.New(t, 1, 32)
		p.SetSpeed(play.Paused)
		p.Log.SetRoom(0)
		p.Announce(event.ZoneDiscovered{})
		hidden, _ := toasted(p, seconds)
		if p.Log.SetRoom(2); len(hidden) > 0 || len(p.Log.Toasts()) != kept {
			t.Errorf("in %d seconds it showed %v, and then %v", seconds, hidden, p.Log.Toasts())
		}
	}
}
