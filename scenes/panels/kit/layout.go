package kit

import "zooroute/ui"

// A panel that leaves the map in view has this width, or on a phone at most this height.
const SideWidth, SheetHeight = 384, 400

// The smallest screens that the layouts fit, in logical pixels: upright, and held sideways.
const (
	leastUprightWidth, leastUprightHeight   = 360, 480
	leastSidewaysWidth, leastSidewaysHeight = 640, 340
)

// Layout is the room that the interface has.
type Layout struct {
	// Scale enlarges the interface: as much as the player asks, as far as the screen allows.
	Scale float64
	// Narrow is set on a phone, where a panel is a sheet along the bottom.
	Narrow bool
	// Low is set too when the phone is held sideways, and a panel takes the right half.
	Low bool
	// Snug is set in a window too small for the toolbar's captions.
	Snug bool
	// Columns is how many cards fit side by side in a Book.
	Columns int
}

// LayoutFor fits the interface to a screen, whose size is in logical pixels at scale 1.
func LayoutFor(width, height, wantedScale float64) Layout {
	const roomForSidePanels, roomForCaptions, roomForSheets = 860, 1090, 480
	upright := min(width/leastUprightWidth, height/leastUprightHeight)
	sideways := min(width/leastSidewaysWidth, height/leastSidewaysHeight)
	scale := min(wantedScale, max(upright, sideways, 1))
	width, height = width/scale, height/scale

	l := Layout{Scale: scale, Low: width > height && height < roomForSheets}
	l.Narrow = l.Low || width < roomForSidePanels
	l.Snug = l.Narrow || width < roomForCaptions
	l.Columns = max(1, int(min(width, bookWidth)-bookMargins)/(cardWidth+cardGap))
	return l
}

const (
	bookWidth, bookHeight, bookMargins = 1040, 680, 56
	cardWidth, cardGap                 = 300, 8
)

// Grid lays cards out in as many columns as fit.
func Grid(cards ...*ui.Node) *ui.Node {
	for _, card := range cards {
		card.Width(cardWidth).Grow()
	}
	return ui.Wrap(cards...).Gap(cardGap)
}
