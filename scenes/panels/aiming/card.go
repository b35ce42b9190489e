package aiming

import (
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/ui"
)

// Pin is all that the goal card shows of the player's aim. The zero value is none.
type Pin struct {
	Aim   aim.Aim
	Look  fauna.Look
	Next  aim.Step
	Steps int
}

// Pin reads the aim. Ask when the game has changed, not every frame.
func (g *Group) Pin() Pin {
	a, aiming := g.Plans.Aim()
	if !aiming {
		return Pin{}
	}
	plan := g.Plans.Advice(a)
	if len(plan.Steps) == 0 { // as after an edit of the data; its panel lets it be dropped
		return Pin{Aim: a}
	}
	return Pin{Aim: a, Look: plan.Look, Next: plan.Steps[0], Steps: len(plan.Steps)}
}

// Card pins the next step. A click on it takes the player there, and one on the coat lists all the steps.
func (g *Group) Card(pin Pin, withDetail bool) *ui.Node { return g.CardWith(pin, withDetail, nil) }

// CardWith is Card with a control in its corner.
func (g *Group) CardWith(pin Pin, withDetail bool, corner *ui.Node) *ui.Node {
	title, open := g.Text("refusal.no_way"), g.Opener(Plan{Aim: pin.Aim})
	pursue, detail := open, (*ui.Node)(nil)
	if pin.Steps > 0 {
		told := g.tell(pin.Next)
		title, pursue = told.title, func() { g.Pursue(pin.Next) }
		if detail = g.countdown(pin.Next); detail == nil && told.detail != "" {
			detail = ui.Row(ui.Caption(told.detail).Grow(), ui.Badge(g.Text("hud.goal.show"), "ui_primary")).Gap(6)
		}
	}
	size := 44.
	if !withDetail {
		size, detail = 30, nil
	}
	name := g.SpeciesIn(pin.Aim.Species, pin.Look)
	coat := ui.Card(ui.Stack(
		g.InLook(pin.Aim.Species, pin.Look, size), ui.Icon("icons/aim", 18).Place(ui.BottomRight),
	)).Pad(2).Fill("ui_light").ID("aim.plan").Means(name).Tip(g.Text("aim.all_steps")).OnClick(open)
	heading := ui.Row(ui.Caption(name).Grow(), ui.Badge(g.Number(int64(pin.Steps)), "ui_blue")).Gap(4)
	text := ui.Column(heading, ui.Label(title).Bold().Tone(ui.Accent)).Gap(0)
	card := ui.Panel(ui.Row(coat, text.Grow(), corner).Gap(8), detail).Gap(2).PadXY(10, 8)
	return card.ID("aim").Means(title).OnClick(pursue)
}
