package panels

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/world"
)

// Tip is what a tooltip says about a cell.
type Tip struct {
	Icon          skin.Name
	Title, Coords string
	About         string
	Offers        []skin.Name // portraits
	Facts         []Fact
}

// Fact is one line of a tooltip.
type Fact struct {
	Icon         skin.Name
	Label, Value string
}

// TipFor describes a cell: its type, and with detail all its figures. Fog keeps all but the coordinates.
func (d *Desk) TipFor(p world.Point, detail bool) Tip {
	w := d.Game.World()
	tip := Tip{Coords: d.coords(p)}
	if !w.Explored(p) {
		return tip
	}
	tip.Title = d.landName(p)
	if counter := w.CounterAt(p); counter != world.NoCounter {
		tip.Icon, tip.Title = play.CounterIcon(counter), d.Named("counter", counter.String())
		tip.About = d.Text("counter.total", lang.Count(d.Game.Count(counter)))
	} else if zone := w.ZoneAt(p); zone != world.NoZone {
		tip.Title, tip.About = d.Named("zone", zone.String()), d.Named("zone.about", zone.String())
	} else if i, ok := w.SiteAt(p); ok {
		site := d.Game.Site(i)
		tip.Icon, tip.Title, tip.About = play.SiteIcon(site.Type), d.SiteName(site), d.describe(site)
		for _, offer := range d.Game.OffersAt(i) {
			tip.Offers = append(tip.Offers, actors.Likeness(offer.Animal))
		}
	}
	if detail {
		tip.Facts = d.facts(p)
	}
	return tip
}

func (d *Desk) facts(p world.Point) []Fact {
	w := d.Game.World()
	travel := d.Text("tip.impassable")
	if cost, ok := w.TravelCost(p); ok {
		travel = "× " + d.Decimal(int64(cost), 2)
	}
	weather := w.Weather(p)
	facts := []Fact{
		{"icons/map", d.Text("tip.biome"), d.Named("biome", w.Biome(p).String())},
		{"icons/clock", d.Text("tip.cost"), travel},
		{WeatherIcon(weather), d.Text("tip.weather"), d.Named("weather", weather.String())},
	}
	if w.Biome(p) == world.Ocean {
		return facts
	}
	return append(facts,
		Fact{"icons/traffic", d.Text("tip.traffic"), d.Text("tip.trucks", lang.Count(w.Traffic(p)))},
		Fact{"icons/toll", d.Text("tip.toll"), d.Text("common.percent", lang.Int("value", int64(w.TollPercent(p))))},
		Fact{"icons/visitors", d.Text("tip.passage"), d.Fraction(int64(w.Passage(p)), 100)},
		Fact{"icons/coin", d.Text("tip.land"), d.Text("tip.land.value", lang.Int("price", int64(w.LandPrice(p))))},
	)
}

// WeatherIcon is the icon of a weather.
func WeatherIcon(w world.Weather) skin.Name {
	return [...]skin.Name{world.Clear: "icons/sun", world.Cloudy: "icons/cloud", world.Rain: "icons/rain", world.Storm: "icons/storm"}[w]
}

// Node lays the tooltip out.
func (t Tip) Node() *ui.Node {
	var title, about, offers *ui.Node
	if t.Title != "" {
		title = ui.Label(t.Title).Bold()
	}
	if t.Icon != "" {
		title = ui.Row(ui.Icon(t.Icon, 22), title).Gap(6)
	}
	if t.About != "" {
		about = ui.Caption(t.About).Tone(ui.Normal)
	}
	if len(t.Offers) > 0 {
		var portraits []*ui.Node
		for _, name := range t.Offers {
			portraits = append(portraits, ui.Icon(name, 36))
		}
		offers = ui.Wrap(portraits...).Gap(2)
	}
	lines := []*ui.Node{title, ui.Caption(t.Coords), about, offers}
	for i, f := range t.Facts {
		if i == 0 {
			lines = append(lines, ui.Divider())
		}
		lines = append(lines, fact(f.Icon, f.Label, f.Value).MinWidth(200))
	}
	return ui.Panel(lines...).Gap(3).PadXY(12, 9).MaxWidth(250).ID("tooltip")
}

// TruckTip puts a truck at the head of its cell's tooltip.
func (d *Desk) TruckTip(t *game.Truck, cell Tip) Tip {
	cell.Icon, cell.Title, cell.About = "icons/truck", d.Text("truck.name", lang.Int("truck", int64(t.ID))), d.TruckStatus(t)
	return cell
}
