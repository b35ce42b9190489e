package game

import (
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/world"
)

// Zoo is the player's zoo or a bot's.
type Zoo struct {
	Site       world.SiteIndex `json:"site"`
	Ledger     ledger.Ledger   `json:"ledger"`
	Animals    []fauna.Animal  `json:"animals"`
	Enclosures int             `json:"enclosures"`
	Trucks     []*Truck        `json:"trucks"`
	Queue      []Order         `json:"queue"` // orders that wait for a truck
	Sales      []market.Sale   `json:"sales"`
}

// IsPlayer tells the player's zoo from the bots'.
func (z *Zoo) IsPlayer() bool { return z.Site == world.Home }

// Animal finds an animal that lives in the zoo.
func (z *Zoo) Animal(id fauna.AnimalID) (fauna.Animal, bool) {
	if i := slices.IndexFunc(z.Animals, func(a fauna.Animal) bool { return a.ID == id }); i >= 0 {
		return z.Animals[i], true
	}
	return fauna.Animal{}, false
}

// Player is the player's zoo.
func (g *Game) Player() *Zoo { return g.state.Zoos[0] }

// Zoos lists every zoo, the player's first.
func (g *Game) Zoos() []*Zoo { return g.state.Zoos }

// ZooAt is the zoo of a site, or nil.
func (g *Game) ZooAt(site world.SiteIndex) *Zoo {
	for _, z := range g.state.Zoos {
		if z.Site == site {
			return z
		}
	}
	return nil
}

// Appeal is how strongly a zoo draws visitors.
func (g *Game) Appeal(z *Zoo) fauna.Appeal { return g.rules.Bestiary.Appeal(z.Animals) }

// Enclosure is the animals that share a fence.
type Enclosure struct {
	Habitat fauna.Habitat // empty while nobody lives there
	Animals []fauna.Animal
}

// Enclosures houses a zoo's animals, in order of arrival, and lists the empty enclosures last.
func (g *Game) Enclosures(z *Zoo) []Enclosure {
	pens := g.house(z.Animals)
	return append(pens, make([]Enclosure, max(0, z.Enclosures-len(pens)))...)
}

func (g *Game) house(animals []fauna.Animal) (pens []Enclosure) {
	for _, a := range animals {
		habitat := g.rules.Bestiary.Of(a).Habitat
		i := slices.IndexFunc(pens, func(e Enclosure) bool {
			return e.Habitat == habitat && len(e.Animals) < g.rules.Zoo.EnclosurePlaces
		})
		if i < 0 {
			i, pens = len(pens), append(pens, Enclosure{Habitat: habitat})
		}
		pens[i].Animals = append(pens[i].Animals, a)
	}
	return pens
}

func (g *Game) enclosuresNeeded(animals []fauna.Animal) int { return len(g.house(animals)) }

// roomFor counts the animals of open orders as present: a purchase has reserved its
// place, and a sale may still be cancelled.
func (g *Game) roomFor(z *Zoo, newcomer fauna.Animal) error {
	animals := append(slices.Clone(z.Animals), newcomer)
	for order := range z.Orders() {
		if order.Kind == Fetch || order.Kind == Sell && !order.Loaded {
			animals = append(animals, order.Animal)
		}
	}
	if g.enclosuresNeeded(animals) > z.Enclosures {
		return refuse(NoSpace)
	}
	return nil
}

func (g *Game) growUp() {
	childhood := g.rules.Calendar.Day() * calendar.Tick(g.rules.Zoo.GrowUpDays)
	for _, z := range g.state.Zoos {
		for i := range z.Animals {
			if a := &z.Animals[i]; a.Age == fauna.Baby && g.state.Tick-a.Since >= childhood {
				a.Age = fauna.Adult
				g.tell(z, event.AnimalGrewUp{Animal: *a})
				g.revision++
			}
		}
	}
}
