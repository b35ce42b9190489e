package panels

import (
	"strconv"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/ui"
	"zooroute/world"
)

// Land offers what can be done on an explored cell: send a truck, or pave its road.
type Land struct{ Cell world.Point }

// Build implements Panel.
func (p Land) Build(d *Desk) *ui.Node {
	w, trip := d.Game.World(), game.SendTruck{To: p.Cell}
	body := []*ui.Node{ui.Caption(d.coords(p.Cell)), d.quoteLine(trip)}
	if d.quoted {
		body = append(body,
			ui.Button("send", d.Text("land.send"), d.send(trip)).WithIcon("icons/truck").Kind(ui.Primary),
			ui.Caption(d.Text("land.send.detail")))
	}
	if stretch := w.Stretch(p.Cell); len(stretch) > 0 {
		detail := d.Text("land.pave.detail", lang.Count(len(stretch)), lang.Int("percent", int64(d.Game.Rules().World.Travel.PavedSpeed-1000)/10))
		body = append(body, d.purchase("pave", "icons/paving", d.Text("land.pave"), detail, d.Game.Rules().Map.PavingPrice, game.Pave{Cell: p.Cell}))
	}
	return d.side("land", "icons/compass", d.landName(p.Cell), body...)
}

// coords writes the numbers plainly: a thousands separator would read as a third coordinate.
func (d *Desk) coords(p world.Point) string {
	return d.Text("world.coords", lang.Str("x", strconv.Itoa(p.X)), lang.Str("y", strconv.Itoa(p.Y)))
}

func (d *Desk) landName(p world.Point) string {
	w := d.Game.World()
	switch {
	case w.TollPercent(p) > 0:
		return d.Text("land.toll")
	case w.Road(p) != world.NoRoad:
		return d.Named("road", w.Road(p).String())
	}
	return d.Named("biome", w.Biome(p).String())
}

// Expansion sells the next ring of the map.
type Expansion struct{}

// Build implements Panel.
func (Expansion) Build(d *Desk) *ui.Node {
	w := d.Game.World()
	side := func(r world.Rect) lang.Arg { return lang.Int("side", int64(r.Max.X-r.Min.X)) }
	offer := notice("icons/trophy", d.Text("expansion.done"))
	if price, ok := d.Game.RingPrice(); ok {
		offer = d.purchase("expand", "icons/map", d.Text("expansion.buy"), d.Text("expansion.detail", side(w.Ring(w.OpenRings()))), price, game.ExpandMap{})
	}
	return d.side("expansion", "icons/map", d.Named("zone", "map_expansion"),
		ui.Label(d.Text("expansion.now", side(w.OpenArea()))),
		ui.Bar(float64(w.OpenRings())/float64(w.Rings()), "ui_blue"),
		offer)
}
