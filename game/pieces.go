package game

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/internal/album"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// PiecesFrom lists the kinds of piece that a place gives, won or not.
func (g *Game) PiecesFrom(origin park.Origin) (kinds []park.KindID) {
	for _, kind := range g.rules.Pieces {
		if kind.From == origin && origin != (park.Origin{}) {
			kinds = append(kinds, kind.ID)
		}
	}
	return kinds
}

// Won reports whether the player has won a prize, or unlocked a kind of piece.
func (g *Game) Won(kind park.KindID) bool { return slices.Contains(g.Decorations(), string(kind)) }

// unlockPieces gives the player those of some kinds that are not won yet. They are kept with the album's
// prizes, and so outlive a reset.
func (g *Game) unlockPieces(kinds ...park.KindID) {
	for _, kind := range kinds {
		if !g.Won(kind) {
			g.album.Prizes.Award(album.Item, string(kind))
			g.env.Announce(event.PieceUnlocked{Piece: kind})
		}
	}
}

// keepStandingPieces unlocks what a saved park already holds, which its data may have sold freely.
func (g *Game) keepStandingPieces() {
	v := g.grounds.View()
	for piece := range v.Pieces() {
		if kind, _ := v.Rules().Kind(piece.Kind); kind.From != (park.Origin{}) && !piece.Wild {
			g.album.Prizes.Award(album.Item, string(kind.ID))
		}
	}
}

// PiecePrice is what the player would pay for a piece of a kind, and why there can be none yet, coins apart.
func (g *Game) PiecePrice(kind park.KindID) (ledger.Coins, error) {
	price, err := g.parkTerms().Price(g.grounds.View(), kind)
	return price, parkRefusal(err)
}

// Decorations lists the prizes for the park, in the order won.
func (g *Game) Decorations() []string { return g.album.Prizes.Of(album.Item) }
