// Package rivals decides what the other zoos do. They act only through the player's commands.
package rivals

import (
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/env"
	"zooroute/game/internal/keeper"
	"zooroute/game/market"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Rules are the habits of rival zoos.
type Rules struct {
	ThinkSeconds int `json:"think_seconds"`
	Reach        int `json:"reach"`       // in cells
	Animals      int `json:"animals"`     // at the start, for each size of zoo
	MaxAnimals   int `json:"max_animals"` // for each size of zoo, reached by one more each season
}

// Zoo is a rival's view of its zoo, and its commands. A refusal only means waiting for the next turn.
type Zoo interface {
	Herd() keeper.Herd
	Breeding() bool
	TruckParked() bool
	CanBuy(market.Offer) bool
	// Reserve fails for any other landmark, and until the player has heard of reserves.
	Reserve(world.LandmarkID) (reserve.View, bool)

	Breed(fauna.Pair)
	Buy(fauna.AnimalID)
	Sell(animal fauna.AnimalID, buyer world.SiteIndex)
	Adopt(from world.LandmarkID, species fauna.SpeciesID)
	Release(animal fauna.AnimalID, in world.LandmarkID)
}

// Rivals think for every zoo but the player's.
type Rivals struct {
	*env.Env
	Rules  *Rules
	Market *market.Market
	Began  *calendar.Tick // the last reset
}

// Due reports whether it is the turn of the zoo with a number.
func (r *Rivals) Due(number int) bool {
	const stride = 53 // keeps neighbours from setting off on the same tick
	return (r.Now()+calendar.Tick(number)*stride)%(calendar.Tick(r.Rules.ThinkSeconds)*calendar.Second) == 0
}

// Play takes one turn. A zoo breeds, buys and adopts until it is crowded, and then sells and releases.
func (r *Rivals) Play(home world.Site, zoo Zoo) {
	crowded := len(zoo.Herd()) > r.herdSize(home)
	if !crowded && !zoo.Breeding() {
		if pairs := zoo.Herd().ReadyPairs(); len(pairs) > 0 {
			zoo.Breed(pairs[r.Rand.Intn(len(pairs))])
		}
	}
	switch {
	case !zoo.TruckParked():
	case crowded:
		r.sell(home, zoo)
	default:
		r.buy(home, zoo)
	}
}

// herdSize is how many animals a rival keeps. It grows with the seasons, so the race goes on.
func (r *Rivals) herdSize(home world.Site) int {
	seasons := (r.Now() - *r.Began) / r.Calendar.Season()
	return int(min(calendar.Tick(r.Rules.Animals)+seasons, calendar.Tick(r.Rules.MaxAnimals))) * home.Size
}

func (r *Rivals) buy(home world.Site, zoo Zoo) {
	var choices []func()
	for _, offer := range r.Market.Offers {
		if r.trades(home, offer.Site) && zoo.CanBuy(offer) && zoo.Herd().Count(offer.Animal.Species) < 2 {
			choices = append(choices, func() { zoo.Buy(offer.Animal.ID) })
		}
	}
	for _, v := range r.reserves(home, zoo) {
		for _, adoption := range v.Again {
			choices = append(choices, func() { zoo.Adopt(v.Landmark, adoption.Species) })
		}
	}
	if len(choices) > 0 {
		choices[r.Rand.Intn(len(choices))]()
	}
}

// sell parts with the cheaper of two animals, which keeps trucks on the roads and slowly improves
// the collection.
func (r *Rivals) sell(home world.Site, zoo Zoo) {
	var buyers []world.SiteIndex
	for _, site := range r.World.Sites() {
		if site.Type == world.City && r.trades(home, site.Index) {
			buyers = append(buyers, site.Index)
		}
	}
	if len(buyers) == 0 {
		return
	}
	herd := zoo.Herd()
	one, other := herd[r.Rand.Intn(len(herd))], herd[r.Rand.Intn(len(herd))]
	if r.Bestiary.Price(other) < r.Bestiary.Price(one) {
		one = other
	}
	var choices []func()
	for _, buyer := range buyers {
		choices = append(choices, func() { zoo.Sell(one.ID, buyer) })
	}
	for _, v := range r.reserves(home, zoo) {
		if one.Bred && v.Suits(r.Bestiary.Of(one)) {
			choices = append(choices, func() { zoo.Release(one.ID, v.Landmark) })
		}
	}
	choices[r.Rand.Intn(len(choices))]()
}

func (r *Rivals) reserves(home world.Site, zoo Zoo) (near []reserve.View) {
	for _, l := range r.World.Landmarks() {
		if !r.InReach(home, l.Cell) {
			continue
		}
		if v, ok := zoo.Reserve(l.ID); ok {
			near = append(near, v)
		}
	}
	return near
}

// InReach reports whether a rival would go as far as a cell.
func (r *Rivals) InReach(home world.Site, p world.Point) bool {
	return p.Distance(home.Gate) <= r.Rules.Reach
}

func (r *Rivals) trades(home world.Site, site world.SiteIndex) bool {
	return site != home.Index && r.InReach(home, r.Site(site).Gate)
}
