package panels

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/ui"
)

// Nursery shows the pairs that expect a baby, and those that could.
type Nursery struct{}

// Build implements Panel.
func (Nursery) Build(d *Desk) *ui.Node {
	z := d.Game.Player()
	body := []*ui.Node{d.lockNotice(game.FeatureNursery), ui.Caption(d.Text("nursery.about"))}
	for _, litter := range z.Nursery.Litters {
		pair := z.Parents(litter)
		body = append(body, ui.Card(d.couple(pair, d.Game.Odds(z, pair), nil), d.progress(litter.Since, litter.Due)).Gap(6))
	}

	// The pairs that can breed now come first.
	var forecasts, blocked []game.Forecast
	for _, f := range d.Game.Forecasts() {
		if d.lacksSpace(f.Command()) {
			blocked = append(blocked, f)
		} else {
			forecasts = append(forecasts, f)
		}
	}
	forecasts = append(forecasts, blocked...)
	body = append(body, ui.Heading(d.Text("nursery.free", lang.Count(z.Nursery.Places-len(z.Nursery.Litters)))))
	var enclosure *ui.Node
	for i, f := range forecasts {
		breed := f.Command()
		var why *ui.Node
		if d.lacksSpace(breed) {
			why, enclosure = ui.Caption(d.Text("nursery.no_space")).Tone(ui.Bad), d.enclosureForSale()
		}
		button := d.commandButton(idOf("breed", i), d.Text("nursery.breed"), breed, func() { d.Do(breed) })
		if d.Game.Check(breed) == nil {
			button.Tip(d.Duration(f.Time))
		}
		body = append(body, ui.Card(d.couple(f.Pair, f.Odds, button), why))
	}
	if len(forecasts) == 0 {
		body = append(body, notice("icons/heart", d.Text("nursery.no_pair")))
	}
	return d.side("nursery", "icons/nursery", d.Text("nursery.title"), append(body, enclosure, d.nurseryForSale())...)
}

func (d *Desk) couple(pair fauna.Pair, odds nursery.Odds, action *ui.Node) *ui.Node {
	chance := ui.Caption(d.Text("nursery.golden")).Tone(ui.Good).Bold()
	var promise *ui.Node
	if odds.Better != odds.Usual {
		chance = ui.Caption(d.Text("nursery.odds", lang.Str("coat", d.coatName(odds.Better)), lang.Int("percent", int64(odds.Percent)))).Tone(ui.Good).Bold()
		if odds.Percent < 100 {
			promise = ui.Caption(d.Text("nursery.pity", lang.Count(odds.MissesLeft+1)))
		}
	}
	return ui.Row(
		ui.Stack(
			d.Portrait(pair.Male.Species, pair.Male.Coat, 46).Place(ui.TopRight),
			d.Portrait(pair.Female.Species, pair.Female.Coat, 46).Place(ui.BottomLeft),
		).Width(68).Height(58),
		ui.Column(
			ui.Label(d.Text("nursery.couple", lang.Str("mother", pair.Female.Name), lang.Str("father", pair.Male.Name))).Bold().OneLine(),
			chance, promise,
		).Gap(1).Grow(),
		action,
	).Gap(8)
}

func (d *Desk) nurseryForSale() *ui.Node {
	price, ok := d.Game.NurseryPrice(d.Game.Player())
	if !ok {
		return nil
	}
	return d.purchase("extend_nursery", "icons/nursery", d.Text("nursery.extend"), d.Text("nursery.extend.detail"), price, game.ExtendNursery{})
}
