package panels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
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
			change(func(s *play.Settings) { s.ReducedMotion = on })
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
		ui.Button("settings.skins", d.Text("skins.title"), func() { d.Open(Skins{}) }).WithIcon("icons/layers").Kind(ui.Secondary),
		ui.Button("help.open", d.Text("help.title"), func() { d.Open(Help{}) }).WithIcon("icons/help").Kind(ui.Secondary),
	)
}

// Help lists the controls.
type Help struct{}

// Build implements Panel.
func (Help) Build(d *Desk) *ui.Node {
	var panKeys string
	for _, key := range [...]ebiten.Key{ebiten.KeyW, ebiten.KeyA, ebiten.KeyS, ebiten.KeyD} {
		panKeys += strings.ToUpper(cmp.Or(ebiten.KeyName(key), key.String()))
	}
	var lines []*ui.Node
	for _, topic := range [...]lang.Key{"pan", "zoom", "inspect", "select", "speed", "home", "panels", "overlay", "close", "meter"} {
		lines = append(lines, ui.Row(
			ui.Label(d.Text("help."+topic)).Bold().Width(130),
			ui.Label(d.Text("help."+topic+".keys", lang.Str("keys", panKeys))).Tone(ui.Muted).Grow(),
		).Gap(10).Align(ui.Start))
	}
	return d.sheet("help", "icons/help", d.Text("help.title"), 520, lines...)
}
