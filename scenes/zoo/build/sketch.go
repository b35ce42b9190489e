package build

import (
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/ui/iso"
)

// Sketch is how the tools would have the park drawn. Its zero value asks for nothing.
type Sketch struct {
	// Park, if set, is the park as it would be after the gesture under way, to draw in place of the real one.
	Park *park.View
	// Pen and Pieces are ghostly: new or moved in Park, or else about to be moved or removed.
	Pen    park.PenID
	Pieces []park.PieceID
	// Refused is set when the ghosts cannot be had, or are about to be removed.
	Refused bool
	// Focus is the cells under the tool. Whatever hides them turns transparent.
	Focus park.Rect
	// Grid asks for the lines between the cells, and Plots for the signs of the plots for sale.
	Grid, Plots bool
	// Carried is an animal that hangs from the pointer, over CarriedAt.
	Carried   fauna.AnimalID
	CarriedAt iso.Ground
}

// Pointed is what the scene shows under the pointer, where that is more than ground.
type Pointed struct {
	Animal fauna.AnimalID
	Piece  park.PieceID
}
