package trade

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/rumour"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Land offers what can be done on an explored cell: send a truck, or pave its road.
type Land struct{ Cell world.Point }

// ID implements kit.Panel.
func (Land) ID() ui.ID { return "land" }

// Build lays the panel out.
func (p Land) Build(g *Group) *ui.Node {
	trip := game.SendTruck{To: p.Cell}
	return g.Side(p, "icons/compass", g.LandName(p.Cell),
		g.quoteLine(trip),
		g.sendButton(g.Text("land.send"), trip),
		ui.Caption(g.Text("land.send.detail")),
		g.Paving(p.Cell))
}

// Paving offers to pave the stretch of road through a cell. It is nil if there is none.
func (g *Group) Paving(cell world.Point) *ui.Node {
	stretch := g.Land.Stretch(cell)
	if len(stretch) == 0 {
		return nil
	}
	faster := lang.Int("percent", int64(g.Rules.World.Travel.PavedSpeed-1000)/10)
	return g.UpgradeCard(kit.Upgrade{
		ID: "pave", Icon: "icons/paving", Name: g.Text("land.pave"),
		Detail: g.Text("land.pave.detail", lang.Count(len(stretch)), faster),
		Price:  g.Rules.Map.PavingPrice, Command: game.Pave{Cell: cell},
	})
}

// LandName says what a cell is.
func (g *Group) LandName(p world.Point) string {
	switch {
	case g.Land.TollPercent(p) > 0:
		return g.Text("land.toll")
	case g.Land.Crossing(p) != world.NoCrossing:
		return g.Crossing(g.Land.Crossing(p))
	case g.Land.Road(p) != world.NoRoad:
		return g.Named("road", g.Land.Road(p).String())
	case g.Land.Falls(p):
		return g.Text("terrain.falls")
	case g.Land.Barrier(p) != world.NoBarrier:
		return g.Named("terrain", g.Land.Barrier(p).String())
	case g.Land.Cliff(p):
		return g.Text("terrain.cliff")
	}
	return g.Biome(g.Land.Biome(p))
}

// Expansion sells the next ring of the map.
type Expansion struct{}

// ID implements kit.Panel.
func (Expansion) ID() ui.ID { return "expansion" }

// Build lays the panel out.
func (p Expansion) Build(g *Group) *ui.Node {
	side := func(r world.Rect) lang.Arg { return lang.Int("side", int64(r.Max.X-r.Min.X)) }
	offer := kit.Remark("icons/trophy", g.Text("expansion.done"))
	if price, ok := g.Places.RingPrice(); ok {
		offer = g.UpgradeCard(kit.Upgrade{
			ID: "expand", Icon: "icons/map", Name: g.Text("expansion.buy"),
			Detail: g.Text("expansion.detail", side(g.Land.Ring(g.Land.OpenRings()))),
			Price:  price, Command: game.ExpandMap{},
		})
	}
	return g.Side(p, "icons/map", g.Named("zone", "map_expansion"),
		ui.Label(g.Text("expansion.now", side(g.Land.OpenArea()))),
		ui.Bar(float64(g.Land.OpenRings())/float64(g.Land.Rings()), "ui_blue"),
		offer, g.RingTerms())
}

// Rumour explains a pin in the fog.
type Rumour struct{ Rumour rumour.ID }

// ID implements kit.Panel.
func (Rumour) ID() ui.ID { return "rumour" }

// Build lays the panel out.
func (p Rumour) Build(g *Group) *ui.Node {
	var body []*ui.Node
	r, ok := g.Places.Rumour(p.Rumour)
	if ok {
		body = append(body, ui.Row(ui.Icon(words.RumourIcon(r), 64), ui.Label(g.Gossip(r)).Grow()).Gap(10))
	}
	trip := game.FollowRumour{Rumour: p.Rumour}
	if err := g.Commands.Precheck(trip); err != nil {
		body = append(body, kit.Remark("icons/info", g.Commands.Why(err)), g.roomFor(trip, r.Animal.Species))
	} else {
		body = append(body, g.quoteLine(trip), g.sendButton(g.Text("rumour.follow"), trip))
	}
	return g.Side(p, "icons/help", g.Text("rumour.title"), body...)
}
