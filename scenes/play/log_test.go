package play_test

import (
	"testing"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
)

func TestAHundredTollsGiveOneToastAndAHundredLines(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	for i := range 100 {
		p.Announce(event.TollPaid{Truck: 1, Cell: event.Cell{X: i}, Coins: 2})
	}
	if toasts := p.Log.Toasts(); len(toasts) != 1 || toasts[0].Count != 100 {
		t.Errorf("toasts = %+v, want one counting 100", toasts)
	}
	if got := len(p.Log.Lines()); got != 100 {
		t.Errorf("%d log lines, want 100", got)
	}
}

func TestTheLogKeepsItsLatestThousandLines(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	for i := range 1200 {
		p.Announce(event.TruckSlowed{Truck: 1, Cell: event.Cell{X: i}})
	}
	lines := p.Log.Lines()
	if first := lines[0].Event.(event.TruckSlowed).X; len(lines) != 1000 || first != 200 {
		t.Errorf("%d lines from number %d, want 1000 from 200", len(lines), first)
	}
}

func TestToastsGoAway(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	p.SetSpeed(play.Paused)
	p.Announce(event.ZoneNotExplored{})
	for range 10 * play.UpdatesPerSecond {
		p.Update()
	}
	if toasts := p.Log.Toasts(); len(toasts) != 0 {
		t.Errorf("still showing %+v", toasts)
	}
}

func TestFixedTexts(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	for _, c := range []struct {
		event           event.Event
		level           play.Level
		english, french string
	}{
		{event.ZoneDiscovered{}, play.Info, "New zone discovered!", "Nouvelle zone découverte !"},
		{event.ZoneNotExplored{}, play.Warning, "Zone not explored.", "Zone non explorée."},
	} {
		for code, want := range map[lang.Code]string{"en": c.english, "fr": c.french} {
			if err := p.Apply(play.Settings{Language: code}); err != nil {
				t.Fatal(err)
			}
			if m, _ := p.Word(c.event); m.Text != want || m.Level != c.level {
				t.Errorf("%s in %s = %q at level %d, want %q at %d",
					c.event.Name(), code, m.Text, m.Level, want, c.level)
			}
		}
	}
}

func TestARoadUnderFogIsNotAnnounced(t *testing.T) {
	p, _ := playtest.New(t, 1, 128)
	if m, told := p.Word(event.RouteMarked{Cell: event.Cell{X: 1, Y: 1}}); told {
		t.Errorf("the player is told %q", m.Text)
	}
}

func TestARefusedCommandIsExplained(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	if p.Do(game.SendTruck{}) {
		t.Fatal("a truck was sent into the sea")
	}
	m, _ := p.Word(p.Log.Toasts()[0].Latest.Event)
	if want := "Trucks only drive to explored land."; m.Text != want {
		t.Errorf("toast = %q, want %q", m.Text, want)
	}
}

func TestSpeedsMultiplyGameTime(t *testing.T) {
	for _, speed := range []play.Speed{play.Paused, play.Normal, play.Fast, play.Faster} {
		p, _ := playtest.New(t, 1, 32)
		p.SetSpeed(speed)
		for range 3 * play.UpdatesPerSecond {
			p.Update()
		}
		if got, want := p.Game.Now(), 3*calendar.Second*calendar.Tick(speed); got != want {
			t.Errorf("at speed %d, three seconds ran %d ticks, want %d", speed, got, want)
		}
	}
}

func TestRoutineNewsIsAlwaysLoggedButSeldomToasted(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	p.SetSpeed(play.Paused)
	p.Update()
	toasted, before := 0, len(p.Log.Lines())
	for range 18 { // three minutes
		for range 10 * play.UpdatesPerSecond {
			p.Update()
		}
		p.Announce(event.StarEarned{Animal: p.Game.Animals()[0]})
		toasted += len(p.Log.Toasts())
	}
	if logged := len(p.Log.Lines()) - before; toasted != 2 || logged != 18 {
		t.Errorf("%d toasts and %d lines, want 2 and 18", toasted, logged)
	}
}

func TestEndlessRoutineNewsComesEverLessOften(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	p.SetSpeed(play.Paused)
	shown := 0
	for range 20 * 60 {
		p.Announce(event.LineTollPaid{Line: 1, Coins: 5})
		shown += len(p.Log.Toasts())
		for range play.UpdatesPerSecond {
			p.Update()
		}
	}
	if shown != 4*4 { // at 0, 2, 6 and 14 minutes
		t.Errorf("tolls were on screen for %d seconds of twenty minutes", shown)
	}
}

func TestOnlyThePlayersOwnTrackSpeaksOfLevels(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	if m, _ := p.Word(event.LevelReached{Track: "explorer", Level: 4}); m.Text != "Explorer: rank 4 in your career." {
		t.Errorf("the explorer's fourth reads %q", m.Text)
	}
}

func TestAClickInTheFogSaysHowToLiftIt(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	if m, _ := p.Word(event.ZoneNotExplored{}); m.Advice == "" {
		t.Errorf("it only says %q", m.Text)
	}
}
