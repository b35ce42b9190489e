package town

import (
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/request"
	"zooroute/world"
)

// Phase is where a story stands.
type Phase string

// The phases. The first three come round for each chapter.
const (
	Waiting  Phase = "waiting" // for the town to be found, or for the chapter's level
	Asking   Phase = "asking"
	Thanking Phase = "thanking" // until a gift is chosen
	Ended    Phase = "ended"
)

// Mayor is a town as its card shows it. A town that has several stories elects the mayor of each in turn.
type Mayor struct {
	Town
	Fond     fauna.Family // what it pays more for
	Stage    int          // of its growth, from 0 to Chapters
	Monument StoryID      // of the last story that it has told to the end
	Guests   []Guest
	Offers   []Offer

	Story   StoryID // empty if the data has none
	Chapter int     // from 0
	Phase   Phase
	Level   int // that the chapter is waiting for; 0 once it is reached, and before any story has begun
	Need    Need
	Percent int  // of a need for goods or a coach
	Served  bool // a line is meeting it
	// Shortcut is one work that would meet a need for a way. With none, paving does.
	Shortcut world.Span
}

// Guest is an animal of the player's that has gone to live in a town.
type Guest struct {
	Story   StoryID      `json:"story"`
	Chapter int          `json:"chapter"`
	Animal  fauna.Animal `json:"animal"`
}

// Offer is a gift to choose, for nothing, or one that was passed over, for a price.
type Offer struct {
	Gift
	Price ledger.Coins
	Free  bool
}

// MostCalls is how many things ask for the player's attention at once.
const MostCalls = 3

// Call is something that a site is waiting for: a request, or else a chapter.
type Call struct {
	Site    world.SiteIndex
	Request request.ID
	Ready   bool // the player can answer it now
}
