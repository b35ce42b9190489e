package trade

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/ui"
	"zooroute/world"
)

// Quality is what may make an offer worth a look. Qualities combine as bits.
type Quality uint8

// The qualities.
const (
	NewToAlbum Quality = 1 << iota // its species, or its coat
	MakesPair                      // with an animal that has no mate
	Requested
	Baby
)

// Sorting is the order of the market.
type Sorting string

// The sortings. The zero value is the default.
const (
	Nearest  Sorting = ""
	Cheapest Sorting = "cheapest"
	Rarest   Sorting = "rarest"
)

// listing is an offer, as it concerns the player.
type listing struct {
	market.Offer
	species   fauna.Species
	qualities Quality
	distance  int // from home, as the crow flies
}

func (g *Group) listings(offers []market.Offer) []listing {
	type kind struct {
		species fauna.SpeciesID
		sex     fauna.Sex
	}
	owned := map[kind]bool{}
	for _, a := range g.Herd.Animals() {
		owned[kind{a.Species, a.Sex}] = true
	}
	for _, order := range g.Fleet.Orders() {
		if order.Brings() {
			owned[kind{order.Animal.Species, order.Animal.Sex}] = true
		}
	}
	wishes := slices.DeleteFunc(g.Wishes.Requests(), func(r request.Request) bool { return g.Wishes.Fulfilling(r.ID) })
	home := g.Places.Site(world.Home).Gate

	listings := make([]listing, len(offers))
	for i, offer := range offers {
		a := offer.Animal
		l := listing{Offer: offer, species: g.Bestiary.Of(a), distance: g.Places.Site(offer.Site).Gate.Distance(home)}
		l.has(NewToAlbum, !g.Herd.HasLook(a.Species, a.Look()))
		l.has(MakesPair, !owned[kind{a.Species, a.Sex}] && owned[kind{a.Species, opposite(a.Sex)}])
		l.has(Requested, slices.ContainsFunc(wishes, func(r request.Request) bool { return r.Accepts(a) }))
		l.has(Baby, a.Age == fauna.Baby)
		listings[i] = l
	}
	return listings
}

func (l *listing) has(q Quality, holds bool) {
	if holds {
		l.qualities |= q
	}
}

func opposite(sex fauna.Sex) fauna.Sex {
	if sex == fauna.Female {
		return fauna.Male
	}
	return fauna.Female
}

// compare ends on the id, so that no two offers ever swap places.
func (s Sorting) compare(a, b listing) int {
	nearer, cheaper := cmp.Compare(a.distance, b.distance), cmp.Compare(a.Price, b.Price)
	older := cmp.Compare(a.Animal.ID, b.Animal.ID)
	switch s {
	case Cheapest:
		return cmp.Or(cheaper, nearer, older)
	case Rarest:
		finer := cmp.Compare(b.Animal.Coat, a.Animal.Coat)
		return cmp.Or(cmp.Compare(b.species.Rarity, a.species.Rarity), finer, nearer, older)
	}
	return cmp.Or(nearer, cheaper, older)
}

// badges says what an offer is good for: at most two things, so that they share a line.
func (g *Group) badges(l listing) (badges []*ui.Node) {
	if l.qualities&NewToAlbum != 0 {
		badges = append(badges, ui.Badge(g.Text("offer.new"), "ui_accent"))
	}
	use := lang.Key("offer.wanted")
	if l.qualities&Requested == 0 {
		use = "offer.mate"
	}
	if l.qualities&(Requested|MakesPair) != 0 {
		badges = append(badges, ui.Badge(g.Text(use), "ui_blue"))
	}
	return badges
}

// disturbance names who would lose a heart by sharing a pen with the animal. It is nil if nobody would.
func (g *Group) disturbance(l listing) *ui.Node {
	disturbed := g.Herd.Disturbs(l.Animal.Species)
	if len(disturbed) == 0 {
		return nil
	}
	loner, _ := g.Herd.Animal(disturbed[0])
	return ui.Caption(g.Text("offer.disturbs", lang.Str("animal", g.Who(loner))))
}
