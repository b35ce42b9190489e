package hud

import (
	"fmt"

	"zooroute/game"
	"zooroute/scenes/panels"
	"zooroute/ui"
)

// SideWidth is the width of the cards down the left of the screen.
const SideWidth = 244

// Collection shows the unfinished set that is closest to complete.
func Collection(d *panels.Desk) *ui.Node {
	return ui.Watch(d.Game.Revision, func(int) *ui.Node {
		var best *game.Collection
		for _, c := range d.Game.Collections() {
			if !c.Evaluation.Complete && (best == nil || c.Evaluation.Percent > best.Evaluation.Percent) {
				best = &c
			}
		}
		if best == nil {
			return nil
		}
		var members []*ui.Node
		for _, member := range best.Members {
			members = append(members, d.Member(member, min(44, 210/float64(len(best.Members)))))
		}
		var hint *ui.Node
		if z := d.Game.Player(); d.Game.Level().Experience == 0 && z.Trucks[0].Phase == game.Parked {
			hint = ui.Caption(d.Text("hud.first_order")).Tone(ui.Accent).Bold()
		}
		return ui.Panel(d.CollectionHeader(*best, "goal."), ui.Row(members...).Gap(1), hint).
			Gap(5).PadXY(12, 9).Width(SideWidth).ID("goal").OnClick(func() { d.Open(panels.Album{}) })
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
