// Package lines holds the panels of the lines and their goods, and follows the dragging of any route.
package lines

import (
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fleet"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/progression"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/world"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules   *game.Rules
	Land    *view.Land
	Network Network
	Supply  Supply
	Fleet   Fleet
	Trips   Trips
	Depot   kit.Panel
	FlyTo   func(world.Point)
	ShowMap func()

	preview preview
	drag    *drag
	places  placeMemory
}

// Network is the lines, and where they may call.
type Network interface {
	Lines() []view.Line
	Line(line.ID) view.Line
	Bus(line.ID) view.Bus
	NextLine() line.ID
	LineCard(line.ID) (line.Quote, bool)
	LineStops() []world.Point
	BeginLineQuote(game.RunLine) *game.LineQuoting
	RoundTo(...world.Point) game.RunLine
	Riders(city world.SiteIndex) int64
	Site(world.SiteIndex) world.Site
	Level() progression.Level
	Revision() int
}

// Supply is who makes the goods, and what the park gets and needs.
type Supply interface {
	GoodsAt(world.Point) line.Goods
	GoodsMadeAt(gate world.Point) []park.Good
	GoodsInUse(park.Good) int
	Makers(park.Good) []world.Site
	Shortage(park.KindID) (line.Shortage, bool)
	RoundFor(good park.Good, yard ...world.Point) (game.RunLine, bool)
}

// Fleet is the trucks, whose routes can be dragged too.
type Fleet interface {
	Trucks() []view.Truck
	Route(fleet.TruckID) []world.Point
	Steerable(fleet.TruckID) bool
	Waypoint(fleet.TruckID) fleet.Waypoint
	BeginQuote(game.Trip) *game.Quoting
	BeginSteering(game.SteerTruck) *game.Quoting
}

// Trips is the trip that some other panel proposes.
type Trips interface {
	Quote() (game.Quote, bool)
	Trip() game.Trip
	Steer(fleet.Waypoint)
}

// Update goes on with the one search that is wanted: a drag's, or else the open panel's.
func (g *Group) Update() {
	if g.Carrying() && g.gone(g.drag) {
		g.LetGo()
	}
	if g.drag != nil {
		g.drag.update(g.Now())
		return
	}
	g.preview.update(g)
}

// Offered reports whether the player has come far enough to hear of lines.
func (g *Group) Offered() bool {
	vehicles := g.Rules.Lines.Vehicles
	return len(g.Network.Lines()) > 0 || len(vehicles) > 0 && g.Network.Level().Number >= vehicles[0].Level
}

func (g *Group) home() world.Point { return g.Network.Site(world.Home).Gate }

// Place is somewhere that a line may call.
type Place struct {
	Cell  world.Point
	Goods []park.Good // none at a yard
	Icon  skin.Name
}

func (g *Group) place(cell world.Point) Place {
	p := Place{Cell: cell, Goods: g.Supply.GoodsMadeAt(cell), Icon: "icons/build"}
	if len(p.Goods) > 0 {
		p.Icon = words.GoodIcon(p.Goods[0])
	}
	return p
}

type placeMemory struct {
	places   []Place
	revision int
}

// Places lists the possible stops, the nearest towns first. Every frame may ask.
func (g *Group) Places() []Place {
	if m := &g.places; m.places == nil || m.revision != g.Network.Revision() {
		*m = placeMemory{[]Place{}, g.Network.Revision()}
		for _, cell := range g.Network.LineStops() {
			m.places = append(m.places, g.place(cell))
		}
	}
	return g.places.places
}

func (g *Group) stopName(cell world.Point) string {
	if site, ok := g.Land.SiteAt(cell); ok {
		return g.Network.Site(site).Name
	}
	return g.Text("line.yard")
}
