package iso

import (
	_ "embed"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed lens.kage
var lensShader []byte

// lensMargin is how many texels lie beyond each edge of the screen, for the filter to read.
const lensMargin = 2

// sharpening has finer pictures chosen than the film calls for, since enlarging will soften them again.
const sharpening = .3

// Lens has a scene drawn at a lower resolution than the screen's, and enlarges it. Everything stays where the
// camera says that it is, so what is drawn on the screen afterwards lines up, and picking is as exact as ever.
type Lens struct {
	crisp, double, smooth *Pass
	film                  *ebiten.Image
}

// NewLens compiles the shaders.
func NewLens() (*Lens, error) {
	l := &Lens{}
	for taps, pass := range map[int]**Pass{1: &l.crisp, 2: &l.double, 4: &l.smooth} {
		var err error
		if *pass, err = NewPass(fmt.Appendf(slices.Clip(lensShader), "const Taps = %d\n", taps)); err != nil {
			return nil, fmt.Errorf("lens shader: %w", err)
		}
	}
	return l, nil
}

// Focus says how sharply a Lens draws.
type Focus struct {
	Resolution float64 // as a share of the screen's
	Crisp      bool    // for pixel art, which is enlarged by a whole number and never filtered
	Gradual    bool    // the sharpness may lag for some frames, so that none of them stalls
}

func (f Focus) share() float64 {
	if f.Crisp {
		return 1 / math.Floor(1/f.Resolution)
	}
	return f.Resolution
}

// Draw covers the screen with what paint draws. Meanwhile the camera, and the stage that was set for it, measure
// the target that paint is given, which must therefore neither pick nor tag.
func (l *Lens) Draw(screen *ebiten.Image, focus Focus, c *Camera, s *Stage, b *Batch, paint func(*ebiten.Image)) {
	share := focus.share()
	s.handover.allowed = focus.Gradual
	if s.shrunk = 0; share == 1 {
		l.release()
		paint(screen)
		return
	}
	whole := *c
	corner := c.shrink(share)
	if l.film == nil || l.film.Bounds().Size() != c.viewport {
		l.release()
		l.film = ebiten.NewImageWithOptions(image.Rectangle{Max: c.viewport}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	s.origin, s.scale, s.hidden, b.sharpened = c.Origin(), c.Scale(), c.hidden, sharpening
	paint(l.film)
	*c = whole
	s.origin, s.scale, s.hidden, b.sharpened = c.Origin(), c.Scale(), c.hidden, 0
	s.shrunk = 1 - share*(1+sharpening)

	pass := l.smooth
	if focus.Crisp {
		pass = l.crisp
	} else if share == .5 {
		pass = l.double
	}
	VisitShown(screen.Bounds(), c.Hidden(), func(shown image.Rectangle) {
		pass.addScaled(shown, corner.Add(VecOf(shown.Min).Mul(share)), share)
	})
	pass.DrawAdded(screen, l.film)
}

func (l *Lens) release() {
	if l.film != nil {
		l.film.Deallocate()
		l.film = nil
	}
}

// shrink has the camera see the same on a smaller screen with a margin, and returns where the old screen's
// corner lies on it. The texels keep their place on the ground, so that a pan by one pixel does not shimmer.
func (c *Camera) shrink(share float64) (corner Vec) {
	exact := c.Origin().Mul(share)
	origin := Vec{math.Floor(exact.X) + lensMargin, math.Floor(exact.Y) + lensMargin}
	c.viewport = VecOf(c.viewport).Mul(share).Round().Add(image.Pt(2*lensMargin, 2*lensMargin))
	c.density, c.shrunk = c.density*share, 1-share
	c.centre = c.middle().Sub(origin).Mul(1 / c.Scale())
	corner = origin.Sub(exact)
	c.hidden.shrink(share, corner)
	return corner
}

// ShownScale is Scale on the real screen, even under a Lens. It decides which details are worth drawing.
func (c *Camera) ShownScale() float64 { return c.Scale() / (1 - c.shrunk) }
