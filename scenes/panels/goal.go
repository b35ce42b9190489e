package panels

import (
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
		d.Open(Home{})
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

// visit flies to a site and opens its panel.
func (d *Desk) visit(site world.SiteIndex) {
	d.Stage.FlyTo(d.Game.Site(site).Gate)
	d.OpenSite(site)
}
