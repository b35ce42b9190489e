// Package ledger keeps a zoo's coins. The balance is the sum of the totals, so no coin
// can move without a category that explains it.
package ledger

import (
	"slices"

	"zooroute/game/calendar"
)

// Coins is an amount of money.
type Coins int64

// Percent is p hundredths of c, rounded down.
func (c Coins) Percent(p int) Coins { return c * Coins(p) / 100 }

// Category says why coins moved.
type Category string

// The categories, incomes first.
const (
	Capital   Category = "capital"
	Tickets   Category = "tickets"
	Sales     Category = "sales"
	Rewards   Category = "rewards"
	Purchases Category = "purchases"
	Building  Category = "building"
	Tolls     Category = "tolls"
	Wear      Category = "wear"
	Upkeep    Category = "upkeep"
)

// Categories lists every category in display order.
func Categories() []Category {
	return []Category{Capital, Tickets, Sales, Rewards, Purchases, Building, Tolls, Wear, Upkeep}
}

// Totals holds a signed sum for each category.
type Totals map[Category]Coins

// Net is the sum of all categories.
func (t Totals) Net() (net Coins) {
	for _, amount := range t {
		net += amount
	}
	return net
}

// Line is one movement: positive in, negative out.
type Line struct {
	At       calendar.Tick `json:"at"`
	Category Category      `json:"category"`
	Amount   Coins         `json:"amount"`
}

// History is bounded so that a save does not grow with play time.
const (
	keptLines   = 60
	keptSeasons = 8
)

// Ledger is a wallet with its history.
type Ledger struct {
	Totals  Totals   `json:"totals"`
	Seasons []Totals `json:"seasons"` // oldest first; the last one is open
	Lines   []Line   `json:"lines"`   // oldest first
}

// New opens a ledger with a starting capital.
func New(capital Coins) Ledger {
	return Ledger{Totals: Totals{Capital: capital}, Seasons: []Totals{{}}}
}

// Balance is what the wallet holds. It is never negative.
func (l *Ledger) Balance() Coins { return l.Totals.Net() }

// Earn adds coins.
func (l *Ledger) Earn(at calendar.Tick, why Category, amount Coins) { l.write(Line{at, why, amount}) }

// Pay takes the amount, or all that a short wallet has, and returns what it took.
func (l *Ledger) Pay(at calendar.Tick, why Category, amount Coins) Coins {
	amount = min(amount, l.Balance())
	l.write(Line{at, why, -amount})
	return amount
}

// TurnSeason closes the open season and starts the next.
func (l *Ledger) TurnSeason() { l.Seasons = appendKeeping(l.Seasons, Totals{}, keptSeasons) }

func (l *Ledger) write(line Line) {
	if line.Amount == 0 {
		return
	}
	l.Totals[line.Category] += line.Amount
	l.Seasons[len(l.Seasons)-1][line.Category] += line.Amount
	// Tickets come in every hour and would push everything else out of the history.
	if last := len(l.Lines) - 1; last >= 0 && line.Category == Tickets && l.Lines[last].Category == Tickets {
		l.Lines[last].Amount += line.Amount
		return
	}
	l.Lines = appendKeeping(l.Lines, line, keptLines)
}

func appendKeeping[T any](list []T, item T, limit int) []T {
	if len(list) >= limit {
		list = slices.Delete(list, 0, len(list)-limit+1)
	}
	return append(list, item)
}
