package panels

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	deeds "zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/game/market"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/aiming"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/wilds"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/view"
)

// PursueGoal takes the player to where a goal can be reached.
func (p *Panels) PursueGoal(next goal.Goal) {
	if next.Measure == goal.Measure(deeds.LineOpened) {
		p.Lines.Suggest()
		return
	}
	if p.takesPermits(next) {
		p.Open(wilds.Protected{})
		return
	}
	if target, ok := p.coatFor(next.Measure); ok {
		p.Open(aiming.Plan{Aim: target})
		return
	}
	hint := p.play.Game.HintFor(next)
	if hint.Place == goal.AtSeller && next.Measure != goal.Measure(deeds.OrderPlaced) && p.sellsNewSpecies() {
		p.Open(trade.Market{Filter: trade.Filter{Qualities: trade.NewToAlbum}})
		return
	}
	p.follow(hint, next)
}

// sellsNewSpecies reports whether the market has some. It shows them better than a site, which leads with requests.
func (p *Panels) sellsNewSpecies() bool {
	g := p.play.Game
	return slices.ContainsFunc(g.Offers(), func(o market.Offer) bool { return g.Held(string(o.Animal.Species)) == 0 })
}

// takesPermits reports whether a goal is best pursued among the protected species.
func (p *Panels) takesPermits(next goal.Goal) bool {
	protects := func(v reserve.View) bool { return len(v.ByPermit) > 0 }
	forSpecies := next.Measure == goal.Species && next.Place != goal.AtSeller
	return next.Measure == goal.Permits || forSpecies && slices.ContainsFunc(p.play.Game.Reserves(), protects)
}

// follow goes to where a hint points, and opens what serves a goal there.
func (p *Panels) follow(hint game.Hint, next goal.Goal) {
	if hint.OnMap {
		p.Stage.FlyTo(hint.Cell)
	}
	switch hint.Place {
	case goal.AtSeller, goal.AtLab:
		p.Trade.OpenSite(hint.Site)
	case goal.AtReserve:
		landmark, _ := p.play.Game.Land().LandmarkAt(hint.Cell)
		card := wilds.Card{Landmark: landmark.ID}
		switch next.Measure {
		case goal.Measure(deeds.AnimalReleased), goal.Measure(deeds.ReserveGrew), goal.GrownReserves:
			card.Page = wilds.GrowthPage
		}
		p.Open(card)
	case goal.AtFair:
		p.ShowFairground()
	case goal.InWorks:
		p.Stage.ShowMap()
		p.Works.Pursue()
	case goal.InZoo:
		p.Stage.ShowZoo()
		p.pursueInZoo(next.Measure)
	default:
		p.Open(map[goal.Place]kit.Panel{
			goal.AtRumour:    trade.Rumour{Rumour: hint.Rumour},
			goal.AtRoad:      trade.Land{Cell: hint.Cell},
			goal.AtDepot:     trade.Depot{},
			goal.AtExpansion: trade.Expansion{},
			goal.InRequests:  waiting.List{Towns: true},
			goal.InNursery:   zoo.Nursery{},
			goal.InAlbum:     album.Book{Chapter: album.NearlyDone},
			goal.InCareer:    career.Office{},
			goal.InReset:     career.Office{Page: career.FreshStartPage},
		}[hint.Place])
	}
}

// pursueInZoo opens the tool or the panel with which something is done.
func (p *Panels) pursueInZoo(measure goal.Measure) {
	switch verb, animals := deeds.Verb(measure), p.play.Game.Animals(); {
	case verb == deeds.AnimalPetted && len(animals) > 0:
		p.Open(zoo.Animal{Animal: animals[len(animals)-1].ID})
	case verb == deeds.AnimalSold:
		p.Open(trade.Depot{})
	case verb == deeds.PenDrawn:
		p.Zoo.StartPen()
	case verb == deeds.PathLaid:
		p.Zoo.StartPath()
	case verb == deeds.HeartWon, verb == deeds.LikeMet, measure == goal.Hearts:
		p.Zoo.StartHeart()
	case measure == goal.Plots:
		p.Zoo.StartLand()
	case measure == goal.Favourites:
		p.pursueFavourite()
	case measure == goal.Bushes:
		p.pursueBush()
	case measure == goal.Stars:
		p.Open(zoo.Rating{})
	case verb == deeds.EnclosureBuilt:
		p.Open(zoo.Arrange{})
	case verb == deeds.ShopBuilt:
		p.Open(zoo.Arrange{Shop: true})
	default:
		p.Open(zoo.Home{})
	}
}

// GoalProgress says how near a goal is, in what the player must gather for it. It is empty for a single deed.
func (p *Panels) GoalProgress(now game.Goal) string {
	g := p.play.Game
	switch price, _ := g.RingPrice(); {
	case now.Measure == goal.Level:
		if needed, ok := p.experienceFor(int(now.Target)); ok {
			return p.Text("hud.goal.experience", lang.Int("points", needed-g.Level().Experience))
		}
	case now.Measure == goal.Measure(deeds.MapExpanded) && now.Target == 1 && g.Coins() < price:
		return p.Fraction(int64(g.Coins()), int64(price))
	}
	if now.Target == 1 {
		return ""
	}
	return p.Fraction(now.Progress, now.Target)
}

func (p *Panels) experienceFor(level int) (int64, bool) {
	track, _ := p.play.Game.Rules().Tracks.Track(deeds.PlayerTrack) // the data is refused without it
	start, err := track.Curve.Start(level)
	return start, err == nil
}

// GoalUnderWay reports whether a truck's errand will reach the goal, so that the player need only wait.
func (p *Panels) GoalUnderWay(now game.Goal) bool {
	g := p.play.Game
	return now.Target-now.Progress == 1 && slices.ContainsFunc(g.Orders(), func(o view.Order) bool {
		switch deeds.Verb(now.Measure) {
		case deeds.RumourFollowed:
			return o.Kind == game.Scout
		case deeds.RequestFilled:
			return o.Kind == game.Fulfil
		case deeds.ExpeditionMade:
			return o.Kind == game.Visit && o.Visit.Await == "" || o.Visit.Done
		case deeds.AnimalAdopted:
			return o.Visit.Adoption.Species != ""
		case deeds.AnimalReleased:
			return o.Kind == game.SetFree
		case deeds.ChapterEnded:
			return o.Kind == game.Present
		case deeds.AnimalSold:
			return o.Kind == game.Sell
		}
		return now.Measure == goal.Species && o.Brings() && g.Held(string(o.Animal.Species)) == 0
	})
}
