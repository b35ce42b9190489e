package content

import (
	"fmt"
	"slices"

	"zooroute/game/park"
	"zooroute/game/work"
)

func parseWorks(name string, text []byte) (rules work.Rules, err error) {
	if err := decodeOverDefaults(name, text, &rules); err != nil {
		return rules, err
	}
	r := &review{name: name, text: text}
	within(r, "level", rules.Level, 1, 1000)
	within(r, "at_once", rules.AtOnce, 1, 20)
	within(r, "rise_percent", rules.RisePercent, 0, 1000)
	r.workTerms("bridge", rules.Bridge)
	r.workTerms("tunnel", rules.Tunnel)
	r.workTerms("ferry", rules.Ferry)
	return rules, r.err()
}

func (r *review) workTerms(at string, terms work.Terms) {
	const mostHours, mostCoins = 10_000, 10_000_000
	within(r, at+".price", terms.Price, 0, mostCoins)
	within(r, at+".cell_price", terms.CellPrice, 0, mostCoins/100)
	within(r, at+".hours", terms.Hours, 1, mostHours)
	within(r, at+".cell_hours", terms.CellHours, 0, mostHours)
	if len(terms.Goods) == 0 {
		r.fail(at+".goods", "it must be built of something; list one or more of %v", park.Goods())
	}
	for i, good := range terms.Goods {
		at := fmt.Sprintf("%s.goods[%d]", at, i)
		if r.oneOf(at, "good", string(good), words(park.Goods())); slices.Index(terms.Goods, good) < i {
			r.fail(at, "%q is listed twice; remove one", good)
		}
	}
}
