package game

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/lines"
	"zooroute/game/internal/stock"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/world"
)

// Zoo is the player's zoo or a rival's.
type Zoo struct {
	Site       world.SiteIndex `json:"site"`
	Ledger     ledger.Ledger   `json:"ledger"`
	Animals    []fauna.Animal  `json:"animals"`
	Enclosures int             `json:"enclosures"` // for the player, the pens of the park
	Shops      int             `json:"shops"`
	Nursery    nursery.Nursery `json:"nursery"`
	Trucks     []*Truck        `json:"trucks"`
	Queue      []Order         `json:"queue"`            // orders that wait for a truck
	Booked     []Order         `json:"booked,omitempty"` // expeditions that wait for their hour
	Lines      lines.Fleet     `json:"lines,omitempty"`
	Sales      []market.Sale   `json:"sales"`
}

// IsPlayer tells the player's zoo from the rivals'.
func (z *Zoo) IsPlayer() bool { return z.Site == world.Home }

// Animal finds an animal that lives in the zoo.
func (z *Zoo) Animal(id fauna.AnimalID) (fauna.Animal, bool) { return z.herd().Animal(id) }

// Parents are the pair of one of the zoo's litters.
func (z *Zoo) Parents(litter nursery.Litter) fauna.Pair { return z.herd().Parents(litter) }

func (z *Zoo) herd() *keeper.Herd { return (*keeper.Herd)(&z.Animals) }

func (z *Zoo) glut() *stock.Glut { return (*stock.Glut)(&z.Sales) }

func (z *Zoo) clone() *Zoo {
	c := *z
	c.Ledger, c.Animals, c.Nursery = z.Ledger.Clone(), z.herd().Clone(), z.Nursery.Clone()
	c.Trucks, c.Queue, c.Sales = cloneEach(z.Trucks, (*Truck).clone), slices.Clone(z.Queue), slices.Clone(z.Sales)
	c.Booked, c.Lines = slices.Clone(z.Booked), z.Lines.Clone()
	return &c
}

// onShow finds an animal that is free to be bred or sent away.
func (z *Zoo) onShow(id fauna.AnimalID) (fauna.Animal, error) {
	a, ok := z.Animal(id)
	switch {
	case !ok:
		return a, refuse(NoSuchAnimal)
	case a.Place == fauna.InNursery:
		return a, refuse(InNursery)
	case a.Place == fauna.AtReception:
		return a, refuse(AtReception)
	}
	return a, nil
}

// freeToLeave finds an animal that may leave the zoo.
func (z *Zoo) freeToLeave(id fauna.AnimalID) (fauna.Animal, error) {
	a, err := z.onShow(id)
	if a.Gift {
		return a, refuse(CannotBeSold)
	}
	return a, err
}

// everyAnimal lists a zoo's animals, with all those that its orders name.
func (z *Zoo) everyAnimal() []fauna.Animal {
	animals := slices.Clone(z.Animals)
	for order := range z.Orders() {
		if order.Animal.ID != 0 {
			animals = append(animals, order.Animal)
		}
	}
	return animals
}

// owned lists a zoo's animals, with those on board for it.
func (z *Zoo) owned() []fauna.Animal {
	animals := slices.Clone(z.Animals)
	for _, t := range z.Trucks {
		if t.Order != nil && t.Order.Kind == Fetch {
			animals = append(animals, t.Load()...)
		}
	}
	return animals
}

// gone tells the animals that are neither in a zoo nor on one of its trucks.
func (z *Zoo) gone() func(fauna.AnimalID) bool {
	here := map[fauna.AnimalID]bool{}
	for _, a := range z.everyAnimal() {
		here[a.ID] = true
	}
	return func(id fauna.AnimalID) bool { return !here[id] }
}

func (z *Zoo) afford(price ledger.Coins) error {
	if missing := price - z.Ledger.Balance(); missing > 0 {
		return Refusal{NotEnoughCoins, int64(missing)}
	}
	return nil
}

// Player is the player's zoo.
func (g *Game) Player() *Zoo { return g.state.Zoos[0] }

// ZooName is the name that the player gave the zoo, if any.
func (g *Game) ZooName() string { return g.state.Name }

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

// keeper is the rule that looks after a zoo's animals.
func (g *Game) keeper(z *Zoo) keeper.Keeper {
	rules := (*keeper.Rules)(&g.rules.Zoo)
	return keeper.Keeper{Env: &g.env, Rules: rules, Zoo: z.Site, Herd: z.herd(), Nursery: &z.Nursery}
}
