package event

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/nursery"
)

// AnimalSettled is an arrival leaving reception for its enclosure.
type AnimalSettled struct {
	Animal fauna.Animal `json:"animal"`
}

// BreedingBegan is a pair entering the nursery.
type BreedingBegan struct {
	Mother  fauna.Animal `json:"mother"`
	Father  fauna.Animal `json:"father"`
	Percent int          `json:"percent"`         // the chance of a better coat, as in nursery.Odds
	Again   bool         `json:"again,omitempty"` // it keeps trying, and went back in by itself
}

// TryingEnded is a pair that kept trying, and stays on show after a birth.
type TryingEnded struct {
	Mother fauna.Animal `json:"mother"`
	Father fauna.Animal `json:"father"`
	Why    TryingEnd    `json:"why"`
}

// TryingEnd is one of the two below, or else the reason for which the pair was refused.
type TryingEnd string

// The ends that a pair comes to by itself.
const (
	TryingRewarded  TryingEnd = "rewarded"  // a basket had a look aimed for
	TryingExhausted TryingEnd = "exhausted" // the album has all that the pair can give
)

// BreedingStopped is a pair that was taken out of the nursery before its birth.
type BreedingStopped struct {
	Mother fauna.Animal `json:"mother"`
	Father fauna.Animal `json:"father"`
}

// AnimalBorn is a birth in the player's nursery.
type AnimalBorn struct {
	Animal     fauna.Animal  `json:"animal"`
	BetterCoat bool          `json:"better_coat"`       // than its plainer parent's
	NewCoat    bool          `json:"new_coat"`          // to the album
	Brood      nursery.Brood `json:"brood,omitzero"`    // Animal is the one kept
	Persist    bool          `json:"persist,omitempty"` // its parents were to keep trying
}

// Routine reports whether a pair that keeps trying brought nothing new to the album.
func (e AnimalBorn) Routine() bool {
	return e.Persist && !slices.ContainsFunc(e.Brood.Baskets[:], func(b nursery.Basket) bool { return b.New })
}

// BabyChosen is a baby taking the place of another of its birth, and its id.
type BabyChosen struct {
	Animal fauna.Animal `json:"animal"`
}

// AnimalGrewUp is a baby becoming an adult.
type AnimalGrewUp struct {
	Animal fauna.Animal `json:"animal"`
}

// AnimalPetted is a stroke, with the experience that it gave the player.
type AnimalPetted struct {
	Animal     fauna.Animal `json:"animal"`
	Experience int64        `json:"experience"`
}

// AnimalRenamed carries the animal under its new name.
type AnimalRenamed struct {
	Animal fauna.Animal `json:"animal"`
}

// StarEarned carries an animal that has just gained a star.
type StarEarned struct {
	Animal fauna.Animal `json:"animal"`
}

// PairGiven is the help that a zoo with no animals and no means receives.
type PairGiven struct {
	Species fauna.SpeciesID `json:"species"`
}

func (AnimalSettled) Name() Name   { return "ANIMAL_SETTLED" }
func (BreedingBegan) Name() Name   { return "BREEDING_BEGAN" }
func (AnimalBorn) Name() Name      { return "ANIMAL_BORN" }
func (BreedingStopped) Name() Name { return "BREEDING_STOPPED" }
func (TryingEnded) Name() Name     { return "TRYING_ENDED" }
func (BabyChosen) Name() Name      { return "BABY_CHOSEN" }
func (AnimalPetted) Name() Name    { return "ANIMAL_PETTED" }
func (AnimalRenamed) Name() Name   { return "ANIMAL_RENAMED" }
func (StarEarned) Name() Name      { return "STAR_EARNED" }
func (PairGiven) Name() Name       { return "PAIR_GIVEN" }
func (AnimalGrewUp) Name() Name    { return "ANIMAL_GREW_UP" }
