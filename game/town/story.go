package town

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// Chapters is the length of every story, and the last stage of a town's growth.
const Chapters = 3

// Rules is the content of stories.json.
type Rules struct {
	// Levels gives, for the towns of each ring, the player's level that opens each chapter. Farther rings
	// use the last row.
	Levels        [][Chapters]int        `json:"levels"`
	GiftPrices    [Chapters]ledger.Coins `json:"gift_prices"`    // of a gift passed over, once its story has ended
	GrowthPercent int                    `json:"growth_percent"` // more people, for each stage
	// Tastes lists the families that a town of each character may be fond of.
	Tastes  map[Character][]fauna.Family `json:"tastes"`
	Stories []Story                      `json:"stories"`
}

// StoryID names a story, and its mayor, in data files, texts and skins.
type StoryID string

// Story is what one mayor asks and gives.
type Story struct {
	ID       StoryID   `json:"id"`
	Suits    Character `json:"suits"` // the towns that it is dealt to first
	Chapters []Chapter `json:"chapters"`
}

// Story looks a story up.
func (r *Rules) Story(id StoryID) (Story, bool) {
	if i := slices.IndexFunc(r.Stories, func(s Story) bool { return s.ID == id }); i >= 0 {
		return r.Stories[i], true
	}
	return Story{}, false
}

// Chapter is a need, and the gifts of which the player chooses one.
type Chapter struct {
	Need  Need   `json:"need"`
	Gifts []Gift `json:"gifts"`
}

// NeedKind is how a need is met.
type NeedKind string

// The kinds of need.
const (
	AnimalNeed NeedKind = "animal" // it goes to live in the town
	GoodsNeed  NeedKind = "goods"  // lines bring Amount crates of Good
	CoachNeed  NeedKind = "coach"  // a line calls for Amount days
	WayNeed    NeedKind = "way"    // a work shortens the way from the zoo, or paving does where no work can
)

// NeedKinds lists every kind of need.
func NeedKinds() []NeedKind { return []NeedKind{AnimalNeed, GoodsNeed, CoachNeed, WayNeed} }

// Need is what ends a chapter. An animal must match every field that is set.
type Need struct {
	Kind    NeedKind      `json:"kind"`
	Family  fauna.Family  `json:"family"`
	Habitat fauna.Habitat `json:"habitat"`
	Coat    fauna.Coat    `json:"coat"` // or a better one
	Wears   fauna.Wanted  `json:"wears"`
	Bred    bool          `json:"bred"` // in the player's zoo
	Good    park.Good     `json:"good"`
	Amount  int           `json:"amount"`
}

// Covers reports whether some animal of a species would meet the need.
func (n Need) Covers(s fauna.Species) bool {
	family, habitat := n.Family == "" || n.Family == s.Family, n.Habitat == "" || n.Habitat == s.Habitat
	return n.Kind == AnimalNeed && family && habitat
}

// Accepts reports whether an animal meets the need.
func (n Need) Accepts(b *fauna.Bestiary, a fauna.Animal) bool {
	return n.Covers(b.Of(a)) && a.Coat >= n.Coat && n.Wears.Matches(a.Look()) && (a.Bred || !n.Bred)
}

// Look is the plainest that would do.
func (n Need) Look() fauna.Look { return n.Wears.Example(n.Coat) }

// In is the need as a town has it. No line brings a town what it makes itself, so there it only has to call.
func (n Need) In(t Town) Need {
	const days = 3
	if n.Kind == GoodsNeed && t.Makes(n.Good) {
		return Need{Kind: CoachNeed, Amount: days}
	}
	return n
}

// Gift is one of a piece, a pair and a perk.
type Gift struct {
	Piece park.KindID     `json:"piece,omitempty"`
	Pair  fauna.SpeciesID `json:"pair,omitempty"`
	Perk  boost.Perk      `json:"perk,omitzero"`
}

// GiftID tells one gift from all the others: "piece:duck_tub", "pair:otter" or "perk:fair_wind".
type GiftID string

// ID is the gift's name in commands and saves. Each gift can be had once.
func (g Gift) ID() GiftID {
	switch {
	case g.Piece != "":
		return GiftID("piece:" + g.Piece)
	case g.Pair != "":
		return GiftID("pair:" + g.Pair)
	}
	return GiftID("perk:" + g.Perk.ID)
}
