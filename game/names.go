package game

import (
	"zooroute/game/fauna"
	"zooroute/game/internal/naming"
)

// namer knows the names of a zoo's animals, those on the road included.
func (z *Zoo) namer() *naming.Namer {
	var names naming.Namer
	for _, a := range z.Animals {
		names.Take(a.Name)
	}
	for order := range z.Orders() {
		names.Take(order.Animal.Name)
	}
	return &names
}

// namerFor names a zoo's newcomers. The player's also keep clear of the names on offer.
func (g *Game) namerFor(z *Zoo) *naming.Namer {
	names := z.namer()
	if z.IsPlayer() {
		g.eachOnOffer(func(a *fauna.Animal) { names.Avoid(a.Name) })
	}
	return names
}

// eachOnOffer visits the animals that the player could send for.
func (g *Game) eachOnOffer(visit func(*fauna.Animal)) {
	for i := range g.state.Market.Offers {
		visit(&g.state.Market.Offers[i].Animal)
	}
	for i, r := range g.state.Rumours {
		if r.Animal.ID != 0 && !g.Following(r.ID) {
			visit(&g.state.Rumours[i].Animal)
		}
	}
}

// renameNamesakes follows any name entering the player's zoo. An animal on offer that shares
// it is renamed now, so that the name shown is always the name that arrives.
func (g *Game) renameNamesakes() {
	names := g.namerFor(g.Player())
	g.eachOnOffer(func(a *fauna.Animal) {
		if names.Taken(a.Name) {
			a.Name = names.Draw(&g.rules.Bestiary, a.Sex, &g.state.Rand)
		}
	})
}
