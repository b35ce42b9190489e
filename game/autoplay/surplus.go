package autoplay

import (
	"zooroute/game"
	"zooroute/game/surplus"
)

// givesStandingOrder leaves the surplus young to the keepers, once the game suggests it.
func (p *player) givesStandingOrder() bool {
	fate, due := p.SurplusFate()
	order := game.SetSurplus{Fate: surplus.Either, Keep: surplus.Finest}
	return p.breeds && due && fate == surplus.Keep && p.try(order)
}

// hasStandingOrder reports whether the keepers see to the surplus.
func (p *player) hasStandingOrder() bool {
	fate, _ := p.SurplusFate()
	return fate != surplus.Keep
}
