package iso

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
)

// Look selects a sprite's seasonal body.
type Look int

// The looks. A sprite with no picture for one shows its plain body.
const (
	PlainLook Look = iota
	SpringLook
	AutumnLook
	WinterLook
	lookCount
)

// Sprite is a named picture of the skin with its frames, shadow, night glow and seasons.
type Sprite struct {
	skin.Sprite
	bodies       [lookCount]*layer
	shadow, glow *layer
}

func newSprite(a *Atlas, name skin.Name) *Sprite {
	s := &Sprite{Sprite: a.skin.Manifest().Sprites[name]}
	sibling := func(suffix skin.Name) *layer {
		if !a.skin.Has(name + suffix) {
			return nil
		}
		return &layer{atlas: a, sprite: s, name: name + suffix, triedAt: -1}
	}
	s.bodies = [lookCount]*layer{sibling(""), sibling(skin.Spring), sibling(skin.Autumn), sibling(skin.Winter)}
	s.shadow, s.glow = sibling(skin.Shadow), sibling(skin.Glow)
	return s
}

// Height is how far the sprite rises above its foot, on the plane.
func (s *Sprite) Height() float64 { return float64(s.Anchor[1]) }

// body falls back to the plain look while a seasonal one is on its way.
func (s *Sprite) body(look Look, level, frame int) *piece {
	if p := s.bodies[look].piece(level, frame); p != nil || look == PlainLook {
		return p
	}
	return s.bodies[PlainLook].piece(level, frame)
}

// layer is one file of a sprite.
type layer struct {
	atlas   *Atlas
	sprite  *Sprite
	name    skin.Name
	pieces  [levels][]piece
	mask    mask
	triedAt int // the skin's revision when the file last failed to load
}

// piece is one frame at one resolution, trimmed to what it shows.
type piece struct {
	texture  *ebiten.Image // nil if the frame is blank
	source   image.Rectangle
	min, max Vec // on the plane, from the anchor
}

func (l *layer) piece(level, frame int) *piece {
	if l == nil || l.pieces[level] == nil && !l.load(level) {
		return nil
	}
	return &l.pieces[level][frame%len(l.pieces[level])]
}

// decode does not retry a missing file until the skin has changed. The skin itself
// records why a file is broken.
func (l *layer) decode() (*image.RGBA, bool) {
	revision := l.atlas.skin.Revision()
	if l.triedAt == revision {
		return nil, false
	}
	sheet, err := l.atlas.skin.Image(l.name)
	if err == nil && sheet.Rect.Dx() < l.sprite.FrameCount() {
		err = errors.New("narrower than its frames")
	}
	if err != nil {
		l.triedAt = revision
		return nil, false
	}
	if l.sprite.Size == [2]int{} { // no manifest entry: a single frame at 2×, held by its centre
		size := sheet.Rect.Size()
		l.sprite.Size = [2]int{max(size.X/2, 1), max(size.Y/2, 1)}
		l.sprite.Anchor = [2]int{size.X / 4, size.Y / 4}
	}
	return sheet, true
}

func (l *layer) load(level int) bool {
	sheet, ok := l.decode()
	if !ok {
		return false
	}
	s := l.sprite
	width, anchor := sheet.Rect.Dx()/s.FrameCount(), Vec{float64(s.Anchor[0]), float64(s.Anchor[1])}
	for i := range s.FrameCount() {
		frame := sheet.SubImage(image.Rect(i*width, 0, (i+1)*width, sheet.Rect.Dy())).(*image.RGBA)
		unit := Vec{float64(s.Size[0]) / float64(width), float64(s.Size[1]) / float64(sheet.Rect.Dy())}
		for wanted := float64(int(1)<<level) / 2; unit.X*2 <= wanted*1.01; unit = unit.Mul(2) {
			frame = Halve(frame)
		}
		shown := visibleBounds(frame)
		if shown.Empty() {
			l.pieces[level] = append(l.pieces[level], piece{})
			continue
		}
		texture, source := l.atlas.store(level, crop(frame, shown))
		// One pixel of the gutter is drawn too, so that the filtered edge fades out.
		shown = shown.Sub(frame.Rect.Min).Inset(-1)
		l.pieces[level] = append(l.pieces[level], piece{
			texture: texture,
			source:  source.Inset(-1),
			min:     Vec{float64(shown.Min.X) * unit.X, float64(shown.Min.Y) * unit.Y}.Sub(anchor),
			max:     Vec{float64(shown.Max.X) * unit.X, float64(shown.Max.Y) * unit.Y}.Sub(anchor),
		})
	}
	return true
}
