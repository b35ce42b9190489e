package game

import (
	"slices"

	"zooroute/game/park"
)

// Reason says why a command is refused. The catalogues word it under "refusal.".
type Reason string

// The reasons that many commands share. Those of package park are reasons here too, with the same words.
const (
	NotEnoughCoins Reason = "coins" // Amount is what is missing
	LevelTooLow    Reason = "level" // Amount is the level needed
	NoSpace        Reason = "space"
	NoSuchAnimal   Reason = "no_animal"
	NoSuchChoice   Reason = "no_choice"
	NothingMore    Reason = "nothing_more"
	UnderWay       Reason = "under_way"
	NotWanted      Reason = "not_wanted"
)

// The reasons of trips and orders.
const (
	OfferGone     Reason = "offer_gone"
	NoSuchBuyer   Reason = "no_buyer"
	CannotBeSold  Reason = "gift"
	NoSuchOrder   Reason = "no_order"
	AlreadyLoaded Reason = "loaded"
	QueueFull     Reason = "queue_full"
	Unexplored    Reason = "unexplored"
	Impassable    Reason = "impassable"
	NoRoute       Reason = "no_route"
	NoSuchRumour  Reason = "no_rumour"
	NoSuchRequest Reason = "no_request"
	SwappedToday  Reason = "swapped_today"
	NotOnTheRoad  Reason = "not_on_the_road"
)

// The reasons of animals and the nursery.
const (
	InNursery    Reason = "in_nursery"
	AtReception  Reason = "at_reception"
	InCrate      Reason = "in_crate" // the data lacks the species
	NotAPair     Reason = "not_a_pair"
	TooYoung     Reason = "too_young"
	NurseryFull  Reason = "nursery_full"
	CannotGive   Reason = "cannot_give"
	NotExpecting Reason = "not_expecting"
	ChoiceMade   Reason = "choice_made"
	NoSuchFruit  Reason = "no_fruit"
	FruitWasted  Reason = "fruit_wasted"
	NoWay        Reason = "no_way" // nothing on the map or in the data leads to an aim
	BadName      Reason = "name"   // Amount is the longest allowed
	NameTaken    Reason = "name_taken"
)

// The reasons of the wilds.
const (
	BeyondTheBorder Reason = "beyond_border"
	NoSuchReserve   Reason = "no_reserve"
	NotReachedYet   Reason = "not_reached"
	NotOffered      Reason = "not_offered"
	NoPermit        Reason = "no_permit" // for the first pair of a protected species
	NothingToLure   Reason = "nothing_to_lure"
	NotForecast     Reason = "not_forecast"
	NoFruitYet      Reason = "no_fruit_yet"
	NotZooBorn      Reason = "not_zoo_born"
	NotLocal        Reason = "not_local"
	ReserveFull     Reason = "reserve_full"
)

// The reasons of roads, lines and works.
const (
	NotARoad       Reason = "not_a_road"
	NoSuchLine     Reason = "no_line"
	NoStops        Reason = "line_no_stops"
	TooManyStops   Reason = "line_stops" // Amount is the most allowed
	NotAStop       Reason = "line_not_a_stop"
	NoMoreLines    Reason = "line_no_more"
	NothingToCross Reason = "work_nothing"
	TooLong        Reason = "work_long" // Amount is the most cells
	NoBank         Reason = "work_bank"
	AtACliff       Reason = "work_cliff"
	NoRoomForWork  Reason = "work_taken"
	FarSideUnknown Reason = "work_fog"
	NoMaker        Reason = "work_maker"
	TooManyWorks   Reason = "work_many" // Amount is the most at once
	NoSuchWork     Reason = "no_work"
)

// The reasons of the happenings.
const (
	HappeningOver  Reason = "happening_over"
	TooFewFruit    Reason = "too_few_fruit" // Amount is how many are missing
	GoodNotBrought Reason = "good_not_brought"
	NoBirthDue     Reason = "no_birth_due"
)

// The reasons of research and the career.
const (
	NoLab          Reason = "no_lab"
	LabBusy        Reason = "lab_busy"
	TooFewFloats   Reason = "floats"     // Amount is how many are missing
	TooSoon        Reason = "experience" // Amount is the experience missing
	ClockBackwards Reason = "clock"
)

// Reasons lists every reason.
func Reasons() []Reason {
	reasons := []Reason{
		NotEnoughCoins, LevelTooLow, NoSpace, NoSuchAnimal, NoSuchChoice, NothingMore, UnderWay, NotWanted,
		OfferGone, NoSuchBuyer, CannotBeSold, NoSuchOrder, AlreadyLoaded, QueueFull, Unexplored, Impassable, NoRoute,
		NoSuchRumour, NoSuchRequest, SwappedToday, NotOnTheRoad,
		InNursery, AtReception, InCrate, NotAPair, TooYoung, NurseryFull, CannotGive, NotExpecting, ChoiceMade,
		NoSuchFruit, FruitWasted, NoWay, BadName, NameTaken,
		BeyondTheBorder, NoSuchReserve, NotReachedYet, NotOffered, NoPermit, NothingToLure, NotForecast, NoFruitYet,
		NotZooBorn, NotLocal, ReserveFull,
		NotARoad, NoSuchLine, NoStops, TooManyStops, NotAStop, NoMoreLines, NothingToCross, TooLong, NoBank, AtACliff,
		NoRoomForWork, FarSideUnknown, NoMaker, TooManyWorks, NoSuchWork,
		HappeningOver, TooFewFruit, GoodNotBrought, NoBirthDue,
		NoLab, LabBusy, TooFewFloats, TooSoon, ClockBackwards,
	}
	for _, r := range park.Reasons() {
		if !slices.Contains(reasons, Reason(r)) {
			reasons = append(reasons, Reason(r))
		}
	}
	return reasons
}
