package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/collection"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
	"zooroute/world"
)

// collects sees, now and then, to the sets that are not of animals.
func (p *player) collects() bool {
	const period = 2 * calendar.Minute
	return p.Now()%period == 0 && (slices.ContainsFunc(p.lacking(collection.Piece), p.buildsKeepsake) ||
		!p.scouting() && !p.onExpedition() && slices.ContainsFunc(p.lacking(collection.Landmark), p.seeksLandmark))
}

func (p *player) buildsKeepsake(m collection.Member) bool {
	kind, _ := p.park().Rules().Kind(park.KindID(m.Name))
	price, err := p.PiecePrice(kind.ID)
	switch {
	case kind.Class == park.Shop && refused(err, game.NothingMore):
		return p.closesTwinShop()
	case err != nil || !p.isCheap(4*price):
		return false
	case kind.Class == park.Shop:
		return p.try(game.BuildShop{Kind: kind.ID})
	}
	return p.setsByPath(kind, grid.Box(park.Cell{}, park.Side, park.Side))
}

// closesTwinShop makes way for a kind that the park has never had.
func (p *player) closesTwinShop() bool {
	v := p.park()
	for piece := range v.Pieces() {
		kind, _ := v.Rules().Kind(piece.Kind)
		if first, _ := v.PieceOf(piece.Kind); kind.Class == park.Shop && first.ID != piece.ID {
			return p.edits(park.RemovePiece{Piece: piece.ID})
		}
	}
	return false
}

// seeksLandmark drives to its silhouette, which the map shows.
func (p *player) seeksLandmark(m collection.Member) bool {
	return p.try(game.Expedition{To: world.LandmarkID(m.Name)})
}
