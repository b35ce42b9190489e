package game

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/market"
	"zooroute/game/nursery"
	"zooroute/world"
)

// Zoo is the player's zoo or a bot's.
type Zoo struct {
	Site       world.SiteIndex `json:"site"`
	Ledger     ledger.Ledger   `json:"ledger"`
	Animals    []fauna.Animal  `json:"animals"`
	Enclosures int             `json:"enclosures"`
	Shops      int             `json:"shops"`
	Nursery    nursery.Nursery `json:"nursery"`
	Trucks     []*Truck        `json:"trucks"`
	Queue      []Order         `json:"queue"` // orders that wait for a truck
	Sales      []market.Sale   `json:"sales"`
}

// IsPlayer tells the player's zoo from the bots'.
func (z *Zoo) IsPlayer() bool { return z.Site == world.Home }

// Animal finds an animal that lives in the zoo.
func (z *Zoo) Animal(id fauna.AnimalID) (fauna.Animal, bool) {
	if a := z.find(id); a != nil {
		return *a, true
	}
	return fauna.Animal{}, false
}

func (z *Zoo) find(id fauna.AnimalID) *fauna.Animal {
	if i := slices.IndexFunc(z.Animals, func(a fauna.Animal) bool { return a.ID == id }); i >= 0 {
		return &z.Animals[i]
	}
	return nil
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

// parting finds an animal that may leave the zoo.
func (z *Zoo) parting(id fauna.AnimalID) (fauna.Animal, error) {
	a, err := z.onShow(id)
	if a.Gift {
		return a, refuse(CannotBeSold)
	}
	return a, err
}

func (z *Zoo) remove(id fauna.AnimalID) {
	z.Animals = slices.DeleteFunc(z.Animals, func(a fauna.Animal) bool { return a.ID == id })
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

// Exhibits explains a zoo's appeal, species by species.
func (g *Game) Exhibits(z *Zoo) []fauna.Exhibit { return g.rules.Bestiary.Exhibits(z.Animals) }

// Rank is a zoo's line in the ranking.
type Rank struct {
	Zoo      *Zoo
	Found    bool // the player has discovered it
	Appeal   fauna.Appeal
	Visitors int64
}

// Ranking compares all the zoos, the most appealing first.
func (g *Game) Ranking() []Rank {
	ranks := make([]Rank, len(g.state.Zoos))
	for i, z := range g.state.Zoos {
		ranks[i] = Rank{Zoo: z, Found: g.Found(z.Site), Appeal: g.Appeal(z), Visitors: g.Visitors(z)}
	}
	slices.SortStableFunc(ranks, func(a, b Rank) int { return cmp.Compare(b.Appeal, a.Appeal) })
	return ranks
}
