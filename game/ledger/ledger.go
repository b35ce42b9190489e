// Package ledger keeps a zoo's coins. The balance is the sum of the totals, so no coin
// can move without a category that explains it.
package ledger

import (
	"errors"
	"fmt"
	"maps"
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
	Shops     Category = "shops"
	Sales     Category = "sales"
	Requests  Category = "requests"
	Rewards   Category = "rewards"
	Refunds   Category = "refunds"
	Purchases Category = "purchases"
	Building  Category = "building"
	Research  Category = "research"
	Tolls     Category = "tolls"
	LineTolls Category = "line_tolls"
	Wear      Category = "wear"
	Upkeep    Category = "upkeep"
)

// Categories lists every category in display order.
func Categories() []Category {
	return []Category{
		Capital, Tickets, Shops, Sales, Requests, Rewards, Refunds,
		Purchases, Building, Research, Tolls, LineTolls, Wear, Upkeep,
	}
}

// UpkeepItem is one of a zoo's running costs.
type UpkeepItem string

// UpkeepItems lists the running costs in display order.
func UpkeepItems() []UpkeepItem {
	return []UpkeepItem{"shops", "visitor_care", "staff", "nursery", "food", "reception"}
}

// Expense is what one item costs each day.
type Expense struct {
	Item  UpkeepItem `json:"item"`
	Coins Coins      `json:"coins"`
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

// Earned is all that has come in, the starting capital and refunds apart.
func (l *Ledger) Earned() Coins {
	return l.Totals[Tickets] + l.Totals[Shops] + l.Totals[Sales] + l.Totals[Requests] + l.Totals[Rewards]
}

// Earn adds coins. A category stops at a million billion, so that no sum can overflow.
func (l *Ledger) Earn(at calendar.Tick, why Category, amount Coins) {
	l.write(Line{at, why, min(amount, maxTotal-l.Totals[why])})
}

// Pay takes the amount, or all that a short wallet has, and returns what it took.
func (l *Ledger) Pay(at calendar.Tick, why Category, amount Coins) Coins {
	amount = min(amount, l.Balance(), maxTotal+l.Totals[why])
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
	// Takings come in every hour and would push everything else out of the history.
	for i := len(l.Lines) - 1; i >= 0 && l.Lines[i].Category.hourly(); i-- {
		if l.Lines[i].Category == line.Category {
			l.Lines[i].Amount += line.Amount
			return
		}
	}
	l.Lines = appendKeeping(l.Lines, line, keptLines)
}

func appendKeeping[T any](list []T, item T, limit int) []T {
	if len(list) >= limit {
		list = slices.Delete(list, 0, len(list)-limit+1)
	}
	return append(list, item)
}

func (c Category) hourly() bool { return c == Tickets || c == Shops || c == LineTolls }

// Clone returns a copy that shares no memory.
func (l *Ledger) Clone() Ledger {
	seasons := slices.Clone(l.Seasons)
	for i, season := range seasons {
		seasons[i] = maps.Clone(season)
	}
	return Ledger{Totals: maps.Clone(l.Totals), Seasons: seasons, Lines: slices.Clone(l.Lines)}
}

// maxTotal keeps every sum far from overflowing.
const maxTotal Coins = 1e15

// Validate finds what no play could have written.
func (l *Ledger) Validate() error {
	if l.Totals == nil || len(l.Seasons) == 0 || len(l.Seasons) > keptSeasons || len(l.Lines) > keptLines {
		return errors.New("its totals or its history are missing or too long")
	}
	for _, totals := range append([]Totals{l.Totals}, l.Seasons...) {
		if totals == nil {
			return errors.New("a season has no totals")
		}
		for _, category := range slices.Sorted(maps.Keys(totals)) {
			if err := check(category, totals[category]); err != nil {
				return err
			}
		}
	}
	for _, line := range l.Lines {
		if err := check(line.Category, line.Amount); err != nil {
			return err
		}
	}
	if l.Balance() < 0 {
		return fmt.Errorf("the balance is negative (%d)", l.Balance())
	}
	return nil
}

func check(category Category, amount Coins) error {
	if !slices.Contains(Categories(), category) || amount < -maxTotal || amount > maxTotal {
		return fmt.Errorf("%d coins under %.40q is not a possible entry", amount, category)
	}
	return nil
}
