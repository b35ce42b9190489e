package panels

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/rumour"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Rumour explains a pin in the fog.
type Rumour struct{ ID rumour.ID }

// Build implements Panel.
func (p Rumour) Build(d *Desk) *ui.Node {
	r, ok := d.Game.Rumour(p.ID)
	trip := game.FollowRumour{Rumour: p.ID}
	var body []*ui.Node
	if ok {
		body = append(body, ui.Row(ui.Icon(play.RumourIcon(r), 64), ui.Label(d.Gossip(r)).Grow()).Gap(10))
	}
	switch err := d.Game.Check(trip); {
	case err == nil:
		body = append(body, d.quoteLine(trip), ui.Button("send", d.Text("rumour.follow"), d.send(trip)).WithIcon("icons/truck"))
	case d.lacksSpace(trip):
		body = append(body, notice("icons/warning", d.Why(err)), d.enclosureForSale())
	default:
		body = append(body, notice("icons/info", d.Why(err)))
	}
	return d.side("rumour", "icons/help", d.Text("rumour.title"), body...)
}

// RumourTip puts a rumour at the head of its cell's tooltip.
func (d *Desk) RumourTip(id rumour.ID, cell Tip) Tip {
	r, _ := d.Game.Rumour(id)
	advice := lang.Key("rumour.click")
	if d.Game.Following(id) {
		advice = "refusal.under_way"
	}
	return Tip{Icon: play.RumourIcon(r), Title: d.Text("rumour.title"), Coords: cell.Coords, About: d.Gossip(r) + " " + d.Text(advice)}
}
