package hud

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/arc"
	"zooroute/game/career"
	"zooroute/game/goal"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// offer is the goals on the card. The first is the one that it leads with.
type offer struct {
	goals    [arc.MostGoals]game.Goal
	count    int
	underWay bool
}

// lead is the goal that the player last chose, or else the first that teaches something, or else the first.
func (h *HUD) lead(goals []game.Goal) int {
	chosen := slices.IndexFunc(goals, func(g game.Goal) bool { return g.ID == h.chosen })
	if chosen >= 0 {
		return chosen
	}
	return max(0, slices.IndexFunc(goals, func(g game.Goal) bool { return g.Target == 1 }))
}

func (h *HUD) offer() (o offer) {
	goals := h.game.Goals()
	lead := h.lead(goals)
	o.count = copy(o.goals[:], slices.Concat(goals[lead:], goals[:lead]))
	o.underWay = h.GoalUnderWay(goals[lead])
	return o
}

// pursue takes the player to a goal, which leads the card from then on.
func (h *HUD) pursue(g game.Goal) {
	h.chosen = g.ID
	h.PursueGoal(g.Goal)
}

// goalCard says what to try next. A click takes the player there. The other goals on offer have a line each,
// or where room is short a button that turns to them.
func (h *HUD) goalCard(withHint, aiming bool) *ui.Node {
	return ui.Watch(func() goal.ID { return h.chosen }, func(goal.ID) *ui.Node {
		return onChange(h.game, h.offer, func(o offer) *ui.Node {
			if h.Narrow || aiming {
				return h.leadingGoal(o, withHint, h.goalTurn(o, aiming))
			}
			var others []*ui.Node
			for _, other := range o.goals[1:o.count] {
				others = append(others, ui.Divider(), h.otherGoal(other))
			}
			return h.leadingGoal(o, withHint, nil, others...)
		})
	})
}

// goalTurn goes on to the next goal. On a phone the aim shares the card, and has its turn after the last.
func (h *HUD) goalTurn(o offer, aiming bool) *ui.Node {
	shared := aiming && h.Narrow
	if o.count == 1 && !shared {
		return nil
	}
	return h.turnButton(func() {
		h.chosen = o.goals[1%o.count].ID
		if shared {
			h.turns = (h.turns + 1) % (o.count + 1)
		}
	})
}

func (h *HUD) turnButton(turn func()) *ui.Node {
	button := ui.IconButton("goal.turn", "icons/flow", turn).Kind(ui.Secondary)
	return button.Width(40).Height(30).Pad(4).Tip(h.Text("hud.goal.turn"))
}

func (h *HUD) leadingGoal(o offer, withHint bool, turn *ui.Node, others ...*ui.Node) *ui.Node {
	g := o.goals[0]
	var hint *ui.Node
	key := lang.Key("goal." + g.ID + ".hint")
	if o.underWay {
		key = "hud.goal.under_way"
	}
	if withHint && h.Has(key) {
		hint = ui.Row(ui.Caption(h.Text(key)).Grow(), ui.Badge(h.Text("hud.goal.show"), "ui_primary")).Gap(6)
	}
	name := ui.Label(h.Named("goal", string(g.ID))).Bold().Tone(ui.Accent)
	title := ui.Row(ui.Icon("icons/compass", 26), name.Grow(), h.goalCount(g), turn).Gap(6)
	longCount := g.Measure == goal.Level || g.Measure == goal.Measure(career.MapExpanded)
	if !h.Narrow && (longCount || turn != nil && g.Target > 1) { // side by side, they would leave the name no room
		title = ui.Row(ui.Icon("icons/compass", 26), ui.Column(name, ui.Row(h.goalCount(g))).Gap(1).Grow(), turn).Gap(6)
	}
	if !withHint && !h.Narrow && h.Has(key) {
		title.Tip(h.Text(key))
	}
	lead := ui.Column(title, hint).Gap(2).PadXY(12, 8).ID("goal").Means(string(g.ID)).OnClick(func() { h.pursue(g) })
	return ui.Panel(append([]*ui.Node{lead}, others...)...).Gap(0).Pad(0).Width(h.goalWidth())
}

func (h *HUD) otherGoal(g game.Goal) *ui.Node {
	name := ui.Caption(h.Named("goal", string(g.ID))).Tone(ui.Normal)
	line := ui.Row(ui.Icon("icons/compass", 18), name.Grow(), h.goalCount(g)).Gap(6)
	if key := lang.Key("goal." + g.ID + ".hint"); h.Has(key) {
		line.Tip(h.Text(key))
	}
	return line.PadXY(12, 6).ID(kit.IDOf("goal", g.ID)).OnClick(func() { h.pursue(g) })
}

func (h *HUD) goalCount(g game.Goal) *ui.Node {
	return onChange(h.game, func() string { return h.GoalProgress(g) }, func(text string) *ui.Node {
		if text == "" {
			return nil
		}
		return ui.Badge(text, "ui_blue")
	})
}
