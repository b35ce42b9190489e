package panels

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Settings edits the player's preferences.
type Settings struct{}

// Build implements Panel.
func (Settings) Build(d *Desk) *ui.Node {
	now := d.Settings()
	change := func(edit func(*play.Settings)) {
		next := d.Settings()
		edit(&next)
		_ = d.Apply(next) // only languages that loaded are offered
	}
	var codes []lang.Code
	var languages []string
	for _, code := range lang.Available() {
		if catalog, err := lang.Load(code); err == nil {
			codes, languages = append(codes, code), append(languages, catalog.Text("language.name"))
		}
	}
	scales := []float64{.85, 1, 1.25, 1.5}
	var sizes []string
	for _, scale := range scales {
		sizes = append(sizes, d.Text("common.percent", lang.Int("value", int64(scale*100))))
	}
	line := func(label string, control *ui.Node) *ui.Node { return ui.Row(ui.Label(label).Grow(), control).Gap(10) }
	link := func(id ui.ID, icon skin.Name, label string, to Panel) *ui.Node {
		return ui.Button(id, label, func() { d.Open(to) }).WithIcon(icon).Kind(ui.Secondary)
	}
	return d.sheet("settings", "icons/settings", d.Text("settings.title"), 460,
		d.savesButton(),
		ui.Tabs("language", languages, slices.Index(codes, d.Code()), func(i int) {
			change(func(s *play.Settings) { s.Language = codes[i] })
		}),
		line(d.Text("settings.music"), ui.Slider("music", now.Music, func(v float64) {
			change(func(s *play.Settings) { s.Music = v })
		}).Width(180)),
		line(d.Text("settings.effects"), ui.Slider("effects", now.Effects, func(v float64) {
			change(func(s *play.Settings) { s.Effects = v })
		}).Width(180)),
		line(d.Text("settings.reduced_motion"), ui.Toggle("reduced_motion", now.ReducedMotion, func(on bool) {
			change(func(s *play.Settings) { s.ReducedMotion, s.MotionChosen = on, true })
		})),
		line(d.Text("settings.lightning"), ui.Toggle("lightning", now.Lightning, func(on bool) {
			change(func(s *play.Settings) { s.Lightning = on })
		})),
		line(d.Text("settings.light_graphics"), ui.Toggle("light_graphics", now.LightGraphics, func(on bool) {
			change(func(s *play.Settings) { s.LightGraphics = on })
		})),
		line(d.Text("settings.fullscreen"), ui.Watch(ebiten.IsFullscreen, func(on bool) *ui.Node {
			return ui.Toggle("fullscreen", on, ebiten.SetFullscreen)
		})),
		ui.Label(d.Text("settings.scale")),
		ui.Tabs("scale", sizes, slices.Index(scales, now.Scale), func(i int) {
			change(func(s *play.Settings) { s.Scale = scales[i] })
		}),
		link("settings.skins", "icons/layers", d.Text("skins.title"), Skins{}),
		link("help.open", "icons/help", d.Text("keys.title"), Help{}),
	)
}
