// Package play is what the scenes share: the media, the running game and its messages.
package play

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/actors"
	"zooroute/scenes/packs"
	"zooroute/scenes/quality"
	"zooroute/scenes/words"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/ui/sound"
	"zooroute/ui/sysfont"
)

// Media is everything needed to show and sound a scene. It outlives any one game.
type Media struct {
	*words.Words
	Skin  *skin.Skin
	Atlas *iso.Atlas
	Batch *iso.Batch
	Theme *ui.Theme
	Sound *sound.Mixer
	// Spotlight shows an animal alive in a panel.
	Spotlight *actors.Spotlight
	// Packs holds the player's packs. It is nil in the scenes' tests.
	Packs *packs.Library
	// Platform is the zero value on a desktop.
	Platform Platform
	// Live is set when a player watches the frames go by, unlike those of a shot or a test.
	Live bool
	// InGallery is set while the gallery has the screen.
	InGallery bool
	// Inspecting is set while the next click counts as an Alt-click, which many desktops keep for themselves.
	Inspecting bool
	// Keyboard is the layout of the player's.
	Keyboard input.Layout

	bare     *skin.Skin // Skin, less the crates of the game on show
	crates   []skin.Subject
	edits    []lang.Edits
	settings Settings

	lens     *iso.Lens
	governed quality.Step
	printing bool
	worlds   int
}

// Platform is what a browser adds to the panels. Each function may be nil.
type Platform struct {
	// Pick opens the file chooser, for a save or a pack's zip. Its button must be [ui.Node.InGesture].
	Pick func()
	// Fragile reports whether the saves may be erased unasked.
	Fragile func() bool
	// Installer returns the way to install the game, or nil while there is none.
	Installer func() (install func())
}

// NewMedia loads a skin's media. With audible false it stays silent.
func NewMedia(s *skin.Skin, settings Settings, audible bool) (*Media, error) {
	return NewMediaIn(packs.Look{Skin: s}, settings, audible)
}

// NewMediaIn is NewMedia for a skin that comes with words.
func NewMediaIn(look packs.Look, settings Settings, audible bool) (*Media, error) {
	s := look.Skin
	theme, err := ui.NewTheme(s)
	if err != nil {
		return nil, err
	}
	theme.System = &sysfont.Fonts{}
	batch, err := iso.NewBatch()
	if err != nil {
		return nil, err
	}
	lens, err := iso.NewLens()
	if err != nil {
		return nil, err
	}
	media := &Media{
		Words: &words.Words{}, Skin: s, bare: s, Atlas: iso.NewAtlas(s),
		Batch: batch, Theme: theme, Sound: sound.New(s, audible), lens: lens, edits: look.Words,
	}
	media.Spotlight = &actors.Spotlight{Cast: actors.NewCast(s, media.Atlas), Batch: batch}
	return media, media.Apply(settings)
}

// SetLook changes the skin and the words. After an error the old ones stay. Scenes must then
// remake whatever they had made from the skin.
func (m *Media) SetLook(look packs.Look) error {
	catalog, err := lang.Load(lang.Choose(m.settings.Language, look.Words...), look.Words...)
	if err != nil {
		return err
	}
	if look.Skin != m.bare {
		if err := m.wear(look.Skin, m.crates); err != nil {
			return err
		}
	}
	m.speak(catalog)
	m.edits = look.Words
	return nil
}

// SetCrates gives a picture to what a game holds and its data lacks. Scenes are made afterwards.
func (m *Media) SetCrates(crates []skin.Subject) error {
	if slices.Equal(crates, m.crates) {
		return nil
	}
	return m.wear(m.bare, crates)
}

func (m *Media) wear(bare *skin.Skin, crates []skin.Subject) error {
	s := bare.Standing(crates)
	if err := m.Theme.SetSkin(s); err != nil {
		return err
	}
	m.bare, m.crates, m.Skin, m.Atlas = bare, crates, s, m.Atlas.Next(s)
	m.Spotlight.Cast = actors.NewCast(s, m.Atlas)
	m.Sound.SetSkin(s)
	return nil
}

func (m *Media) speak(catalog *lang.Catalog) {
	m.Catalog = catalog.ByFinger(m.Catalog != nil && m.FingersOnly())
	m.Theme.SetLanguage(catalog.Code())
	m.Theme.FieldWords = ui.FieldWords{NoGlyph: m.Text("field.no_glyph"), NoClipboard: m.Text("field.no_clipboard")}
}

// Settings are the preferences in force.
func (m *Media) Settings() Settings { return m.settings }

// KeepWindow notes the window's shape among the preferences.
func (m *Media) KeepWindow(w Window) { m.settings.Window = w }

// FollowSystem takes on the system's wish for less motion, unless the player has chosen.
func (m *Media) FollowSystem(reducedMotion bool) {
	if !m.settings.MotionChosen {
		m.settings.ReducedMotion, m.Theme.ReducedMotion = reducedMotion, reducedMotion
	}
}

// Apply puts preferences in force. After an error the old ones stay.
func (m *Media) Apply(settings Settings) error {
	if m.Catalog == nil || m.settings.Language != settings.Language {
		catalog, err := lang.Load(lang.Choose(settings.Language, m.edits...), m.edits...)
		if err != nil {
			return err
		}
		m.speak(catalog)
	}
	m.settings = settings
	m.Sound.SetVolumes(settings.Music, settings.Effects)
	m.Sound.SetAmbience(settings.Ambience)
	m.Theme.ReducedMotion = settings.ReducedMotion
	return nil
}

// Colour is a colour of the skin, for sprites.
func (m *Media) Colour(name skin.ColorName) iso.Colour { return iso.ColourOf(m.Skin.Color(name)) }
