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
	return strict.Decode(new(body))
}
