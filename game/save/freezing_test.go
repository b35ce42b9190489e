package save

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	assetpack "zooroute/assets/pack"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/autoplay"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/replay"
	"zooroute/internal/e2e/rig"
	"zooroute/world"
)

var freeze = flag.Bool("freeze", false, "write the present format's keys and fixtures to testdata, for its release")

// rulesWithPack adds the example pack to the game's data.
func rulesWithPack(t testing.TB) *game.Rules {
	p, _, err := assetpack.Open("../../assets/packs/" + assets.ExamplePack)
	rig.Must(t, err)
	rules, err := assetpack.Stack{p}.Rules(assets.Data())
	rig.Must(t, err)
	return rules
}

// playing is a scripted game with its log.
type playing struct {
	*game.Game
	log []event.Stamped
}

func begin(t testing.TB, rules *game.Rules, seed int64) *playing {
	g, err := game.New(rules, game.Setup{
		Land: world.Rivers, Seed: seed, Size: world.DefaultSize, Clock: autoplay.Start, Name: "Zoo de Noé",
	})
	rig.Must(t, err)
	return &playing{Game: g}
}

func (p *playing) run(minutes int) {
	autoplay.Balanced.Run(p.Game, minutes, func(e event.Stamped) { p.log = append(latestOf(p.log), e) })
}

// runUntil looks once a minute.
func (p *playing) runUntil(minutes int, done func() bool) bool {
	for ; minutes > 0 && !done(); minutes-- {
		p.run(1)
	}
	return done()
}

func (p *playing) encode(t testing.TB) []byte {
	data, err := Contents{CardOf(p.Game, p.Clock()), p.Snapshot(), LogOf(p.log)}.Encode(p.Rules(), nil)
	rig.Must(t, err)
	return data
}

// playEarly stops with a pen drawn, a birth under way and an animal of the pack.
func playEarly(t *testing.T) *playing {
	plain, rules := loadRules(t), rulesWithPack(t)
	ofThePack := func(a fauna.Animal) bool {
		_, known := plain.Bestiary.Find(a.Species)
		return !known
	}
	for seed := range int64(20) {
		p := begin(t, rules, seed+1)
		p.run(10)
		if z := p.Player(); p.runUntil(5, func() bool {
			busy := p.Tally(career.PenDrawn) > 0 && len(z.Nursery.Litters) > 0
			return busy && slices.ContainsFunc(z.Animals, ofThePack)
		}) {
			return p
		}
	}
	t.Fatal("no seed gives such a game")
	return nil
}

// playLate stops after the Fair, during a happening, and with an aim.
func playLate(t *testing.T) *playing {
	p := begin(t, loadRules(t), 1)
	if !p.runUntil(20*60, func() bool {
		_, on := p.Happening()
		return on && p.Tally(career.FairOpened) > 0
	}) {
		t.Fatal("the Fair was never held")
	}
	for _, a := range p.Player().Animals {
		rare := aim.At(a.Species, fauna.Look{Colour: fauna.Lilac, Pattern: fauna.Stars})
		if _, aiming := p.Aim(); aiming || p.Do(game.AimAt{Aim: rare}) == nil {
			break
		}
	}
	return p
}

func writeFixture(t *testing.T, stem string, p *playing) {
	rig.Must(t, os.WriteFile(stem+Save.Extension(), p.encode(t), 0o644))
	rig.Must(t, os.WriteFile(stem+".txt", []byte(strings.Join(belongings(p.Game).lines(), "\n")+"\n"), 0o644))
}

func writeRecording(t *testing.T, path string) {
	p := begin(t, loadRules(t), 1)
	recorder := replay.Record(p.Game)
	p.run(10)
	recording := recorder.Recording()
	recording.Version = "fixture"
	data, err := EncodeRecording(CardOf(p.Game, p.Clock()), recording)
	rig.Must(t, err)
	rig.Must(t, os.WriteFile(path, data, 0o644))
}
