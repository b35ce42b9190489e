package event

import "zooroute/game/park"

// PieceUnlocked is a kind of piece won from a story or a landmark, for good.
type PieceUnlocked struct {
	Piece park.KindID `json:"piece"`
}

func (PieceUnlocked) Name() Name { return "PIECE_UNLOCKED" }
