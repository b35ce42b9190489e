package event

import (
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// PenBuilt is a new pen, drawn or arranged.
type PenBuilt struct {
	Pen     park.PenID    `json:"pen"`
	Habitat fauna.Habitat `json:"habitat,omitempty"`
	Cells   int           `json:"cells"`
}

// PiecePlaced is a piece bought, or a prize set up.
type PiecePlaced struct {
	Piece park.PieceID `json:"piece"`
	Kind  park.KindID  `json:"kind"`
	At    park.Cell    `json:"at"`
}

// LikeMet is a like of a species that is met for the first time.
type LikeMet struct {
	Animal fauna.Animal `json:"animal"`
	Like   park.Like    `json:"like"`
	Hearts int          `json:"hearts"`
}

// ParkEdited is the cost of any building in the park that EnclosureBuilt or ShopBuilt does not tell.
type ParkEdited struct {
	Coins ledger.Coins `json:"coins"` // below zero for a refund
}

func (ParkEdited) Name() Name  { return "PARK_EDITED" }
func (PenBuilt) Name() Name    { return "PEN_BUILT" }
func (PiecePlaced) Name() Name { return "PIECE_PLACED" }
func (LikeMet) Name() Name     { return "LIKE_MET" }
