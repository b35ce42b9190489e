package play

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/event"
)

// wordTowns covers what the towns' stories bring.
func (p *Play) wordTowns(e event.Event) (m Message) {
	if e, ok := e.(event.PieceUnlocked); ok {
		text := p.Text("event.piece_unlocked", lang.Str("piece", p.Piece(e.Piece)))
		m = success(text, skin.Name("pieces/"+e.Piece), "sounds/reward")
	}
	return m
}
