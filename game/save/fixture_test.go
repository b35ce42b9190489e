package save

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/internal/e2e/rig"
	"zooroute/world"
)

// contents is what a player would notice the loss of. No tuning of the data changes it.
type contents struct {
	Name                             string
	Tick                             calendar.Tick
	Coins                            ledger.Coins
	Animals, Trucks, Zoos, Holdings  int
	Sites, Land, Explored, RoadCells int
}

func contentsOf(g *game.Game) contents {
	zoo, w := g.Player(), g.World()
	c := contents{
		Name: g.Site(world.Home).Name, Tick: g.Now(), Coins: zoo.Ledger.Balance(),
		Animals: len(zoo.Animals), Trucks: len(zoo.Trucks),
		Zoos: len(g.Zoos()), Holdings: len(g.Snapshot().State.Holdings),
		Sites: len(w.Sites()), RoadCells: autoplay.Summarise(g).Roads,
	}
	for p := range w.Bounds().Cells() {
		if w.Biome(p) != world.Ocean {
			c.Land++
		}
		if w.Explored(p) {
			c.Explored++
		}
	}
	return c
}

// The fixtures are never remade: docs/saves.md says how to add one.
func TestEveryFormatStillOpens(t *testing.T) {
	fixtures := [...]struct {
		contents
		level int // at least, since a gentler curve raises it
	}{
		{contents{
			Name: "Avilune", Tick: 360000, Coins: 48508, Animals: 44, Trucks: 3, Zoos: 11, Holdings: 44,
			Sites: 29, Land: 11048, Explored: 10412, RoadCells: 691,
		}, 12},
	}
	for i, want := range fixtures {
		data, err := os.ReadFile(fmt.Sprintf("testdata/v%d.zoosave", i+1))
		rig.Must(t, err)
		g, card, err := Decode(data, loadRules(t), nil)
		rig.Must(t, err)
		got := contentsOf(g)
		if got.Coins > want.Coins {
			got.Coins = want.Coins // a set added since may pay on opening
		}
		if got != want.contents || g.Level().Number < want.level ||
			card.Name != want.Name || card.Level != want.level || card.Coins != want.Coins {
			t.Errorf("format %d holds %+v at level %d, under the card %+v", i+1, contentsOf(g), g.Level().Number, card)
		}
		rig.Must(t, strayFields(data, g.Rules()))

		autoplay.Balanced.Run(g, 3, nil)
		if _, _, err := Decode(encode(t, g), g.Rules(), nil); err != nil || contentsOf(g).Coins == got.Coins {
			t.Errorf("format %d does not play on: %v", i+1, err)
		}
	}
}

// strayFields catches a field that was renamed without a migration, which Decode would skip.
func strayFields(data []byte, rules *game.Rules) error {
	f, text, err := unpack(Save, data, nil)
	if err != nil {
		return err
	}
	steps := migrations()
	if text, err = migrate(text, f.version, steps[:], rules); err != nil {
		return err
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	return strict.Decode(new(game.Snapshot))
}

// The short form plays four hours, and supposes that a save goes on growing as it did in the last two.
func TestALongGameStaysSmall(t *testing.T) {
	const hours, limit = 20, 500_000
	played := rig.Scaled(4, hours)
	g, err := autoplay.Play(loadRules(t), 1, 0)
	rig.Must(t, err)
	var log []event.Stamped
	sizeAfter := func(hours int) int {
		autoplay.Balanced.Run(g, 60*hours, func(e event.Stamped) { log = append(latestOf(log), e) })
		data, err := Contents{Snapshot: g.Snapshot(), Log: LogOf(log)}.Encode(g.Rules(), nil)
		rig.Must(t, err)
		return len(data)
	}
	before, size := sizeAfter(played-2), sizeAfter(2)
	last := size + max(size-before, 0)/2*(hours-played)
	if t.Logf("%d bytes after %d hours, so %d after %d", size, played, last, hours); last >= limit {
		t.Errorf("the limit is %d", limit)
	}
}

// BenchmarkAudit sets the audit beside the encoding that follows it.
func BenchmarkAudit(b *testing.B) {
	for _, size := range []int{world.DefaultSize, world.MaxSize} {
		g, err := game.New(loadRules(b), game.Setup{Seed: 1, Size: size, Clock: autoplay.Start})
		rig.Must(b, err)
		autoplay.Balanced.Run(g, 20, nil)
		snapshot := g.Snapshot()
		b.Run(fmt.Sprint("audit/", size), func(b *testing.B) {
			for b.Loop() {
				rig.Must(b, audit(snapshot, g.Rules(), nil))
			}
		})
		b.Run(fmt.Sprint("json/", size), func(b *testing.B) {
			for b.Loop() {
				_, err := json.Marshal(snapshot)
				rig.Must(b, err)
			}
		})
	}
}
