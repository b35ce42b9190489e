package panels

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/ui"
)

func (p Office) freshStartPage(d *Desk) []*ui.Node {
	offer := d.Game.ResetOffer()
	list := func(icon skin.Name, title lang.Key) *ui.Node {
		return ui.Card(ui.Row(ui.Icon(icon, 32), ui.Heading(d.Text(title))).Gap(8), ui.Label(d.Text(title+".list"))).Width(340).Grow()
	}
	page := []*ui.Node{ui.Wrap(list("icons/road", "reset.stays"), list("icons/spring", "reset.goes")).Gap(8)}
	if !offer.Ready() {
		return append(page,
			d.lockNotice(game.FeatureReset),
			ui.Bar(float64(offer.Earned)/float64(max(offer.Needed, 1)), "ui_gold"),
			ui.Caption(d.Text("reset.progress", lang.Int("earned", offer.Earned), lang.Int("needed", offer.Needed))),
			ui.Heading(d.Text("reset.perk.later")), p.perkChoices(d, offer.Perks))
	}

	// The most precious pair comes first, since a hurried player keeps that one.
	bestiary := d.Game.Rules().Bestiary
	slices.SortStableFunc(offer.Pairs, func(a, b fauna.Pair) int {
		return cmp.Compare(bestiary.Price(b.Female)+bestiary.Price(b.Male), bestiary.Price(a.Female)+bestiary.Price(a.Male))
	})
	// Whatever is not chosen yet, or is no longer there, falls to the first choice.
	if !slices.ContainsFunc(offer.Perks, func(perk boost.Perk) bool { return perk.ID == p.plan.Perk }) && len(offer.Perks) > 0 {
		p.plan.Perk = offer.Perks[0].ID
	}
	if !slices.ContainsFunc(offer.Pairs, p.keeps) {
		p.plan.Mother, p.plan.Father = 0, 0
		if len(offer.Pairs) > 0 {
			p = p.keeping(offer.Pairs[0])
		}
	}
	if p.confirming {
		return append(page, p.confirmation(d))
	}
	next := p
	next.confirming = true
	return append(page,
		ui.Heading(d.Text("reset.perk")), p.perkChoices(d, offer.Perks),
		ui.Heading(d.Text("reset.pair")), p.pairChoices(d, offer.Pairs),
		ui.Button("reset", d.Text("reset.go"), func() { d.Open(next) }).WithIcon("icons/spring"))
}

func (p Office) keeps(pair fauna.Pair) bool {
	return pair.Female.ID == p.plan.Mother && pair.Male.ID == p.plan.Father
}

func (p Office) keeping(pair fauna.Pair) Office {
	p.plan.Mother, p.plan.Father = pair.Female.ID, pair.Male.ID
	return p
}

func choice(id ui.ID, chosen bool, onClick func(), content ...*ui.Node) *ui.Node {
	card := ui.Card(content...).Gap(2).Align(ui.Middle).ID(id).OnClick(onClick)
	if chosen {
		card.Fill("ui_gold")
	}
	return card
}

func (p Office) perkChoices(d *Desk, perks []boost.Perk) *ui.Node {
	var cards []*ui.Node
	for i, perk := range perks {
		next := p
		next.plan.Perk = perk.ID
		cards = append(cards, choice(idOf("perk", i), perk.ID == p.plan.Perk, func() { d.Open(next) },
			ui.Icon(boostIcon(perk.Kind), 44),
			ui.Label(d.Named("perk", string(perk.ID))).Bold().Centered(),
			ui.Caption(d.boostEffect(perk.Kind, perk.Amount)).Tone(ui.Normal).Centered(),
		).Width(260).Grow())
	}
	return ui.Wrap(cards...).Gap(8)
}

func (p Office) pairChoices(d *Desk, pairs []fauna.Pair) *ui.Node {
	if len(pairs) == 0 {
		return notice("icons/heart", d.Text("reset.pair.none"))
	}
	var cards []*ui.Node
	for i, pair := range pairs {
		cards = append(cards, choice(idOf("pair", i), p.keeps(pair), func() { d.Open(p.keeping(pair)) },
			ui.Row(d.Portrait(pair.Female.Species, pair.Female.Coat, 48), d.Portrait(pair.Male.Species, pair.Male.Coat, 48)).Gap(0),
			ui.Caption(d.Species(pair.Female.Species)).Tone(ui.Normal).OneLine(),
		).Pad(4))
	}
	return ui.Wrap(cards...).Gap(6)
}

func (p Office) confirmation(d *Desk) *ui.Node {
	z := d.Game.Player()
	kept, leaving := d.Species(d.Game.Rules().Start.Pair), len(z.Animals)
	var couple *ui.Node
	if mother, ok := z.Animal(p.plan.Mother); ok {
		father, _ := z.Animal(p.plan.Father)
		couple = ui.Row(d.Portrait(mother.Species, mother.Coat, 128), ui.Icon("icons/heart", 40), d.Portrait(father.Species, father.Coat, 128)).Justify(ui.Middle)
		kept, leaving = d.Text("nursery.couple", lang.Str("mother", mother.Name), lang.Str("father", father.Name)), leaving-2
		kept += " (" + d.Species(mother.Species) + ")"
	}
	back := p
	back.confirming = false
	return ui.Card(
		ui.Heading(d.Text("reset.sure")), couple,
		ui.Label(d.Text("reset.summary", lang.Str("pair", kept), lang.Str("perk", d.Named("perk", string(p.plan.Perk))),
			lang.Count(leaving), lang.Int("coins", int64(z.Ledger.Balance())))),
		ui.Row(
			ui.Button("reset.back", d.Text("reset.back"), func() { d.Open(back) }).Kind(ui.Secondary).Grow(),
			ui.Button("reset.confirm", d.Text("reset.confirm"), func() {
				if d.Do(p.plan) {
					d.Close()
				}
			}).Kind(ui.Danger).Grow(),
		).Gap(8),
	).Gap(8)
}
