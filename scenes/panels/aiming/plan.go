package aiming

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// Plan lists the steps to a coat, and offers to aim for it.
type Plan struct {
	Aim  aim.Aim
	Back kit.Panel // that it was opened from, if any
}

// ID implements kit.Panel.
func (Plan) ID() ui.ID { return "plan" }

// Build lays the panel out.
func (p Plan) Build(g *Group) *ui.Node {
	const width = 560
	plan, title := g.Plans.Advice(p.Aim), g.Text("aim.title")
	current, _ := g.Plans.Aim()
	if len(plan.Steps) == 0 {
		sorry := kit.Remark("icons/info", g.Text("refusal.no_way"))
		return g.Sheet(p, "icons/aim", title, width, sorry, p.actions(g, current))
	}
	var rows []*ui.Node
	for i, step := range plan.Steps {
		rows = append(rows, g.row(i, step, current == p.Aim))
	}
	if len(rows) > 1 {
		rows = append(rows, ui.Caption(g.Text("aim.replanned")).Centered())
	}
	return g.Sheet(p, "icons/aim", title, width,
		p.header(g, plan), p.actions(g, current), ui.Column(rows...).Gap(5))
}

func (p Plan) header(g *Group, plan aim.Plan) *ui.Node {
	size, births := 104., 0
	if g.Narrow {
		size = 76
	}
	for _, step := range plan.Steps {
		if step.Kind == aim.Breed {
			births++
		}
	}
	count := []string{g.Text("aim.steps", lang.Count(len(plan.Steps)))}
	if births > 0 {
		count = append(count, g.Text("aim.births", lang.Count(births)))
	}
	lines := []*ui.Node{
		ui.Title(g.Species(p.Aim.Species)).Tone(ui.Accent), ui.Heading(g.Look(plan.Look)),
		ui.Caption(words.Joined(count...)),
	}
	if !g.Plans.HasLook(p.Aim.Species, plan.Look) {
		lines = append(lines, kit.Trait("icons/album", g.Text("aim.new")))
	}
	portrait := ui.Card(g.InLook(p.Aim.Species, plan.Look, size)).Fill("ui_light").Pad(6)
	return ui.Row(portrait, ui.Column(lines...).Gap(1).Grow()).Gap(14)
}

func (p Plan) actions(g *Group, current aim.Aim) *ui.Node {
	if current == p.Aim {
		drop := g.CommandButton("plan.drop", g.Text("aim.drop"), game.DropAim{}, g.Doer(game.DropAim{}))
		return ui.Row(p.back(g), kit.Trait("icons/check", g.Text("aim.pinned")).Grow(), drop.Kind(ui.Secondary)).Gap(8)
	}
	take := game.AimAt{Aim: p.Aim}
	button := g.CommandButton("plan.aim", g.Text("aim.button"), take, g.Doer(take)).WithIcon("icons/aim")
	var replaces *ui.Node
	if current != (aim.Aim{}) {
		other := lang.Str("animal", g.SpeciesIn(current.Species, g.Plans.Advice(current).Look))
		replaces = ui.Caption(g.Text("aim.replaces", other))
	}
	return ui.Column(ui.Row(p.back(g), button.Grow()).Gap(8), replaces).Gap(3)
}

func (p Plan) back(g *Group) *ui.Node {
	if p.Back == nil {
		return nil
	}
	return ui.IconButton("plan.back", "icons/arrow_left", g.Opener(p.Back)).Kind(ui.Secondary).Tip(g.Text("aim.back"))
}

// row is one step. The first leads to where it is done, once the aim is taken.
func (g *Group) row(i int, step aim.Step, pinned bool) *ui.Node {
	told := g.tell(step)
	lines := []*ui.Node{ui.Label(told.title).Bold()}
	if told.detail != "" {
		lines = append(lines, ui.Caption(told.detail))
	}
	number := ui.Badge(g.Number(int64(i+1)), "ui_blue")
	text := ui.Column(append(lines, g.recipe(step), g.countdown(step))...).Gap(1).Grow()
	if i > 0 || !pinned {
		return ui.Card(ui.Row(number, told.picture(48), text).Gap(8)).PadXY(8, 6)
	}
	beside := ui.Button("plan.show", g.Text("hud.goal.show"), func() { g.Pursue(step) }).Means(told.title)
	var below *ui.Node
	if g.Narrow {
		beside, below = nil, beside
	}
	return ui.Card(ui.Row(number, told.picture(48), text, beside).Gap(8), below).PadXY(8, 6).Fill("ui_light")
}

// recipe draws what goes into the nursery, and the chance.
func (g *Group) recipe(step aim.Step) *ui.Node {
	const size = 32
	if step.Kind != aim.Breed {
		return nil
	}
	plus := func() *ui.Node { return ui.Label("+").Bold().Tone(ui.Muted) }
	parent := func(a fauna.Animal) *ui.Node { return g.InLook(a.Species, a.Look(), size) }
	parts := []*ui.Node{parent(step.Parents.Female), plus(), parent(step.Parents.Male)}
	if step.Fruit != "" {
		parts = append(parts, plus(), ui.Icon(words.FruitIcon(g.Skin(), step.Fruit), size-6))
	}
	chance := ui.Badge(g.Percent(max(1, step.Chance.Percent())), "ui_primary").Tip(g.Text("aim.chance"))
	return ui.Row(append(parts, ui.Icon("icons/arrow_right", 16), chance)...).Gap(4)
}

func (g *Group) countdown(step aim.Step) *ui.Node {
	switch {
	case step.Due > g.Now():
		return g.Countdown("icons/clock", "aim.due", step.Due)
	case step.UnderWay && step.Kind != aim.Breed:
		return kit.Trait("icons/truck", g.Text("aim.under_way"))
	}
	return nil
}
