package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/scenes/quality"
	"zooroute/ui/iso"
)

// QualityChoice is the player's. The first release had only a switch, which stands until they choose again.
func (s Settings) QualityChoice() quality.Choice {
	switch _, fixed := s.Quality.Step(); {
	case fixed, s.Quality == quality.Automatic:
		return s.Quality
	case s.LightGraphics:
		return quality.Light.Choice()
	}
	return quality.Automatic
}

// ChooseQuality also sets the first release's switch, for a player who goes back to it.
func (s *Settings) ChooseQuality(c quality.Choice) {
	step, _ := c.Step()
	s.Quality, s.LightGraphics = c, !step.Effects()
}

// Quality is the step to draw at. Where no governor is obeyed, as in shots and tests, automatic means full.
func (m *Media) Quality() quality.Step {
	if m.printing {
		return quality.Full
	}
	if step, fixed := m.settings.QualityChoice().Step(); fixed {
		return step
	}
	return m.governed
}

// Obey takes on a governor's step, and notes where it has settled for the next run.
func (m *Media) Obey(g *quality.Governor) {
	if m.governed, m.settings.QualityFound = g.Step(), ""; g.Settled() != quality.Full {
		m.settings.QualityFound = g.Settled().Choice()
	}
}

// AtFullQuality is for drawing a picture that the player keeps.
func (m *Media) AtFullQuality(draw func()) {
	m.printing = true
	draw()
	m.printing = false
}

// Focus is how sharply the world is drawn.
func (m *Media) Focus() iso.Focus {
	return iso.Focus{
		Resolution: m.Quality().Resolution(),
		Crisp:      m.Skin.Manifest().Style.Filter == skin.Nearest,
		Gradual:    m.Live && !m.printing,
	}
}

// DrawWorld has paint cover the screen at the resolution in force, by the rules of [iso.Lens.Draw].
// Text is drawn afterwards.
func (m *Media) DrawWorld(screen *ebiten.Image, c *iso.Camera, s *iso.Stage, paint func(target *ebiten.Image)) {
	focus := m.Focus()
	if m.Batch.Spying() { // on a pixel of the screen
		focus.Resolution = 1
	}
	m.lens.Draw(screen, focus, c, s, m.Batch, paint)
	if !m.printing && !s.HandingOver() {
		m.worlds++
	}
}

// Worlds counts the calls of DrawWorld on which the quality had a bearing.
func (m *Media) Worlds() int { return m.worlds }
