package panels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/sets"
	"zooroute/ui"
	"zooroute/world"
)

// Album shows every collection.
type Album struct{}

// Build implements Panel.
func (Album) Build(d *Desk) *ui.Node {
	var cards []*ui.Node
	for _, c := range d.Game.Collections() {
		var members []*ui.Node
		for _, member := range c.Members {
			icon := d.Member(member, 1, 45).ID(ui.ID("member." + c.Code + "." + member))
			if species, ok := d.Game.Rules().Bestiary.Find(fauna.SpeciesID(member)); ok {
				icon.OnClick(func() { d.Open(SpeciesPage{species.ID}) })
			}
			members = append(members, icon)
		}
		lines := []*ui.Node{d.CollectionHeader(c, "album."), ui.Wrap(members...).Gap(3)}
		cards = append(cards, ui.Card(append(lines, d.steps(c)...)...).Gap(3))
	}
	summary := ui.Row(
		ui.Stat("icons/paw", d.Fraction(int64(d.Game.SpeciesHeld(fauna.CommonCoat)), int64(len(d.Game.Rules().Bestiary.Species)))),
		ui.Bar(float64(d.Game.AlbumPercent())/100, "ui_gold").Grow(),
		ui.Label(d.Text("common.percent", lang.Int("value", int64(d.Game.AlbumPercent())))).Bold(),
	).Gap(10)
	return d.book("album", "icons/album", d.Text("album.title"), summary, grid(cards...))
}

// steps lists a set's tiers, with the whole set before the first that asks for fine coats.
func (d *Desk) steps(c game.Collection) (lines []*ui.Node) {
	line := func(done bool, needs string, rewards []sets.Reward) *ui.Node {
		icon := ui.Icon("icons/gift", 18)
		if done {
			icon = ui.Icon("icons/check", 18).Tint("ui_good")
		}
		return ui.Row(icon, ui.Caption(needs).Tone(ui.Normal).OneLine(), ui.Caption(d.Rewards(rewards)).Grow()).Gap(6).Align(ui.Start)
	}
	for _, tier := range c.Tiers {
		count := lang.Count(cmp.Or(tier.Required, len(c.Members)))
		needs := d.Text(lang.Key(fmt.Sprint("album.tier.", min(max(tier.Level, 1), int(fauna.GoldenCoat)))), count)
		lines = append(lines, line(c.TierReachedOnce(tier.Code), needs, tier.Rewards))
	}
	whole := slices.IndexFunc(c.Tiers, func(t sets.Tier) bool { return t.Level > 1 })
	if whole < 0 {
		whole = len(lines)
	}
	return slices.Insert(lines, whole, line(c.CompletedOnce(), d.Text("album.whole"), c.Rewards))
}

// CollectionHeader is a set's name and how near its next stride is.
func (d *Desk) CollectionHeader(c game.Collection, idPrefix ui.ID) *ui.Node {
	stride := d.Game.Stride(c)
	coat := min(fauna.Coat(stride.Level), fauna.GoldenCoat)
	owned := d.Fraction(int64(stride.Have), int64(stride.Need))
	if coat > fauna.CommonCoat {
		owned = d.Text(lang.Key(fmt.Sprint("album.stride.", int(coat))), lang.Str("fraction", owned))
	}
	colour := [...]skin.ColorName{fauna.CommonCoat: "ui_primary", fauna.RareCoat: "ui_blue", fauna.GoldenCoat: "ui_gold"}[coat]
	return ui.Column(
		ui.Row(ui.Label(d.Named("set", c.Code)).Bold().OneLine().Grow(), ui.Caption(owned).Bold().ID(idPrefix+ui.ID(c.Code)+".count")),
		ui.Bar(float64(stride.Percent())/100, colour).ID(idPrefix+ui.ID(c.Code)),
	).Gap(4)
}

// Member shows one member of a set, or its silhouette while it is not held at the level wanted.
func (d *Desk) Member(member string, wanted int, size float64) *ui.Node {
	level := d.Game.Held(member)
	for b := world.Plain; b < world.BiomeCount; b++ {
		if game.BiomeMember(b) == member {
			tile := ui.Icon("icon_world_tile", size*.72).Tint(play.BiomeColour(b)).Tip(d.Named("biome", b.String()))
			if level == 0 { // not a silhouette, which would pass for sand
				return ui.Icon("icons/cloud", size*.72).Silhouette().Tip(d.Named("biome", b.String()))
			}
			return tile
		}
	}
	species, _ := d.Game.Rules().Bestiary.Find(fauna.SpeciesID(member))
	if level >= wanted {
		return d.Portrait(species.ID, fauna.Coat(level), size).Tip(d.Species(species.ID))
	}
	return ui.Icon(actors.Portrait(species.ID), size).Silhouette().Tip(d.Species(species.ID) + ". " + d.whereToFind(species))
}

func (d *Desk) whereToFind(species fauna.Species) string {
	if species.ByRequest {
		return d.Text("album.by_request")
	}
	var lands []string
	for _, b := range species.Biomes {
		lands = append(lands, d.Named("biome", b.String()))
	}
	return d.Text("album.where", lang.Str("biomes", strings.Join(lands, ", ")))
}

// SpeciesPage is the album's page for one species.
type SpeciesPage struct{ Species fauna.SpeciesID }

// Build implements Panel.
func (p SpeciesPage) Build(d *Desk) *ui.Node {
	species, _ := d.Game.Rules().Bestiary.Find(p.Species)
	held := fauna.Coat(d.Game.Held(string(p.Species)))
	var coats []*ui.Node
	for coat := fauna.CommonCoat; coat <= fauna.GoldenCoat; coat++ {
		portrait := d.Portrait(p.Species, coat, 96)
		if coat > held {
			portrait = ui.Icon(actors.Portrait(p.Species), 96).Silhouette()
		}
		coats = append(coats, ui.Card(portrait, ui.Caption(d.coatName(coat)).Centered()).Pad(4).Gap(0).Align(ui.Middle).Grow())
	}
	var about, seller *ui.Node
	if key := lang.Key("fact." + p.Species); d.Has(key) {
		about = ui.Label(d.Text(key))
	}
	offers := d.Game.Offers()
	if i := slices.IndexFunc(offers, func(o market.Offer) bool { return o.Animal.Species == p.Species }); i >= 0 {
		label := d.Text("album.on_sale", lang.Str("site", d.SiteName(d.Game.Site(offers[i].Site))))
		seller = ui.Button("species.visit", label, func() { d.visit(offers[i].Site) }).WithIcon("icons/truck")
	}
	kind := d.Named("rarity", fmt.Sprint(species.Rarity)) + " · " + d.Named("habitat", string(species.Habitat)) + " · " + d.Named("family", string(species.Family))
	return ui.Modal(ui.Window("species", "icons/paw", d.Species(p.Species), func() { d.Open(Album{}) },
		ui.Row(coats...).Gap(6),
		ui.Row(stars(species.Rarity), ui.Caption(kind).Grow()).Gap(6),
		about, notice("icons/compass", d.whereToFind(species)), seller,
	).Width(440))
}
