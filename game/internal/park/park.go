// Package park is life inside a zoo's walls: who lives where, arrivals, growing up and births.
package park

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/game/nursery"
	"zooroute/world"
)

// Rules are the figures of space and running costs.
type Rules struct {
	EnclosurePlaces  int                                `json:"enclosure_places"`
	EnclosurePrice   ledger.Coins                       `json:"enclosure_price"` // times the purchase's number
	MaxEnclosures    int                                `json:"max_enclosures"`
	GrowUpDays       int                                `json:"grow_up_days"`
	ReceptionSeconds int                                `json:"reception_seconds"`
	ShopPrices       []ledger.Coins                     `json:"shop_prices"`
	ShopPercent      int                                `json:"shop_percent"` // of the tickets, earned by each shop
	Upkeep           map[ledger.UpkeepItem]ledger.Coins `json:"upkeep"`       // each day
}

// Park runs the inside of one zoo.
type Park struct {
	*env.Env
	Rules   *Rules
	Zoo     world.SiteIndex
	Herd    *Herd
	Nursery *nursery.Nursery
}

// Receive takes an arrival in at reception, and returns it as it now is.
func (p Park) Receive(a fauna.Animal) fauna.Animal {
	a.Since, a.Place = p.Now(), fauna.AtReception
	*p.Herd = append(*p.Herd, a)
	return a
}

// SettlesAt is when an animal at reception goes on show.
func (p Park) SettlesAt(a fauna.Animal) calendar.Tick {
	return a.Since + calendar.Tick(p.Rules.ReceptionSeconds)*calendar.Second
}

// GrowsUpAt is when a baby becomes an adult.
func (p Park) GrowsUpAt(a fauna.Animal) calendar.Tick {
	return a.Since + p.Calendar.Days(p.Rules.GrowUpDays)
}

// Tend moves arrivals on from reception, and lets babies grow up.
func (p Park) Tend() {
	for i := range *p.Herd {
		a := &(*p.Herd)[i]
		if a.Place == fauna.AtReception && p.Now() >= p.SettlesAt(*a) {
			a.Place = fauna.OnShow
			p.Tell(p.Zoo, event.AnimalSettled{Animal: *a})
		}
		if a.Age == fauna.Baby && p.Now() >= p.GrowsUpAt(*a) {
			a.Age = fauna.Adult
			p.Tell(p.Zoo, event.AnimalGrewUp{Animal: *a})
		}
	}
}

// Upkeep itemises what a zoo pays each midnight.
func (p Park) Upkeep() (items []ledger.Expense) {
	for _, item := range ledger.UpkeepItems() {
		items = append(items, ledger.Expense{Item: item, Coins: p.Rules.Upkeep[item]})
	}
	return items
}

// PayUpkeep charges a day's running costs.
func (p Park) PayUpkeep(wallet *ledger.Ledger) {
	var due ledger.Coins
	items := p.Upkeep()
	for _, item := range items {
		due += item.Coins
	}
	p.Tell(p.Zoo, event.UpkeepPaid{Items: items, Coins: wallet.Pay(p.Now(), ledger.Upkeep, due)})
}

// Takings is what visitors spend in a day.
type Takings struct{ Tickets, Shops ledger.Coins }

// Takings adds the shops' share to a day's tickets.
func (p Park) Takings(tickets ledger.Coins, shops int) Takings {
	return Takings{Tickets: tickets, Shops: tickets.Percent(shops * p.Rules.ShopPercent)}
}

// SellTickets earns one hour's part of a day's takings, and returns it. The 24 parts add up exactly.
func (p Park) SellTickets(wallet *ledger.Ledger, day Takings, hour int) Takings {
	part := func(all ledger.Coins) ledger.Coins { return all*ledger.Coins(hour+1)/24 - all*ledger.Coins(hour)/24 }
	sold := Takings{Tickets: part(day.Tickets), Shops: part(day.Shops)}
	wallet.Earn(p.Now(), ledger.Tickets, sold.Tickets)
	wallet.Earn(p.Now(), ledger.Shops, sold.Shops)
	if sold != (Takings{}) {
		p.Tell(p.Zoo, event.TicketsSold{Coins: sold.Tickets, Shops: sold.Shops})
	}
	return sold
}
