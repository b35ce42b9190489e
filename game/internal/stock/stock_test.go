package stock_test

import (
	"slices"
	"testing"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/naming"
	"zooroute/game/internal/stock"
	"zooroute/game/market"
	"zooroute/game/request"
	"zooroute/world"
)

func TestShelvesNeverHoldWhatTheirSiteAsksFor(t *testing.T) {
	s := stock.Shelves{
		Env: envtest.New(t, "HCz"), Market: new(market.Market), Found: &discovery.Found{true, true, false},
		Rules:    &market.Rules{Stock: 9, RarityWeights: [][fauna.Legendary]int{{1, 1}}},
		Requests: &[]request.Request{{Site: 1, Species: "zebra"}},
	}
	sellers := func(species fauna.SpeciesID) map[world.SiteIndex]bool { return s.Sellers(s.World.Sites())[species] }
	s.Fill(new(naming.Namer))
	s.PutBack(market.Offer{Site: 1, Animal: envtest.Adult(1, "zebra")})
	envtest.Equal(t, "all and known", []int{len(s.Market.Offers), len(slices.Collect(s.Known))}, []int{18, 9})
	envtest.Equal(t, "zebra", sellers("zebra"), map[world.SiteIndex]bool{2: true})
	envtest.Equal(t, "otter", sellers("otter"), nil)
	(*s.Requests)[0].Species = "frog"
	s.Tidy()
	envtest.Equal(t, "frog", sellers("frog"), map[world.SiteIndex]bool{2: true})
	envtest.Equal(t, "fault", envtest.Fault(s.Env, s.Market.Validate), "")
	s.Market.Offers[0].Price = -1
	envtest.Equal(t, "a negative price", envtest.Fault(s.Env, s.Market.Validate), "offers[0].price")
}

func TestAGlutForgetsOnlyTheSaleThatWasCalledBack(t *testing.T) {
	var glut stock.Glut
	for i, until := range []calendar.Tick{10, 20, 30} {
		glut.Add(envtest.Adult(fauna.AnimalID(i+1), "lion"), 2, until)
	}
	glut.Expire(10)
	glut.Forget(envtest.Adult(1, "lion"))
	glut.Forget(envtest.Adult(2, "lion"))
	envtest.Equal(t, "glut", glut, stock.Glut{{Species: "lion", Until: 30, Animal: 3, Buyer: 2}})
}
