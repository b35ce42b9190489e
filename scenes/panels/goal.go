package panels

import (
	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/world"
)

// PursueGoal takes the player to where the present goal can be reached.
func (d *Desk) PursueGoal() {
	hint := d.Game.Hint()
	if hint.OnMap {
		d.Stage.FlyTo(hint.Cell)
	}
	switch hint.Place {
	case goal.AtSeller, goal.AtLab:
		d.OpenSite(hint.Site)
	case goal.AtRumour:
		d.Open(Rumour{hint.Rumour})
	case goal.AtRoad:
		d.Open(Land{hint.Cell})
	case goal.AtDepot:
		d.Open(Depot{})
	case goal.AtExpansion:
		d.Open(Expansion{})
	case goal.InZoo:
		d.Stage.ShowZoo()
		d.Open(d.zooPanelFor(career.Verb(d.Game.Goal().Measure)))
	case goal.InNursery:
		d.Open(Nursery{})
	case goal.InRequests:
		d.Open(Requests{})
	case goal.InAlbum:
		d.Open(Album{})
	case goal.InCareer:
		d.Open(Office{})
	case goal.InReset:
		d.Open(Office{Page: FreshStartPage})
	}
}

// zooPanelFor is where in the zoo something is done.
func (d *Desk) zooPanelFor(verb career.Verb) Panel {
	switch animals := d.Game.Player().Animals; {
	case verb == career.AnimalPetted && len(animals) > 0:
		return Animal{ID: animals[len(animals)-1].ID}
	case verb == career.EnclosureBuilt:
		return EnclosurePlot{}
	case verb == career.ShopBuilt:
		return ShopPlot{}
	}
	return Home{}
}

// GoalUnderWay reports whether a truck's errand will reach the goal, so that the player need only wait.
func (d *Desk) GoalUnderWay() bool {
	now := d.Game.Goal()
	return now.Target-now.Progress == 1 && d.awaits(func(o game.Order) bool {
		switch career.Verb(now.Measure) {
		case career.RumourFollowed:
			return o.Kind == game.Scout
		case career.RequestFilled:
			return o.Kind == game.Fulfil
		}
		return now.Measure == goal.Species && o.Animal.Species != "" && d.Game.Held(string(o.Animal.Species)) == 0
	})
}

// visit flies to a site and opens its panel.
func (d *Desk) visit(site world.SiteIndex) {
	d.Stage.FlyTo(d.Game.Site(site).Gate)
	d.OpenSite(site)
}
