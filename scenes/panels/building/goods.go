package building

import (
	"errors"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
)

// Supplies tell how to get the goods that a piece lacks.
type Supplies interface {
	Source(park.KindID) string
	Remedy(park.KindID) *ui.Node
}

// lacking is the good that a refusal is about, if any.
func lacking(refusal game.Refusal) park.Good {
	for _, good := range park.Goods() {
		if refusal.Reason == game.Reason(park.Lacking(good)) {
			return good
		}
	}
	return ""
}

// goodsOf shows the crates a day that a piece takes up.
func (g *Group) goodsOf(kind park.Kind) *ui.Node {
	var needs []*ui.Node
	for _, good := range park.Goods() {
		if crates := kind.Goods[good]; crates > 0 {
			number := ui.Caption(g.Number(int64(crates))).Bold().Tone(ui.Normal)
			needs = append(needs, ui.Row(number, ui.Icon(words.GoodIcon(good), 18)).Gap(0))
		}
	}
	if len(needs) == 0 {
		return nil
	}
	return ui.Column(needs...).Gap(0).Place(ui.BottomRight)
}

// remedy is for the piece in hand.
func (g *Group) remedy(tool build.Tool) *ui.Node {
	if _, err := g.Park.PiecePrice(tool.Kind); tool.Mode != build.Place || err != nil && lacking(refusalOf(err)) == "" {
		return nil
	}
	return g.Supplies.Remedy(tool.Kind)
}

// source is for a ghost that is refused for want of a good.
func (g *Group) source(p *build.Proposal) *ui.Node {
	c, _ := p.Command.(game.Build)
	piece, placing := c.Edit.(park.PlacePiece)
	good := lacking(refusalOf(p.Err))
	if !placing || good == "" || g.Tools.Device() == build.Finger { // whose tray says it
		return nil
	}
	return kit.Trait(words.GoodIcon(good), g.Supplies.Source(piece.Kind))
}

func refusalOf(err error) game.Refusal {
	refusal, _ := errors.AsType[game.Refusal](err)
	return refusal
}
