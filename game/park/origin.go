package park

import (
	"slices"

	"zooroute/game/fauna"
)

// Origin is the one place in the world that gives a kind of piece. At most one field is set.
type Origin struct {
	Story    string `json:"story"`    // an id of stories.json
	Landmark string `json:"landmark"` // a reserve's id, or a lesser landmark's
	// Colour makes the piece a bush: it is won by breeding that colour, and bears its fruit.
	Colour fauna.Colour `json:"colour"`
}

// locked reports whether the kind has an origin, and is not among those won.
func (k Kind) locked(won []KindID) bool { return k.From != Origin{} && !slices.Contains(won, k.ID) }

// IsBush reports whether the kind bears the fruit of a colour.
func (k Kind) IsBush() bool { return k.From.Colour != fauna.Natural }
