package wilds

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// stages shows how far a reserve has grown by count, which needs no colour vision.
func (g *Group) stages(v reserve.View) *ui.Node {
	var sprouts []*ui.Node
	for stage := range reserve.FullGrown {
		sprout := ui.Icon("icons/sprout", 22)
		if stage >= v.Stage {
			sprout.Silhouette()
		}
		sprouts = append(sprouts, sprout)
	}
	tip := g.Text("wilds.stage", lang.Int("stage", int64(v.Stage)), lang.Int("last", int64(reserve.FullGrown)))
	return ui.Row(sprouts...).Gap(1).Tip(tip)
}

// growth says what the next stage asks for and gives, and who lives there already.
func (g *Group) growth(v reserve.View) []*ui.Node {
	nodes := []*ui.Node{g.need(v)}
	if animals := g.Wilds.Releasable(v.Landmark); len(animals) > 0 {
		release := ui.Button("release", g.Text("wilds.release.choose"), g.Opener(Releases{v.Landmark}))
		if !v.Wants(animals[0]) {
			release.Kind(ui.Secondary)
		}
		nodes = append(nodes, release.WithIcon("icons/release"))
	}
	var residents []*ui.Node
	for _, a := range v.Released {
		residents = append(residents, ui.Row(g.Likeness(a, 28), ui.Caption(a.Name).Bold()).Gap(2).Tip(g.Who(a)))
	}
	if len(residents) > 0 {
		nodes = append(nodes, ui.Wrap(residents...).Gap(6))
	}
	return nodes
}

func (g *Group) need(v reserve.View) *ui.Node {
	if v.Stage == reserve.FullGrown {
		return kit.Remark("icons/trophy", g.Text("wilds.full_grown"))
	}
	next := v.Stage + 1
	need := v.Need(next)
	asked, given := []*ui.Node{}, need.Given(v.Released)
	for _, species := range need.Species {
		var mark *ui.Node
		if slices.Contains(given, species) {
			mark = ui.Icon("icons/check", 18).Tint("ui_good")
		}
		row := ui.Row(g.Portrait(species, need.Coat, 34), ui.Caption(g.Species(species)).Tone(ui.Normal), mark)
		asked = append(asked, row.Gap(2))
	}
	key := lang.Key("wilds.need.any")
	switch {
	case need.Coat > fauna.CommonCoat:
		key = "wilds.need.coat"
	case len(need.Species) > 0:
		key = "wilds.need.some"
	}
	text := g.Text(key, lang.Count(need.Count), lang.Str("habitat", g.Habitat(v.Habitat)))
	return ui.Card(ui.Caption(text).Tone(ui.Normal).Bold(), ui.Wrap(asked...).Gap(6), g.reward(v, next)).Gap(3)
}

func (g *Group) reward(v reserve.View, stage reserve.Stage) *ui.Node {
	gives := []string{g.Text("wilds.reward.crops")}
	if stage == 1 {
		gives[0] = g.Text("wilds.reward.fruit")
	}
	if slices.ContainsFunc(v.Residents, func(r reserve.Resident) bool { return r.Stage == stage }) {
		gives = append(gives, g.Text("wilds.reward.resident"))
	}
	return kit.Trait("icons/gift", words.Joined(gives...))
}
