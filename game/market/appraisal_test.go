package market_test

import (
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/internal/gametest"
	"zooroute/world"
)

func TestABuyerPaysForItsTastesAndIsSoonSated(t *testing.T) {
	rules := gametest.Rules(t)
	lion := fauna.Animal{Species: "lion", Age: fauna.Adult, Coat: fauna.CommonCoat}
	plain := market.Buyer{Site: world.Site{Index: 3, Biome: world.Savanna}}
	fond := plain
	fond.Fond, fond.Crazed = "big_cats", true
	here, elsewhere := market.Sale{Species: "frog", Buyer: 3}, market.Sale{Species: "lion", Buyer: 4}
	for name, c := range map[string]struct {
		buyer  market.Buyer
		recent []market.Sale
		want   market.Appraisal
	}{
		"no taste":       {plain, nil, market.Appraisal{Price: 100}},
		"both tastes":    {fond, nil, market.Appraisal{Price: 145, Fond: 25, Crazed: 20}},
		"two sales here": {plain, []market.Sale{here, here}, market.Appraisal{Price: 64, Bought: 2, Sated: 36}},
		"one elsewhere":  {plain, []market.Sale{elsewhere}, market.Appraisal{Price: 80, Glut: 20}},
	} {
		if got := rules.Market.Appraise(&rules.Bestiary, lion, c.buyer, c.recent); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestNoTasteMakesBuyingToSellPay(t *testing.T) {
	rules := gametest.Rules(t)
	b := &rules.Bestiary
	for _, percent := range []int{rules.Market.FondPercent, 100} {
		rules.Market.FondPercent, rules.Market.CrazePercent = percent, percent
		for _, s := range b.Species {
			for coat := fauna.CommonCoat; coat <= fauna.GoldenCoat; coat++ {
				baby := fauna.Animal{Species: s.ID, Age: fauna.Baby, Coat: coat}
				grown := baby
				grown.Age = fauna.Adult
				bid := rules.Market.Appraise(b, grown, market.Buyer{Fond: s.Family, Crazed: true}, nil).Price
				if bid >= b.Price(baby) {
					t.Errorf("a %s bought for %d sells for %d", s.ID, b.Price(baby), bid)
				}
			}
		}
	}
}
