package rivals_test

import (
	"fmt"
	"testing"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/rivals"
	"zooroute/game/market"
	"zooroute/game/reserve"
	"zooroute/world"
)

// zoo notes what it is told to do.
type zoo struct {
	herd keeper.Herd
	away bool
	did  []string
}

func (z *zoo) Herd() keeper.Herd              { return z.herd }
func (z *zoo) Breeding() bool                 { return false }
func (z *zoo) TruckParked() bool              { return !z.away }
func (z *zoo) CanBuy(offer market.Offer) bool { return offer.Price < 100 }
func (z *zoo) Breed(fauna.Pair)               { z.did = append(z.did, "breed") }
func (z *zoo) Buy(id fauna.AnimalID)          { z.did = append(z.did, fmt.Sprint("buy ", id)) }

func (z *zoo) Reserve(world.LandmarkID) (reserve.View, bool) { return reserve.View{}, false }
func (z *zoo) Adopt(world.LandmarkID, fauna.SpeciesID)       { z.did = append(z.did, "adopt") }
func (z *zoo) Release(fauna.AnimalID, world.LandmarkID)      { z.did = append(z.did, "release") }

func (z *zoo) Sell(_ fauna.AnimalID, buyer world.SiteIndex) {
	z.did = append(z.did, fmt.Sprint("sell to ", buyer))
}

func TestARivalBreedsAndBuysUntilCrowdedAndThenSells(t *testing.T) {
	r := rivals.Rivals{
		Env:   envtest.New(t, "HZC...C"),
		Rules: &rivals.Rules{Reach: 2, Animals: 2, MaxAnimals: 3}, Began: new(calendar.Tick),
		Market: &market.Market{Offers: []market.Offer{
			{Site: 2, Animal: envtest.Adult(11, "zebra")}, // it has two
			{Site: 2, Animal: envtest.Adult(12, "lion"), Price: 300},
			{Site: 3, Animal: envtest.Adult(13, "frog")}, // too far
			{Site: 2, Animal: envtest.Adult(14, "frog")},
		}},
	}
	play := func(z zoo) []string {
		r.Play(r.Site(1), &z)
		return z.did
	}
	three := keeper.Herd{envtest.Adult(1, "zebra"), envtest.Adult(2, "zebra"), envtest.Adult(3, "zebra")}
	envtest.Equal(t, "with a pair", play(zoo{herd: three[:2]}), []string{"breed", "buy 14"})
	envtest.Equal(t, "with its truck away", play(zoo{herd: three[:2], away: true}), []string{"breed"})
	envtest.Equal(t, "crowded", play(zoo{herd: three}), []string{"sell to 2"})
	*r.Tick = r.Calendar.Season()
	envtest.Equal(t, "a season later", play(zoo{herd: three}), []string{"breed", "buy 14"})
}
