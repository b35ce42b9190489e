package system

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/play"
	"zooroute/scenes/quality"
	"zooroute/ui"
)

// Settings edits the player's preferences.
type Settings struct{}

// ID implements kit.Panel.
func (Settings) ID() ui.ID { return "settings" }

// Build lays the panel out.
func (p Settings) Build(g *Group) *ui.Node {
	now := g.Preferences.Settings()
	var saves, seed, guide *ui.Node
	if g.Guide != nil {
		guide = g.link("settings.guide", "icons/help", g.Text("guide.title"), g.Guide).Grow()
	}
	if g.Session != nil {
		saves, seed = g.link("saves.open", "icons/home", g.Text("saves.open"), Saves{}), g.seedLine()
	}
	fullscreen := ui.Watch(ebiten.IsFullscreen, func(on bool) *ui.Node {
		return ui.Toggle("fullscreen", on, ebiten.SetFullscreen)
	})
	return g.Sheet(p, "icons/settings", g.Text("settings.title"), 460,
		saves,
		ui.Wrap(
			guide,
			g.link("settings.skins", "icons/layers", g.Text("skins.title"), Packs{}).Grow(),
			g.link("help.open", "icons/move", g.Text("keys.title"), Help{}).Grow(),
		).Gap(8),
		g.languages(),
		g.volume("music", now.Music, func(s *play.Settings, v float64) { s.Music = v }),
		g.volume("effects", now.Effects, func(s *play.Settings, v float64) { s.Effects = v }),
		g.volume("ambience", now.Ambience, func(s *play.Settings, v float64) { s.Ambience = v }),
		g.toggle("reduced_motion", now.ReducedMotion, func(s *play.Settings, on bool) {
			s.ReducedMotion, s.MotionChosen = on, true
		}),
		g.toggle("lightning", now.Lightning, func(s *play.Settings, on bool) { s.Lightning = on }),
		g.setting("fullscreen", fullscreen),
		g.scales(now.Scale),
		g.qualities(now.QualityChoice()),
		seed,
	)
}

func (g *Group) link(id ui.ID, icon skin.Name, label string, to kit.Panel) *ui.Node {
	return ui.Button(id, label, g.Opener(to)).WithIcon(icon).Kind(ui.Secondary)
}

func (g *Group) setting(id ui.ID, control *ui.Node) *ui.Node {
	return ui.Row(ui.Label(g.Named("settings", string(id))).Grow(), control).Gap(10)
}

func (g *Group) volume(id ui.ID, now float64, set func(*play.Settings, float64)) *ui.Node {
	slider := ui.Slider(id, now, func(v float64) { g.change(func(s *play.Settings) { set(s, v) }) })
	return g.setting(id, slider.Width(180))
}

func (g *Group) toggle(id ui.ID, now bool, set func(*play.Settings, bool)) *ui.Node {
	return g.setting(id, ui.Toggle(id, now, func(on bool) { g.change(func(s *play.Settings) { set(s, on) }) }))
}

func (g *Group) languages() *ui.Node {
	var codes []lang.Code
	var names []string
	for _, language := range g.Languages() {
		codes, names = append(codes, language.Code), append(names, language.Name)
	}
	return ui.Tabs("language", names, slices.Index(codes, g.Code()), func(i int) {
		g.change(func(s *play.Settings) { s.Language = codes[i] })
	})
}

func (g *Group) qualities(chosen quality.Choice) *ui.Node {
	choices := quality.Choices()
	var labels []string
	for _, c := range choices {
		labels = append(labels, g.Named("quality", string(c)))
	}
	tabs := ui.Tabs("quality", labels, slices.Index(choices, chosen), func(i int) {
		g.change(func(s *play.Settings) { s.ChooseQuality(choices[i]) })
	})
	about := ui.Caption(g.Named("quality", string(chosen)+".about"))
	return ui.Column(ui.Label(g.Text("settings.quality")), tabs, about).Gap(6)
}

func (g *Group) scales(wanted float64) *ui.Node {
	scales := []float64{.85, 1, 1.25, 1.5}
	var labels []string
	for _, scale := range scales {
		labels = append(labels, g.Percent(int(scale*100)))
	}
	tabs := ui.Tabs("scale", labels, slices.Index(scales, wanted), func(i int) {
		g.change(func(s *play.Settings) { s.Scale = scales[i] })
	})
	var limit *ui.Node
	if g.Scale < wanted {
		limit = ui.Caption(g.Text("settings.scale.limit", lang.Str("most", g.Percent(int(g.Scale*100)))))
	}
	return ui.Column(ui.Label(g.Text("settings.scale")), tabs, limit).Gap(6)
}
