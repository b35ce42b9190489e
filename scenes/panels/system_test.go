package panels_test

import (
	"image"
	"strings"
	"testing"

	"zooroute/game/event"
	"zooroute/game/save"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/play"
)

func TestTheLogFiltersByTopic(t *testing.T) {
	b := newBench(t)
	b.play.Announce(event.AnimalGrewUp{Animal: b.game.Player().Animals[0]})
	b.play.Announce(event.UpkeepPaid{Coins: 6})
	b.show(system.Journal{})
	b.wantWords("has grown up", "Daily upkeep")
	b.press("log.topic.money")
	if b.wantWords("Daily upkeep"); strings.Contains(b.words(), "has grown up") {
		t.Errorf("under Coins the log reads:\n%s", b.words())
	}
}

func TestAFaultIsToldInThePlayersLanguage(t *testing.T) {
	const raw = "open settings.json: no space left on device"
	b := newBench(t)
	b.speak("fr")
	b.play.Announce(event.Trouble{Detail: raw, Fault: string(save.Full)})
	b.play.Announce(event.Trouble{Detail: raw})
	b.play.Announce(event.SaveFailed{Detail: raw, Fault: string(save.Full)})
	b.show(system.Journal{})
	if b.wantWords("Vos réglages", b.Text("fault.full")); strings.Contains(b.words(), raw) {
		t.Errorf("the log reads:\n%s", b.words())
	}
}

func TestTheInterfaceGrowsOnlyAsFarAsTheWindowAllows(t *testing.T) {
	b := newBench(t)
	b.change(func(s *play.Settings) { s.Scale = 1.5 })
	scales := map[image.Point]float64{{1280, 720}: 1.5, {800, 500}: 1.25, {450, 900}: 1.25, {300, 300}: 1}
	for screen, want := range scales {
		b.screen = screen
		b.show(system.Settings{})
		if told := strings.Contains(b.words(), "has room for"); b.Scale != want || told != (want < 1.5) {
			t.Errorf("on %v the scale is %g, want %g; the player is told: %t", screen, b.Scale, want, told)
		}
	}
}
