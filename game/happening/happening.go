package happening

import (
	"slices"

	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Happening is a kind that has turned up. It carries its own terms, so that neither the zoo's
// fortunes nor an edit of the data changes what the player was offered.
type Happening struct {
	Kind ID `json:"kind"`
	Venue
	Since calendar.Tick `json:"since"`
	Until calendar.Tick `json:"until"`

	Star    Star          `json:"star,omitzero"`
	Asked   reserve.Fruit `json:"asked,omitempty"`   // by the choices that need fruit
	Offered reserve.Fruit `json:"offered,omitempty"` // by those that give some
	Good    park.Good     `json:"good,omitempty"`
	Choices []Choice      `json:"choices"`

	Chosen   ChoiceID `json:"chosen,omitempty"` // the answer, or the one that a truck last left for
	Answered bool     `json:"answered,omitempty"`
	Won      bool     `json:"won,omitempty"`
}

// Venue is where a happening is.
type Venue struct {
	Cell     world.Point      `json:"cell"`             // the middle of its picture
	Stop     world.Point      `json:"stop"`             // where a truck stands
	Turned   bool             `json:"turned,omitempty"` // the way through it runs along Y
	Site     world.SiteIndex  `json:"site"`             // that it is near, or on the way to
	Landmark world.LandmarkID `json:"landmark,omitempty"`
	Span     world.Span       `json:"span,omitzero"` // the crossing that it slows
}

// Ground is the cells that its picture covers.
func (v Venue) Ground() world.Rect {
	return world.Around(v.Cell, 1)
}

// Star is the animal that a happening is about.
type Star struct {
	Species fauna.SpeciesID `json:"species"`
	Look    fauna.Look      `json:"look,omitzero"`
	Sex     fauna.Sex       `json:"sex"`
	Score   fauna.Appeal    `json:"score,omitempty"` // that wins a contest
}

// At is the star, or its like, at an age.
func (s Star) At(age fauna.Age) fauna.Animal {
	return fauna.Animal{Species: s.Species, Sex: s.Sex, Age: age}.Wearing(s.Look)
}

// Score is what the judges of a contest make of an animal.
func Score(b *fauna.Bestiary, a fauna.Animal) fauna.Appeal { return b.Appeal([]fauna.Animal{a}) }

// Choice looks one up.
func (h Happening) Choice(id ChoiceID) (Choice, bool) {
	if i := slices.IndexFunc(h.Choices, func(c Choice) bool { return c.ID == id }); i >= 0 {
		return h.Choices[i], true
	}
	return Choice{}, false
}

// Welcomes reports whether an animal may be lent.
func (h Happening) Welcomes(b *fauna.Bestiary, loan Loan, a fauna.Animal) bool {
	kin := b.Of(a).Family == b.Of(h.Star.At(fauna.Adult)).Family
	return a.Age == fauna.Adult && (loan == Anyone || loan == Kin && kin)
}

// WonBy reports whether an animal would win a choice's contest.
func (h Happening) WonBy(b *fauna.Bestiary, c Choice, a fauna.Animal) bool {
	return c.Wins != Effect{} && Score(b, a) >= h.Star.Score
}

// View is the happening that is on, as it stands.
type View struct {
	Happening
	Icon     string
	Attended bool         // a truck has been sent
	Guest    fauna.Animal // the animal lent, while it is there
}

// Waiting reports whether it still asks for an answer.
func (v View) Waiting() bool { return !v.Answered && !v.Attended }

// Boon is a figure that a happening has raised for a while.
type Boon struct {
	From   ID            `json:"from"`
	Boost  boost.Kind    `json:"boost"`
	Amount int           `json:"amount"`
	Until  calendar.Tick `json:"until"`
}
