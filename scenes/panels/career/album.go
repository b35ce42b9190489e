package career

import (
	"cmp"
	"fmt"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/sets"
	"zooroute/ui"
	"zooroute/world"
)

// Album shows every collection.
type Album struct{}

// ID implements kit.Panel.
func (Album) ID() ui.ID { return "album" }

// Build lays the panel out.
func (p Album) Build(g *Group) *ui.Node {
	var cards []*ui.Node
	for _, c := range g.Sets.Collections() {
		var members []*ui.Node
		for _, member := range c.Members {
			icon := g.Member(member, 1, 45).ID(kit.IDOf("member."+c.Code, member))
			if species, ok := g.Bestiary.Find(fauna.SpeciesID(member)); ok {
				icon.OnClick(g.Opener(SpeciesPage{species.ID}))
			}
			members = append(members, icon)
		}
		lines := []*ui.Node{g.CollectionHeader(c, "album"), ui.Wrap(members...).Gap(3)}
		cards = append(cards, ui.Card(append(lines, g.tiers(c)...)...).Gap(3))
	}
	held, percent := g.Sets.SpeciesHeld(fauna.CommonCoat), g.Sets.AlbumPercent()
	summary := ui.Row(
		ui.Stat("icons/paw", g.Fraction(int64(held), int64(len(g.Bestiary.Species)))),
		ui.Bar(float64(percent)/100, "ui_gold").Grow(),
		ui.Label(g.Percent(percent)).Bold(),
	)
	return g.Book(p, "icons/album", g.Text("album.title"),
		summary.Gap(10), g.Wilds.InAlbum(), g.formerPark(), kit.Grid(cards...))
}

// formerPark leads to the park from before the last fresh start, if there was one.
func (g *Group) formerPark() *ui.Node {
	_, animals, kept := g.Record.FormerPark()
	if !kept {
		return nil
	}
	visit := ui.Button("album.former", g.Text("zoo.visit"), func() {
		g.Close()
		g.VisitFormerPark()
	})
	return kit.Entry(ui.Icon("icons/zoo", 40), visit.WithIcon("icons/eye"),
		ui.Label(g.Text("album.former")).Bold(), ui.Caption(g.Text("zoo.animals", lang.Count(len(animals)))))
}

// tiers lists a set's tiers, with the whole set before the first that asks for fine coats.
func (g *Group) tiers(c game.Collection) (lines []*ui.Node) {
	line := func(done bool, needs string, rewards []sets.Reward) *ui.Node {
		icon := ui.Icon("icons/gift", 18)
		if done {
			icon = ui.Icon("icons/check", 18).Tint("ui_good")
		}
		row := ui.Row(icon, ui.Caption(needs).Tone(ui.Normal).OneLine(), ui.Caption(g.Rewards(rewards)).Grow())
		return row.Gap(6).Align(ui.Start)
	}
	for _, tier := range c.Tiers {
		coat := min(max(tier.Level, 1), int(fauna.GoldenCoat))
		needs := g.Text(lang.Key(fmt.Sprint("album.tier.", coat)), lang.Count(cmp.Or(tier.Required, len(c.Members))))
		lines = append(lines, line(c.TierReachedOnce(tier.Code), needs, tier.Rewards))
	}
	whole := slices.IndexFunc(c.Tiers, func(t sets.Tier) bool { return t.Level > 1 })
	if whole < 0 {
		whole = len(lines)
	}
	return slices.Insert(lines, whole, line(c.CompletedOnce(), g.Text("album.whole"), c.Rewards))
}

// CollectionHeader is a set's name and how near its next stride is. Place tells its IDs from
// those of the same set elsewhere on the screen.
func (g *Group) CollectionHeader(c game.Collection, place string) *ui.Node {
	stride, id := g.Sets.Stride(c), kit.IDOf(place, c.Code)
	coat := min(fauna.Coat(stride.Level), fauna.GoldenCoat)
	owned := g.Fraction(int64(stride.Have), int64(stride.Need))
	if coat > fauna.CommonCoat {
		owned = g.Text(lang.Key(fmt.Sprint("album.stride.", int(coat))), lang.Str("fraction", owned))
	}
	colours := [...]skin.ColorName{
		fauna.CommonCoat: "ui_primary", fauna.RareCoat: "ui_blue", fauna.GoldenCoat: "ui_gold",
	}
	return ui.Column(
		ui.Row(ui.Label(g.Named("set", c.Code)).Bold().OneLine().Grow(), ui.Caption(owned).Bold().ID(id+".count")),
		ui.Bar(float64(stride.Percent())/100, colours[coat]).ID(id),
	).Gap(4)
}

// Member shows one member of a set, or its silhouette while it is not held at the level wanted.
func (g *Group) Member(member string, wanted int, size float64) *ui.Node {
	level := g.Sets.Held(member)
	for b := world.Plain; b < world.BiomeCount; b++ {
		switch {
		case game.BiomeMember(b) != member:
		case level == 0: // not a tile's silhouette, which would pass for sand
			return ui.Icon("icons/cloud", size*.72).Silhouette().Tip(g.Biome(b))
		default:
			return ui.Icon("icon_world_tile", size*.72).Tint(words.BiomeColour(b)).Tip(g.Biome(b))
		}
	}
	species, _ := g.Bestiary.Find(fauna.SpeciesID(member))
	name := g.Species(species.ID)
	if level >= wanted {
		return g.Portrait(species.ID, fauna.Coat(level), size).Tip(name)
	}
	return ui.Icon(actors.Portrait(species.ID), size).Silhouette().Tip(name + ". " + g.WhereToFind(species))
}
