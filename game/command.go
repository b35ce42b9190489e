package game

import (
	"fmt"

	"zooroute/game/calendar"
	"zooroute/game/ledger"
)

// Command is a wish of a zoo's owner. The player, the bots and the tests use the same ones.
type Command interface {
	// plan checks the command and returns its effect. Checking changes nothing and the
	// effect cannot fail, so a refused command leaves no trace.
	plan(g *Game, z *Zoo) (effect func(), err error)
}

// Do carries out a command of the player's, or returns a Refusal.
func (g *Game) Do(c Command) error {
	if err := g.doFor(g.Player(), c); err != nil {
		return err
	}
	g.revision++
	if g.observer != nil {
		g.observer(g.state.Tick, c)
	}
	return nil
}

// Check returns what Do would return, and changes nothing.
func (g *Game) Check(c Command) error {
	_, err := c.plan(g, g.Player())
	return err
}

// Precheck is Check without a search, and cheap enough for every row of a list. What it
// refuses, Check refuses for the same reason; beyond that, Check can only find NoRoute.
func (g *Game) Precheck(c Command) error {
	if trip, ok := c.(Trip); ok {
		return g.precheckTrip(g.Player(), trip)
	}
	return g.Check(c)
}

// Observe has every accepted command of the player's passed to a function, just after its
// effect. To replay one, Step until Now is its tick and Do it. Nil stops observing.
func (g *Game) Observe(observer func(calendar.Tick, Command)) { g.observer = observer }

func (g *Game) doFor(z *Zoo, c Command) error {
	effect, err := c.plan(g, z)
	if err != nil {
		return err
	}
	effect()
	return nil
}

// Reason says why a command is refused. The catalogues word it under "refusal.".
type Reason string

// The reasons.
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
	return []Reason{
		NotEnoughCoins, LevelTooLow, NoSpace, OfferGone, NoSuchAnimal, NoSuchBuyer, NoSuchOrder, AlreadyLoaded,
		QueueFull, Unexplored, Impassable, NoRoute, NotARoad, NothingMore, ClockBackwards, CannotBeSold,
		InNursery, AtReception, NotAPair, TooYoung, NurseryFull, NoSuchRumour, NoSuchRequest, UnderWay,
		NotWanted, SwappedToday, NoLab, LabBusy, NoSuchChoice, TooSoon, BadName,
	}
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

func (z *Zoo) afford(price ledger.Coins) error {
	if missing := price - z.Ledger.Balance(); missing > 0 {
		return Refusal{NotEnoughCoins, int64(missing)}
	}
	return nil
}

// Unlocked reports whether the player's level has opened a feature.
func (g *Game) Unlocked(f Feature) bool { return g.state.Level >= g.rules.Unlocks[f] }

// unlocked refuses a feature that the player's level has not opened. Bots have no level.
func (g *Game) unlocked(z *Zoo, f Feature) error {
	if z.IsPlayer() && !g.Unlocked(f) {
		return Refusal{LevelTooLow, int64(g.rules.Unlocks[f])}
	}
	return nil
}
