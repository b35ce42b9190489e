package game

import (
	"errors"
	"fmt"
	"slices"

	"zooroute/game/park"
	"zooroute/world"
)

// Reason says why a command is refused. The catalogues word it under "refusal.".
type Reason string

// The reasons. Those of package park are reasons here too, with the same words.
const (
	NotEnoughCoins Reason = "coins" // Amount is what is missing
	LevelTooLow    Reason = "level" // Amount is the level needed
	NoSpace        Reason = "space"
	OfferGone      Reason = "offer_gone"
	NoSuchAnimal   Reason = "no_animal"
	NoSuchBuyer    Reason = "no_buyer"
	NoSuchOrder    Reason = "no_order"
	AlreadyLoaded  Reason = "loaded"
	QueueFull      Reason = "queue_full"
	Unexplored     Reason = "unexplored"
	Impassable     Reason = "impassable"
	NoRoute        Reason = "no_route"
	NotARoad       Reason = "not_a_road"
	NothingMore    Reason = "nothing_more"
	ClockBackwards Reason = "clock"
	CannotBeSold   Reason = "gift"
	InNursery      Reason = "in_nursery"
	AtReception    Reason = "at_reception"
	NotAPair       Reason = "not_a_pair"
	TooYoung       Reason = "too_young"
	NurseryFull    Reason = "nursery_full"
	NoSuchRumour   Reason = "no_rumour"
	NoSuchRequest  Reason = "no_request"
	UnderWay       Reason = "under_way"
	NotWanted      Reason = "not_wanted"
	SwappedToday   Reason = "swapped_today"
	NoLab          Reason = "no_lab"
	LabBusy        Reason = "lab_busy"
	NoSuchChoice   Reason = "no_choice"
	TooSoon        Reason = "experience" // Amount is the experience missing
	BadName        Reason = "name"       // Amount is the longest allowed
)

// Reasons lists every reason.
func Reasons() []Reason {
	reasons := []Reason{
		NotEnoughCoins, LevelTooLow, NoSpace, OfferGone, NoSuchAnimal, NoSuchBuyer, NoSuchOrder, AlreadyLoaded,
		QueueFull, Unexplored, Impassable, NoRoute, NotARoad, NothingMore, ClockBackwards, CannotBeSold,
		InNursery, AtReception, NotAPair, TooYoung, NurseryFull, NoSuchRumour, NoSuchRequest, UnderWay,
		NotWanted, SwappedToday, NoLab, LabBusy, NoSuchChoice, TooSoon, BadName, NoWay, TooFewFloats,
	}
	reasons = append(reasons, keepingReasons()...)
	reasons = append(reasons, happeningReasons()...)
	reasons = append(reasons, lineReasons()...)
	reasons = append(reasons, wildsReasons()...)
	reasons = append(reasons, workReasons()...)
	for _, r := range park.Reasons() {
		if !slices.Contains(reasons, Reason(r)) {
			reasons = append(reasons, Reason(r))
		}
	}
	return reasons
}

// Refusal is the error of a command that the rules do not allow.
type Refusal struct {
	Reason Reason
	Amount int64
}

func (r Refusal) Error() string {
	if r.Amount != 0 {
		return fmt.Sprintf("refused: %s (%d)", r.Reason, r.Amount)
	}
	return "refused: " + string(r.Reason)
}

func refuse(why Reason) error { return Refusal{Reason: why} }

// routeRefusal words a search's error as the rules do.
func routeRefusal(err error) error {
	switch {
	case err == nil || errors.Is(err, world.ErrUnfinished):
		return err
	case errors.Is(err, world.ErrImpassable):
		return refuse(Impassable)
	case errors.Is(err, world.ErrNoRoute):
		return refuse(NoRoute)
	}
	return refuse(Unexplored)
}
