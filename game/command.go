package game

import (
	"fmt"

	"zooroute/game/ledger"
)

// Command is a wish of a zoo's owner. The player, the bots and the tests use the same ones.
type Command interface {
	// plan checks the command and returns its effect. Checking changes nothing and the
	// effect cannot fail, so a refused command leaves no trace.
	plan(g *Game, z *Zoo) (effect func(), err error)
}

// Do carries out a command of the player's, or returns a Refusal.
func (g *Game) Do(c Command) error { return g.doFor(g.Player(), c) }

// Check returns what Do would return, and changes nothing.
func (g *Game) Check(c Command) error {
	_, err := c.plan(g, g.Player())
	return err
}

func (g *Game) doFor(z *Zoo, c Command) error {
	effect, err := c.plan(g, z)
	if err != nil {
		return err
	}
	effect()
	g.revision++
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
)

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

// unlocked refuses a feature that the player's level has not opened. Bots have no level.
func (g *Game) unlocked(z *Zoo, f Feature) error {
	if needed := g.rules.Unlocks[f]; z.IsPlayer() && g.Level().Number < needed {
		return Refusal{LevelTooLow, int64(needed)}
	}
	return nil
}
