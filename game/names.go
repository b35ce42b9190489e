package game

import (
	"slices"
	"unicode/utf8"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/naming"
)

// MaxNameLength bounds the name of a zoo or an animal, in characters.
const MaxNameLength = naming.MaxLength

// CleanName keeps the printable part of a typed name, within MaxNameLength.
func CleanName(typed string) string { return naming.Clean(typed) }

// Rename gives an animal the name that the player typed, cleaned by CleanName.
type Rename struct {
	Animal fauna.AnimalID `json:"animal"`
	Name   string         `json:"name"`
}

func (c Rename) plan(g *Game, z *Zoo) (func(), error) {
	a, name := z.herd().Find(c.Animal), naming.Printable(c.Name)
	if a == nil {
		return nil, refuse(NoSuchAnimal)
	}
	if name == "" || utf8.RuneCountInString(name) > MaxNameLength {
		return nil, Refusal{BadName, MaxNameLength}
	}
	namesake := func(other fauna.Animal) bool { return other.Name == name }
	if name != a.Name && slices.ContainsFunc(z.everyAnimal(), namesake) {
		return nil, refuse(NameTaken)
	}
	return func() {
		a.Name = name
		g.state.Families.Rename(a.ID, name)
		g.renameNamesakes()
		g.env.Tell(z.Site, event.AnimalRenamed{Animal: *a})
	}, nil
}

// namer names a zoo's newcomers. The player's also keep clear of the names on offer.
func (g *Game) namer(z *Zoo) *naming.Namer {
	var names naming.Namer
	for _, a := range z.everyAnimal() {
		names.Take(a.Name)
	}
	for _, brood := range z.Nursery.Broods {
		for _, basket := range brood.Baskets {
			names.Avoid(basket.Name)
		}
	}
	if z.IsPlayer() {
		g.eachOnOffer(func(a *fauna.Animal) { names.Avoid(a.Name) })
	}
	return &names
}

// renameNamesakes follows any name entering the player's zoo. An animal on offer that shares
// it is renamed now, so that the name shown is always the name that arrives.
func (g *Game) renameNamesakes() {
	names := g.namer(g.Player())
	g.eachOnOffer(func(a *fauna.Animal) { keeper.RenameIfTaken(&g.env, names, a) })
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
