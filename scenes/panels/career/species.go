package career

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// SpeciesPage is the album's page for one species.
type SpeciesPage struct{ Species fauna.SpeciesID }

// ID implements kit.Panel.
func (SpeciesPage) ID() ui.ID { return "species" }

// Build lays the panel out.
func (p SpeciesPage) Build(g *Group) *ui.Node {
	species, _ := g.Bestiary.Find(p.Species)
	var about, seller *ui.Node
	if key := lang.Key("fact." + p.Species); g.Has(key) {
		about = ui.Label(g.Text(key))
	}
	if offer, ok := g.Sellers.NearestSeller(p.Species); ok {
		label := g.Text("album.on_sale", lang.Str("site", g.SiteName(g.Estate.Site(offer.Site))))
		seller = ui.Button("species.visit", label, func() { g.Sellers.Visit(offer.Site) }).WithIcon("icons/truck")
	}
	kind := words.Joined(
		g.Named("rarity", fmt.Sprint(species.Rarity)), g.Habitat(species.Habitat),
		g.Named("family", string(species.Family)))
	return ui.Modal(ui.Window(p.ID(), "icons/paw", g.Species(p.Species), g.Opener(Album{}),
		p.coats(g),
		ui.Row(kit.Stars(species.Rarity), ui.Caption(kind).Grow()).Gap(6),
		about, kit.Remark("icons/compass", g.WhereToFind(species)), seller, g.Wilds.OnSpeciesPage(p.Species),
	).Width(440))
}

func (p SpeciesPage) coats(g *Group) *ui.Node {
	held := fauna.Coat(g.Sets.Held(string(p.Species)))
	var cards []*ui.Node
	for coat := fauna.CommonCoat; coat <= fauna.GoldenCoat; coat++ {
		portrait := g.Portrait(p.Species, coat, 96)
		if coat > held {
			portrait = ui.Icon(actors.Portrait(p.Species), 96).Silhouette()
		}
		card := ui.Card(portrait, ui.Caption(g.Coat(coat)).Centered())
		cards = append(cards, card.Pad(4).Gap(0).Align(ui.Middle).Grow())
	}
	return ui.Row(cards...).Gap(6)
}
