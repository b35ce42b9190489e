package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/park"
	"zooroute/internal/gametest"
)

func TestAParkIsArrangedFromWhateverPiecesTheDataHas(t *testing.T) {
	played := veteran(gametest.NewOn(t, gametest.Rules(t), 1, 32))
	rules := gametest.Rules(t)
	rules.Park.WildPieces, rules.Zoo.EnclosurePlaces = nil, 12
	rules.Pieces = slices.DeleteFunc(rules.Pieces, func(k park.Kind) bool {
		return k.Class != park.Service && k.ID != "cafe"
	})
	for i := range rules.Pieces {
		rules.Pieces[i].Size = park.Size{3, 3}
	}
	for _, g := range []*game.Game{veteran(gametest.NewOn(t, rules, 1, 32)), reload(t, played, rules)} {
		do(t, g, game.BuildEnclosure{Species: "elephant"}, game.BuildShop{})
		autoplay.Trader.Run(g, 2, nil)
		for _, service := range park.Services() {
			if _, ok := parkOf(g).PieceOf(service); !ok {
				t.Errorf("there is no %s", service)
			}
		}
		z := g.Player()
		if z.Enclosures <= game.MaxEnclosures || g.Appeal(z) == 0 || g.Snapshot().Validate(rules) != nil {
			t.Errorf("%d pens have an appeal of %d", z.Enclosures, g.Appeal(z))
		}
	}
}
