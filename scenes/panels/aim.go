package panels

import (
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/scenes/panels/aiming"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/wilds"
	"zooroute/scenes/panels/zoo"
	"zooroute/world"
)

// pursueStep takes the player to where a step of a plan is done, or can be watched.
func (p *Panels) pursueStep(s aim.Step) {
	colour, _ := s.Fruit.Colour()
	switch s.Kind {
	case aim.Buy:
		p.Stage.FlyTo(p.play.Game.Site(s.Site).Gate)
		p.Trade.OpenSite(s.Site)
	case aim.Adopt, aim.Sight:
		if s.Kind == aim.Adopt && p.play.Game.NeedsPermit(s.Animal.Species) {
			p.Open(wilds.Protected{Reserve: s.Reserve, Species: s.Animal.Species})
			return
		}
		p.Wilds.Visit(wilds.Card{Landmark: s.Reserve, Page: wilds.GuidePage, Resident: s.Animal.Species})
	case aim.Clear, aim.Visit, aim.Pick, aim.Search, aim.AwaitOffer:
		p.Wilds.Visit(wilds.Card{Landmark: s.Reserve})
	case aim.Release:
		if p.Wilds.Visit(wilds.Card{Landmark: s.Reserve, Page: wilds.GrowthPage}); !s.UnderWay {
			p.Open(wilds.Releases{Reserve: s.Reserve})
		}
	case aim.Permit:
		p.Open(wilds.Protected{})
	case aim.Parade:
		p.ShowFairground()
	case aim.Expand:
		p.Stage.FlyTo(p.play.Game.Land().ZoneCell(world.MapExpansion))
		p.Open(trade.Expansion{})
	case aim.Plant, aim.AwaitFruit:
		p.Zoo.ShowBush(colour)
	case aim.Level:
		p.Open(career.Office{})
	case aim.MakeRoom:
		p.Stage.ShowZoo()
		p.Open(zoo.Arrange{Habitat: p.Bestiary.Of(s.Animal).Habitat})
	case aim.Please, aim.AwaitGrowth:
		p.Stage.ShowZoo()
		p.Stage.FollowAnimal(s.Animal.ID)
		p.Open(zoo.Animal{Animal: s.Animal.ID})
	case aim.AwaitArrival:
		p.Open(trade.Depot{})
	case aim.Breed:
		c, _ := p.play.Game.CommandFor(s)
		breed, _ := c.(game.Breed) // none while the pair is in the nursery
		p.Open(zoo.Pairing(breed))
	case aim.AwaitNursery, aim.Vacate:
		p.Open(zoo.Nursery{})
	default: // only the calendar can help
		a, _ := p.play.Game.Aim()
		p.Open(aiming.Plan{Aim: a})
	}
}
