package career

import (
	"cmp"
	"fmt"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// freshStart is the fresh start as chosen so far.
type freshStart struct {
	game.Reset
	confirming bool
}

func (f freshStart) opener(g *Group) func() { return g.Opener(Office{FreshStartPage, f}) }

func (f freshStart) page(g *Group) []*ui.Node {
	offer := g.Record.ResetOffer()
	list := func(icon skin.Name, title lang.Key) *ui.Node {
		heading := ui.Row(ui.Icon(icon, 32), ui.Heading(g.Text(title))).Gap(8)
		return ui.Card(heading, ui.Label(g.Text(title+".list"))).Width(340).Grow()
	}
	page := []*ui.Node{ui.Wrap(list("icons/road", "reset.stays"), list("icons/spring", "reset.goes")).Gap(8)}
	if !offer.Ready() {
		return append(page, f.notYet(g, offer)...)
	}
	f, pair := f.completed(g, offer)
	if f.confirming {
		return append(page, f.confirmation(g, pair))
	}
	next := f
	next.confirming = true
	return []*ui.Node{
		ui.Heading(g.Text("reset.perk")), f.perkChoices(g, offer.Perks),
		ui.Heading(g.Text("reset.pair")), f.pairChoices(g, offer.Pairs, pair),
		ui.Button("reset", g.Text("reset.go"), next.opener(g)).WithIcon("icons/spring"),
	}
}

func (f freshStart) notYet(g *Group, offer game.ResetOffer) []*ui.Node {
	var locked *ui.Node
	if !g.Record.Unlocked(game.FeatureReset) {
		locked = g.Locked(g.Rules.Unlocks[game.FeatureReset])
	}
	return []*ui.Node{
		locked,
		ui.Bar(float64(offer.Earned)/float64(max(offer.Needed, 1)), "ui_gold"),
		ui.Caption(g.Text("reset.progress", lang.Int("earned", offer.Earned), lang.Int("needed", offer.Needed))),
		ui.Heading(g.Text("reset.perk.later")), f.perkChoices(g, offer.Perks),
	}
}

// completed suggests whatever is not chosen yet. If the pair that was chosen has gone, the
// player must choose again before confirming.
func (f freshStart) completed(g *Group, offer game.ResetOffer) (_ freshStart, pair fauna.Pair) {
	if !slices.ContainsFunc(offer.Perks, func(perk boost.Perk) bool { return perk.ID == f.Perk }) {
		f.Perk = offer.Perks[0].ID
	}
	for _, a := range g.Estate.Animals() {
		switch a.ID {
		case f.Mother:
			pair.Female = a
		case f.Father:
			pair.Male = a
		}
	}
	if fauna.Mates(pair.Female, pair.Male) {
		return f, pair
	}
	pair = fauna.Pair{}
	if len(offer.Pairs) > 0 { // the most precious, since a hurried player keeps that one
		pair = slices.MinFunc(offer.Pairs, g.dearer)
	}
	f.confirming = f.confirming && f.Mother == pair.Female.ID
	return f.keeping(pair), pair
}

func (g *Group) dearer(a, b fauna.Pair) int {
	price := g.Bestiary.Price
	return cmp.Compare(price(b.Female)+price(b.Male), price(a.Female)+price(a.Male))
}

func (f freshStart) keeping(pair fauna.Pair) freshStart {
	f.Mother, f.Father = pair.Female.ID, pair.Male.ID
	return f
}

func choice(card *ui.Node, id ui.ID, chosen bool, onClick func()) *ui.Node {
	if chosen {
		card.Fill("ui_gold")
	}
	return card.ID(id).OnClick(onClick)
}

func (f freshStart) perkChoices(g *Group, perks []boost.Perk) *ui.Node {
	var cards []*ui.Node
	for _, perk := range perks {
		next := f
		next.Perk = perk.ID
		card := ui.Card(
			ui.Icon(words.BoostIcon(perk.Kind), 44),
			ui.Label(g.Named("perk", string(perk.ID))).Bold().Centered(),
			ui.Caption(g.Boost(perk.Kind, perk.Amount)).Tone(ui.Normal).Centered(),
		).Gap(2).Align(ui.Middle).Width(260).Grow()
		cards = append(cards, choice(card, kit.IDOf("perk", perk.ID), perk.ID == f.Perk, next.opener(g)))
	}
	return ui.Wrap(cards...).Gap(8)
}

// pairChoices offers each species that has a pair, then every animal of the one chosen.
func (f freshStart) pairChoices(g *Group, finest []fauna.Pair, kept fauna.Pair) *ui.Node {
	if len(finest) == 0 {
		return kit.Remark("icons/heart", g.Text("reset.pair.none"))
	}
	var species []*ui.Node
	for _, pair := range slices.SortedStableFunc(slices.Values(finest), g.dearer) {
		id := pair.Female.Species
		card := ui.Card(
			ui.Row(g.Likeness(pair.Female, 48), g.Likeness(pair.Male, 48)).Gap(0),
			ui.Caption(g.Species(id)).Tone(ui.Normal).OneLine(),
		).Gap(2).Align(ui.Middle).Pad(4)
		chosen := id == kept.Female.Species
		species = append(species, choice(card, kit.IDOf("pair", id), chosen, f.keeping(pair).opener(g)))
	}
	var mothers, fathers []*ui.Node
	for _, a := range g.Estate.Animals() {
		if a.Species != kept.Female.Species {
			continue
		}
		pair, side := fauna.Pair{Female: a, Male: kept.Male}, &mothers
		if a.Sex == fauna.Male {
			pair, side = fauna.Pair{Female: kept.Female, Male: a}, &fathers
		}
		card := g.OwnAnimal(a, nil).PadXY(10, 4)
		*side = append(*side, choice(card, kit.IDOf("keep", a.ID), pair == kept, f.keeping(pair).opener(g)))
	}
	parents := kit.Grid(ui.Column(mothers...).Gap(4), ui.Column(fathers...).Gap(4))
	return ui.Column(ui.Wrap(species...).Gap(6), parents).Gap(10)
}

func (f freshStart) confirmation(g *Group, pair fauna.Pair) *ui.Node {
	kept, leaving := g.Species(g.Rules.Start.Pair), len(g.Estate.Animals())
	for _, order := range g.Estate.Orders() {
		if order.Animal.ID != 0 && order.Kind != game.Scout {
			leaving++
		}
	}
	var couple *ui.Node
	if f.Mother != 0 {
		couple = kit.Grid(g.OwnAnimal(pair.Female, nil).Fill("ui_paper"), g.OwnAnimal(pair.Male, nil).Fill("ui_paper"))
		kept, leaving = g.Couple(pair), leaving-2
	}
	summary := g.Text("reset.summary",
		lang.Str("pair", kept), lang.Str("perk", g.Named("perk", string(f.Perk))),
		lang.Count(leaving), lang.Int("coins", int64(g.Estate.Coins())))
	back := f
	back.confirming = false
	buttons := ui.Row(
		ui.Button("reset.back", g.Text("reset.back"), back.opener(g)).Kind(ui.Secondary).Grow(),
		ui.Button("reset.confirm", g.Text("reset.confirm"), g.Closer(f.Reset)).
			Means(fmt.Sprint(f)).Kind(ui.Danger).Grow(),
	)
	return ui.Card(ui.Heading(g.Text("reset.sure")), couple, ui.Label(summary), buttons.Gap(8)).Gap(8)
}
