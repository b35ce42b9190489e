package hud

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/scenes/panels"
	"zooroute/ui"
)

// SideWidth is the width of the cards down the left of the screen.
const SideWidth = 244

// Goal says what to try next. A click takes the player there.
func Goal(d *panels.Desk, withHint bool) *ui.Node {
	type state struct {
		game.Goal
		underWay bool
	}
	return onChange(d, func() state { return state{d.Game.Goal(), d.GoalUnderWay()} }, func(goal state) *ui.Node {
		var count, hint *ui.Node
		if goal.Target > 1 {
			count = ui.Badge(d.Fraction(goal.Progress, goal.Target), "ui_blue")
		}
		key := lang.Key("goal." + goal.ID + ".hint")
		if goal.underWay {
			key = "hud.goal.under_way"
		}
		if withHint && d.Has(key) {
			hint = ui.Row(ui.Caption(d.Text(key)).Grow(), ui.Badge(d.Text("hud.goal.show"), "ui_primary")).Gap(6)
		}
		title := ui.Row(ui.Icon("icons/compass", 26), ui.Label(d.Named("goal", string(goal.ID))).Bold().Tone(ui.Accent).Grow(), count).Gap(6)
		card := ui.Panel(title, hint).Gap(2).PadXY(12, 8).Width(SideWidth)
		if d.Narrow && !d.Low {
			card.Width(2 * SideWidth)
		}
		return card.ID("goal").OnClick(d.PursueGoal)
	})
}

// Collection shows the set whose next stride is nearest.
func Collection(d *panels.Desk) *ui.Node {
	return ui.Watch(d.Game.Revision, func(int) *ui.Node {
		var best *game.Collection
		var stride game.Stride
		for _, c := range d.Game.Collections() {
			// Missing members come before finer coats.
			s := d.Game.Stride(c)
			if s.Have < s.Need && (best == nil || s.Level < stride.Level || s.Level == stride.Level && s.Percent() > stride.Percent()) {
				best, stride = &c, s
			}
		}
		if best == nil {
			return nil
		}
		var members []*ui.Node
		for _, member := range best.Members {
			members = append(members, d.Member(member, stride.Level, min(36, 214/float64(len(best.Members)))))
		}
		return ui.Panel(d.CollectionHeader(*best, "closest."), ui.Row(members...).Gap(1)).
			Gap(4).PadXY(12, 8).Width(SideWidth).ID("closest").OnClick(func() { d.Open(panels.Album{}) })
	})
}

// Trucks lists the trucks that are out, with their time left.
func Trucks(d *panels.Desk) *ui.Node {
	return ui.Watch(d.Game.Revision, func(int) *ui.Node {
		var rows []*ui.Node
		for _, t := range d.Game.Player().Trucks {
			if t.Phase != game.Parked {
				row := ui.Row(d.TruckIcon(t, 30), ui.Caption(d.TruckStatus(t)).Tone(ui.Normal).Grow(), d.TimeLeft(t)).Gap(6)
				id := ui.ID(fmt.Sprint("trip.", t.ID))
				rows = append(rows, ui.Panel(row).PadXY(10, 5).Width(SideWidth).ID(id).OnClick(func() { d.Stage.FlyTo(t.At) }))
			}
		}
		return ui.Column(rows...).Gap(5)
	})
}
