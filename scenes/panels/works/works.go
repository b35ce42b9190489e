// Package works holds the panels of crossings: the tool that sites a work, a work's card, and a crossing's.
package works

import (
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules  *game.Rules
	Land   *view.Land
	Estate Estate
	Lines  Lines
	Ghost  *Ghost
	FlyTo  func(world.Point)
	// Drive is the panel that sends a truck to a cell.
	Drive func(world.Point) kit.Panel
}

// Estate is the player's works, and where more could go.
type Estate interface {
	Site(world.SiteIndex) world.Site
	WorksOpen() bool
	DrivingTime(world.Cost) calendar.Tick
	Works() []work.Work
	WorkOn(world.Point) (work.Work, bool)
	WorkBeside(world.Span) (game.BeginWork, bool)
	WorkGoods(world.Span) []park.Good
	WorkSupply(work.Work) (line.ID, bool)
	DraftWork(game.BeginWork) (work.Work, error)
}

// Lines is what brings a work its good.
type Lines interface {
	BusPrice(line.ID) ledger.Coins
	RoundFor(good park.Good, yard ...world.Point) (game.RunLine, bool)
}

// PanelAt is the card of the work or the crossing at a cell, or nil.
func (g *Group) PanelAt(cell world.Point) kit.Panel {
	if w, ok := g.Estate.WorkOn(cell); ok {
		return Card{Span: w.Span}
	}
	if span, ok := g.Land.SpanOver(cell); ok {
		return Card{Span: span}
	}
	return nil
}

// placeName names the site or the reserve that a trip leads to.
func (g *Group) placeName(cell world.Point) string {
	if landmark, ok := g.Land.LandmarkAt(cell); ok {
		return g.Landmark(landmark.ID)
	}
	site, _ := g.Land.SiteAt(cell)
	return g.SiteName(g.Estate.Site(site))
}

// Button opens the tool. It is nil until the player has the level.
func (g *Group) Button() *ui.Node {
	type state struct{ open, showing bool }
	now := func() state {
		_, showing := g.Showing().(Tool)
		return state{g.Estate.WorksOpen(), showing}
	}
	return ui.Watch(now, func(now state) *ui.Node {
		if !now.open {
			return nil
		}
		press := g.Opener(Tool{})
		if now.showing {
			press = g.Close
		}
		button := ui.Button("tool.works", g.Text("works.title"), press).WithIcon("icons/works")
		return button.Kind(ui.Secondary).Selected(now.showing).Tip(g.Text("works.tip"))
	})
}

func (g *Group) placeIcon(cell world.Point) skin.Name {
	if site, ok := g.Land.SiteAt(cell); ok {
		return words.SiteIcon(g.Estate.Site(site).Type)
	}
	return "icons/paw"
}
