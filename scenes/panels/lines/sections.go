package lines

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/view"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/world"
)

// These are the parts that the depot's and a town's panels show. Both are nil until lines are offered.

// InDepot lists the lines, offers the next, and sums up the park's goods.
func (g *Group) InDepot() *ui.Node {
	if !g.Offered() {
		return nil
	}
	rows := []*ui.Node{ui.Heading(g.Text("line.title"))}
	for _, l := range g.Network.Lines() {
		if l.Running() {
			rows = append(rows, g.row(l).OnClick(func() { g.Show(l.ID) }))
		}
	}
	return ui.Column(append(rows, g.nextLine(), g.balance())...).Gap(6)
}

func (g *Group) nextLine() *ui.Node {
	id, vehicles := g.Network.NextLine(), g.Rules.Lines.Vehicles
	button, detail := ui.Button("line.new", g.Text("line.preview"), g.Suggest), g.Text("line.new.detail")
	switch {
	case g.Network.Line(id).ID != 0:
		detail = g.Text("line.idle")
	case int(id) > len(vehicles):
		return nil
	case g.Network.Level().Number < vehicles[id-1].Level:
		detail = g.Commands.Why(game.Refusal{Reason: game.LevelTooLow, Amount: int64(vehicles[id-1].Level)})
		button.Kind(ui.Secondary)
	}
	return kit.Entry(portrait(id, 48), button, ui.Label(g.Text("line.new")).Bold(), ui.Caption(detail)).PadXY(10, 5)
}

// balance has each good that the park gets or uses: the crates taken up, of those that come.
func (g *Group) balance() *ui.Node {
	var stats []*ui.Node
	supply := g.Supply.GoodsAt(g.home())
	for _, good := range park.Goods() {
		used, brought := int64(g.Supply.GoodsInUse(good)), int64(supply[good])
		if used+brought == 0 {
			continue
		}
		tip := g.Text("goods.balance.tip",
			lang.Str("good", g.Good(good)), lang.Int("used", used), lang.Int("brought", brought))
		stat := ui.Row(ui.Icon(words.GoodIcon(good), 24), ui.Caption(g.Fraction(used, brought)).Bold().Tone(ui.Normal))
		stats = append(stats, stat.Gap(3).ID(kit.IDOf("goods", good)).Tip(tip))
	}
	if len(stats) == 0 {
		return nil
	}
	return ui.Column(ui.Caption(g.Text("goods.balance")), ui.Wrap(stats...).Gap(10)).Gap(3)
}

func (g *Group) linesAt(cell world.Point) []view.Line {
	return slices.DeleteFunc(slices.Clone(g.Network.Lines()), func(l view.Line) bool { return l.Round.Index(cell) < 0 })
}

// FromTown offers a line to a town, or leads to those that call there.
func (g *Group) FromTown(city world.SiteIndex) *ui.Node {
	gate := g.Network.Site(city).Gate
	goods := g.Supply.GoodsMadeAt(gate)
	if !g.Offered() || len(goods) == 0 {
		return nil
	}
	text, actions := g.Text("line.town", lang.Str("goods", g.Goods(goods))), []*ui.Node{}
	for _, l := range g.linesAt(gate) {
		text = g.Text("line.town.served", lang.Count(int(g.Network.Riders(city))), lang.Str("goods", g.Goods(goods)))
		actions = append(actions, g.badgeButton(l.ID))
	}
	if len(actions) == 0 {
		plan := ui.Button("line.new", g.Text("line.plan"), func() { g.Propose(g.Network.RoundTo(gate)) })
		actions = append(actions, plan.Means(gate.String()))
	}
	picture := ui.Icon(words.GoodIcon(goods[0]), 36)
	return kit.Entry(picture, ui.Row(actions...).Gap(3), ui.Caption(text).Tone(ui.Normal)).PadXY(10, 6)
}

func (g *Group) badgeButton(id line.ID) *ui.Node {
	return ui.Row(portrait(id, 40)).ID(kit.IDOf("line", id)).Tip(g.LineName(id)).OnClick(func() { g.Show(id) })
}
