package panels

import (
	"strings"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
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
			members = append(members, d.Member(member, 64))
		}
		reward := d.Text("album.whole", lang.Str("rewards", d.Rewards(c.Rewards)))
		if next := c.Evaluation.Next; next != nil && next.Required > 0 {
			reward = d.Text("album.next", lang.Count(next.Required), lang.Str("rewards", d.Rewards(next.Rewards)))
		}
		cards = append(cards, ui.Card(d.CollectionHeader(c, "album."), ui.Wrap(members...).Gap(6), ui.Caption(reward)).Gap(6))
	}
	return d.sheet("album", "icons/album", d.Text("album.title"), 660, cards...)
}

// CollectionHeader is a set's name and how full it is.
func (d *Desk) CollectionHeader(c game.Collection, idPrefix ui.ID) *ui.Node {
	owned := d.Text("common.fraction", lang.Int("part", int64(c.Evaluation.OwnedCount)), lang.Int("whole", int64(c.Evaluation.Total)))
	return ui.Column(
		ui.Row(ui.Label(d.Named("set", c.Code)).Bold().OneLine(), ui.Spacer(), ui.Caption(owned).Bold().ID(idPrefix+ui.ID(c.Code)+".count")),
		ui.Bar(float64(c.Evaluation.Percent)/100, "ui_good").ID(idPrefix+ui.ID(c.Code)),
	).Gap(4)
}

// Member shows one member of a set, or its silhouette while it is missing.
func (d *Desk) Member(member string, size float64) *ui.Node {
	level := d.Game.Held(member)
	for b := world.Plain; b < world.BiomeCount; b++ {
		if game.BiomeMember(b) == member {
			tile := ui.Icon("icon_world_tile", size).Tint(play.BiomeColour(b)).Tip(d.Named("biome", b.String()))
			if level == 0 {
				return tile.Silhouette()
			}
			return tile
		}
	}
	species, _ := d.Game.Rules().Bestiary.Find(fauna.SpeciesID(member))
	if level > 0 {
		return d.Portrait(species.ID, fauna.Coat(level), size).Tip(d.Species(species.ID))
	}
	var lands []string
	for _, b := range species.Biomes {
		lands = append(lands, d.Named("biome", b.String()))
	}
	hint := d.Text("album.where", lang.Str("species", d.Species(species.ID)), lang.Str("biomes", strings.Join(lands, ", ")))
	return ui.Icon(actors.Portrait(species.ID), size).Silhouette().Tip(hint)
}
