package lines

import (
	"zooroute/assets/lang"
	"zooroute/game/calendar"
	"zooroute/game/line"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// DragLabel floats by a route that is in hand, with its new time and tolls. It tells a finger or a mouse what to do
// with a flag that is carried.
func (g *Group) DragLabel(finger func() bool) *ui.Node {
	type state struct {
		drag    *drag
		changes int
		finger  bool
	}
	return ui.Watch(func() state {
		if g.drag == nil {
			return state{}
		}
		return state{g.drag, g.drag.changes, finger()}
	}, func(now state) *ui.Node {
		if now.changes == 0 {
			return nil
		}
		lines, how := g.dragLines(now.drag), lang.Key("waypoint.how")
		if now.finger {
			how = "waypoint.how.finger"
		}
		if now.drag.carried {
			lines = append(lines, ui.Caption(g.Text(how)))
		}
		return ui.Panel(lines...).Gap(2).PadXY(12, 7).MaxWidth(270).ID("waypoint.label")
	})
}

func (g *Group) dragLines(d *drag) []*ui.Node {
	now := d.outcome
	if now.Err != nil {
		return []*ui.Node{kit.Trait("icons/warning", g.Commands.Why(now.Err)).Tone(ui.Bad).Bold()}
	}
	longer := d.longer()
	time := change(int64(longer), g.Duration(max(longer, -longer)*calendar.Second))
	dearer := now.Tolls - d.before.Tolls
	tolls := g.Text("quote.no_toll")
	if now.Tolls > 0 {
		tolls = g.Text("quote.tolls", lang.Count(int(now.Tolls)))
	}
	lines := []*ui.Node{
		ui.Row(ui.Stat("icons/clock", g.Duration(now.Time)), time).Gap(8),
		ui.Row(ui.Stat("icons/toll", tolls), change(int64(dearer), g.Coins(max(dearer, -dearer)))).Gap(8),
	}
	if now.Goods != nil {
		lines = append(lines, g.figures(line.Quote{Visitors: now.Visitors, Goods: now.Goods}, false))
	}
	return lines
}

// change signs the size of a difference, of which less is better.
func change(by int64, size string) *ui.Node {
	switch {
	case by > 0:
		return ui.Caption("+" + size).Bold().Tone(ui.Bad)
	case by < 0:
		return ui.Caption("−" + size).Bold().Tone(ui.Good)
	}
	return nil
}
