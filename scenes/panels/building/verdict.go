package building

import (
	"cmp"
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
)

// GhostLabel floats by the ghost, with its price and its effects or the reason why not. A finger would
// hide it, and reads the same in the tray.
func (g *Group) GhostLabel() *ui.Node {
	type state struct {
		revision int
		device   build.Device
	}
	now := func() state { return state{g.Tools.Revision(), g.Tools.Device()} }
	return ui.Watch(now, func(now state) *ui.Node {
		p := g.Tools.Proposal()
		if now.device == build.Finger || p.Offered || g.title(p) == "" {
			return nil
		}
		return ui.Panel(g.verdict(p)).PadXY(12, 6).MaxWidth(270)
	})
}

func (g *Group) verdict(p *build.Proposal) *ui.Node {
	title := ui.Label(cmp.Or(g.title(p), g.Text("build.nothing"))).Bold()
	lines := []*ui.Node{ui.Row(title.Grow(), g.Price(p.Price)).Gap(10)}
	lines = append(append(lines, g.Effects(p.Plan)...), g.source(p))
	return ui.Column(lines...).Gap(1).ID("build.verdict")
}

// title says what a proposal is.
func (g *Group) title(p *build.Proposal) string {
	c, _ := p.Command.(game.Build)
	cells := lang.Count(len(p.Cells))
	switch e := c.Edit.(type) {
	case park.DrawPen:
		if len(p.Faults) > 0 {
			return g.Text("build.title.shape", cells)
		}
		size := park.Between(e.From, e.To)
		size.Max = size.Max.Sub(size.Min)
		return g.Text("build.title.pen", lang.Int("x", int64(size.Max.X)), lang.Int("y", int64(size.Max.Y)))
	case park.ExtendPen:
		return g.Text("build.title.extend", cells)
	case park.CutPen:
		return g.Text("build.title.cut", cells)
	case park.Paint:
		if e.Surface == park.Lawn {
			return g.Text("build.title.erase", cells)
		}
		return g.Surface(e.Surface)
	case park.Clear:
		return g.Text("build.title.clear", cells)
	case park.PaveTrail:
		return g.Text("trail.pave")
	case park.BuyPlot:
		return g.Text("plot.buy")
	case park.PlacePiece:
		return g.Piece(e.Kind)
	case park.RemovePen, park.RemovePiece:
		return g.Text("build.title.remove", lang.Str("thing", g.name(p.Target)))
	}
	return g.name(p.Target)
}

func (g *Group) name(t build.Target) string {
	if a, ok := g.Park.Animal(t.Animal); ok {
		return a.Name
	}
	if piece, ok := g.park().Piece(t.Piece); ok {
		return g.Piece(piece.Kind)
	}
	if pen, ok := g.park().Pen(t.Pen); ok {
		return g.PenName(pen)
	}
	return ""
}

// Price shows what is paid, or with a plus what is given back. It is nil for nothing.
func (g *Group) Price(price ledger.Coins) *ui.Node {
	switch {
	case price < 0:
		return ui.Stat("icons/coin", "+"+g.Coins(-price)).Tone(ui.Good)
	case price > 0:
		return ui.Stat("icons/coin", g.Coins(price))
	}
	return nil
}

// Effects words all that a plan would do beside its price, or why it cannot be done.
func (g *Group) Effects(plan park.Plan) (lines []*ui.Node) {
	if plan.Err != nil {
		lines = append(lines, kit.Trait("icons/warning", g.Commands.Why(plan.Err)).Tone(ui.Bad).Bold())
	}
	if len(plan.Plots) > 0 && (plan.Pen != 0 || len(plan.Pieces) > 0) {
		lines = append(lines, kit.Trait("icons/land", g.Text("build.effect.plot", lang.Count(len(plan.Plots)))).Bold())
	}
	lines = append(lines, g.heartLines(plan.Hearts)...)
	var toBarn int
	for _, home := range plan.Moved {
		if home.Pen == 0 {
			toBarn++
		}
	}
	if toBarn > 0 {
		lines = append(lines, kit.Trait("icons/barn", g.Text("build.effect.barn", lang.Count(toBarn))))
	}
	if toPens := len(plan.Moved) - toBarn; toPens > 0 {
		lines = append(lines, kit.Trait("icons/enclosure", g.Text("build.effect.pen", lang.Count(toPens))))
	}
	if plan.After.Rules() != nil && slices.ContainsFunc(plan.After.Pens(), g.newlyOffShow) {
		lines = append(lines, kit.Trait("icons/path", g.Text("build.effect.off_show")))
	}
	return lines
}

func (g *Group) newlyOffShow(after park.Pen) bool {
	before, stands := g.park().Pen(after.ID)
	return after.Frontage == 0 && (!stands || before.Frontage > 0)
}

// heartLines has a line for all who gain alike, the gains first.
func (g *Group) heartLines(changes []park.HeartChange) (lines []*ui.Node) {
	for gain := park.MaxHearts; gain >= -park.MaxHearts; gain-- {
		var names []string
		for _, c := range changes {
			if a, ok := g.Park.Animal(c.Animal); ok && c.To-c.From == gain {
				names = append(names, a.Name)
			}
		}
		if len(names) == 0 {
			continue
		}
		key, tone := lang.Key("build.effect.gain"), ui.Good
		if gain < 0 {
			key, tone = "build.effect.loss", ui.Bad
		}
		text := g.Text(key, lang.Count(max(gain, -gain)), lang.Str("names", g.names(names)))
		lines = append(lines, kit.Trait("icons/heart", text).Tone(tone).Bold())
	}
	return lines
}

func (g *Group) names(names []string) string {
	first := lang.Str("first", names[0])
	switch len(names) {
	case 1:
		return names[0]
	case 2:
		return g.Text("build.names.two", first, lang.Str("second", names[1]))
	}
	return g.Text("build.names.more", first, lang.Count(len(names)-1))
}
