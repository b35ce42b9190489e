package panels

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/ui"
)

// research is the part of a lab's panel that sells studies.
func (d *Desk) research() []*ui.Node {
	nodes := []*ui.Node{ui.Heading(d.Named("feature", string(game.FeatureResearch)))}
	if locked := d.lockNotice(game.FeatureResearch); locked != nil {
		return append(nodes, locked)
	}
	study, busy := d.Game.Study()
	for _, p := range d.Game.Projects() {
		name, icon := d.Named("research", string(p.Kind)), boostIcon(p.Kind)
		switch {
		case busy && study.Topic == p.Kind:
			why := ui.Caption(d.Why(game.Refusal{Reason: game.LabBusy}))
			nodes = append(nodes, ui.Card(ui.Row(ui.Icon(icon, 32), ui.Label(name).Bold()).Gap(8), d.progress(study.Since, study.Due), why))
		case p.Done:
			nodes = append(nodes, notice("icons/trophy", d.Text("research.done", lang.Str("topic", name))))
		case !busy:
			detail := d.boostEffect(p.Kind, p.Amount) + " · " + d.Duration(p.Time)
			nodes = append(nodes, d.purchase(ui.ID("research."+p.Kind), icon, name, detail, p.Price, game.Research{Topic: p.Kind}))
		}
	}
	return nodes
}

func (d *Desk) boostEffect(kind boost.Kind, amount int) string {
	return d.Text(lang.Key("boost."+kind), lang.Int("amount", int64(amount)))
}

func boostIcon(kind boost.Kind) skin.Name {
	return map[boost.Kind]skin.Name{
		boost.CoatOdds: "icons/star", boost.TruckSpeed: "icons/road", boost.TruckCapacity: "icons/truck",
		boost.Sight: "icons/compass", boost.Visitors: "icons/visitors", boost.BirthSpeed: "icons/egg",
		boost.StartCoins: "icons/coin", boost.StartEnclosures: "icons/enclosure",
	}[kind]
}
