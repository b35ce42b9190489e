// Package play is what the scenes share: the media, the running game and its messages.
package play

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/keys"
	"zooroute/scenes/skins"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/ui/sound"
	"zooroute/ui/sysfont"
)

// Settings are the player's preferences.
type Settings struct {
	Language      lang.Code     `json:"language"` // empty follows the system
	Music         float64       `json:"music"`
	Effects       float64       `json:"effects"`
	Scale         float64       `json:"scale"` // of the interface
	ReducedMotion bool          `json:"reduced_motion"`
	MotionChosen  bool          `json:"motion_chosen,omitempty"` // until then, ReducedMotion follows the system
	Lightning     bool          `json:"lightning"`
	LightGraphics bool          `json:"light_graphics"` // no moving shadows or small life, for slow machines
	Keys          keys.Bindings `json:"keys,omitzero"`
	Window        Window        `json:"window,omitzero"`
}

// Window is the desktop's window as the player left it.
type Window struct {
	Width      int  `json:"width"` // in logical pixels, when neither maximised nor fullscreen
	Height     int  `json:"height"`
	Maximised  bool `json:"maximised"`
	Fullscreen bool `json:"fullscreen"`
}

// DefaultSettings are the preferences of a new player.
func DefaultSettings() Settings { return Settings{Music: .6, Effects: .8, Scale: 1, Lightning: true} }

// Studio is everything needed to show and sound a scene. It outlives any one game.
type Studio struct {
	*lang.Catalog
	Skin  *skin.Skin
	Atlas *iso.Atlas
	Batch *iso.Batch
	Theme *ui.Theme
	Sound *sound.Mixer
	// Skins holds the other skins. It is nil in the scenes' tests.
	Skins *skins.Library
	// InGallery is set while the gallery has the screen.
	InGallery bool
	// Layout is that of the player's keyboard.
	Layout input.Layout

	words    []lang.Edits
	settings Settings
}

// NewStudio loads a skin's media. With audible false it stays silent.
func NewStudio(s *skin.Skin, settings Settings, audible bool) (*Studio, error) {
	theme, err := ui.NewTheme(s)
	if err != nil {
		return nil, err
	}
	theme.System = &sysfont.Fonts{}
	batch, err := iso.NewBatch()
	if err != nil {
		return nil, err
	}
	studio := &Studio{Skin: s, Atlas: iso.NewAtlas(s), Batch: batch, Theme: theme, Sound: sound.New(s, audible)}
	return studio, studio.Apply(settings)
}

// SetLook changes the skin and the words. After an error the old ones stay. Scenes must then
// remake whatever they had made from the skin.
func (s *Studio) SetLook(look skins.Look) error {
	catalog, err := lang.Load(s.Code(), look.Words...)
	if err != nil {
		return err
	}
	if look.Skin != s.Skin {
		if err := s.Theme.SetSkin(look.Skin); err != nil {
			return err
		}
		s.Skin, s.Atlas = look.Skin, s.Atlas.Next(look.Skin)
		s.Sound.SetSkin(look.Skin)
	}
	s.speak(catalog)
	s.words = look.Words
	return nil
}

func (s *Studio) speak(catalog *lang.Catalog) {
	s.Catalog = catalog
	s.Theme.FieldWords = ui.FieldWords{NoGlyph: s.Text("field.no_glyph"), NoClipboard: s.Text("field.no_clipboard")}
}

// Settings are the preferences in force.
func (s *Studio) Settings() Settings { return s.settings }

// KeepWindow notes the window's shape among the preferences.
func (s *Studio) KeepWindow(w Window) { s.settings.Window = w }

// FollowSystem takes on the system's wish for less motion, unless the player has chosen.
func (s *Studio) FollowSystem(reducedMotion bool) {
	if !s.settings.MotionChosen {
		s.settings.ReducedMotion, s.Theme.ReducedMotion = reducedMotion, reducedMotion
	}
}

// Apply puts preferences in force. After an error the old ones stay.
func (s *Studio) Apply(settings Settings) error {
	code := settings.Language
	if code == "" {
		code = lang.System()
	}
	if s.Catalog == nil || s.Code() != code {
		catalog, err := lang.Load(code, s.words...)
		if err != nil {
			return err
		}
		s.speak(catalog)
	}
	s.settings = settings
	s.Sound.SetVolumes(settings.Music, settings.Effects)
	s.Theme.ReducedMotion = settings.ReducedMotion
	return nil
}

// Colour is a colour of the skin, for sprites.
func (s *Studio) Colour(name skin.ColorName) iso.Colour { return iso.ColourOf(s.Skin.Color(name)) }
