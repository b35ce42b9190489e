package trade

import (
	"cmp"
	"slices"

	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// Counter lists the sites that a signboard counts, the nearest first.
type Counter struct{ Counter world.Counter }

// CounterPanel is what a signboard opens.
func CounterPanel(c world.Counter) kit.Panel {
	switch c {
	case world.AnimalsForSale:
		return Market{}
	case world.BabiesForSale:
		return Market{Filter: Filter{Qualities: Baby}}
	}
	return Counter{c}
}

// ID implements kit.Panel.
func (Counter) ID() ui.ID { return "counter" }

// Build lays the panel out.
func (p Counter) Build(g *Group) *ui.Node {
	const rowHeight = 82
	_, sites := g.Places.Counted(p.Counter)
	home := g.Places.Site(world.Home).Gate
	slices.SortStableFunc(sites, func(a, b world.Site) int {
		return cmp.Compare(a.Gate.Distance(home), b.Gate.Distance(home))
	})
	body := ui.List(kit.IDOf("counter.sites", p.Counter.String()), len(sites), rowHeight, func(i int) *ui.Node {
		site := sites[i]
		visit := ui.Button(kit.IDOf("visit", site.Index), g.Text("counter.visit"), func() { g.Visit(site.Index) })
		return kit.Entry(ui.Icon(words.SiteIcon(site.Type), 40), visit.Kind(ui.Secondary),
			ui.Label(g.SiteName(site)).Bold().OneLine(), g.glance(site),
		).Justify(ui.Middle).PadXY(10, 2).Margin(3, 0, 3, 0)
	})
	if len(sites) == 0 {
		body = kit.Remark("icons/compass", g.Text("counter.none"))
	}
	return g.Side(p, words.CounterIcon(p.Counter), g.Named("counter", p.Counter.String()), body)
}

// glance tells one site from the next. Labs differ only by their babies.
func (g *Group) glance(site world.Site) *ui.Node {
	const most = 5 // that fit beside the button on a phone
	offers := g.Stock.OffersAt(site.Index)
	if site.Type != world.Lab || len(offers) == 0 {
		return ui.Caption(g.Describe(site))
	}
	var babies []*ui.Node
	for _, offer := range offers[:min(len(offers), most)] {
		babies = append(babies, g.Likeness(offer.Animal, 32).Tip(g.Species(offer.Animal.Species)))
	}
	return ui.Row(babies...).Gap(2)
}
