package iso

import (
	"image"
	"reflect"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
)

// Kage has no mipmaps, so the atlas keeps each picture at several resolutions: 2×, 1×,
// ½× and so on. Each has its own pages, so that one frame mostly draws from one texture.
const (
	levels   = 5
	pageSide = 2048
	gutter   = 2 // clear pixels that keep neighbours from bleeding
)

// level picks the smallest resolution that is still sharp at a scale.
func level(scale float64) int {
	lod := 0
	for limit := 2.3 / 2; lod < levels-1 && scale <= limit; limit /= 2 {
		lod++
	}
	return lod
}

// Atlas hands out sprites, and packs their pictures into textures when first drawn.
// A picture that is still downloading is skipped until it arrives.
type Atlas struct {
	// Seconds is the clock of the sprites that have animation frames.
	Seconds float64

	skin    *skin.Skin
	sprites map[skin.Name]*Sprite
	pages   [levels][]*page
	wasted  int
	style   skin.Style
	shade   Colour // of the shadows made from silhouettes
}

// NewAtlas makes an empty atlas for a skin.
func NewAtlas(s *skin.Skin) *Atlas {
	shade := ColourOf(s.Color("cast_shadow"))
	return &Atlas{skin: s, sprites: map[skin.Name]*Sprite{}, style: s.Manifest().Style, shade: shade}
}

// Next returns the atlas for a skin that replaces a's, which must not be used again. It keeps
// the sprites that are the same, so that repainting one file does not decode them all again.
func (a *Atlas) Next(s *skin.Skin) *Atlas {
	const mostWasted = 64 // sprites whose pictures still take up room in the pages
	next := NewAtlas(s)
	for name := range a.sprites {
		if !sameSprite(a.skin, s, name) {
			delete(a.sprites, name)
			if a.wasted++; a.wasted > mostWasted {
				return next
			}
		}
	}
	a.skin, a.style, a.shade = s, next.style, next.shade
	return a
}

func sameSprite(a, b *skin.Skin, name skin.Name) bool {
	first, _ := a.Sprite(name)
	second, _ := b.Sprite(name)
	files := []skin.Name{
		name, name + skin.Spring, name + skin.Autumn, name + skin.Winter,
		name.Base() + skin.Shadow, name.Base() + skin.Glow,
	}
	return reflect.DeepEqual(first, second) && a.CastsShadow(name) == b.CastsShadow(name) &&
		!slices.ContainsFunc(files, func(file skin.Name) bool { return !a.SamePicture(b, file) })
}

// Sprite finds a sprite by name. One that the skin lacks draws nothing.
func (a *Atlas) Sprite(name skin.Name) *Sprite {
	s, ok := a.sprites[name]
	if !ok {
		s = newSprite(a, name)
		a.sprites[name] = s
	}
	return s
}

// page is a texture filled in rows of similar height.
type page struct {
	texture *ebiten.Image
	shelves []image.Rectangle // the free part of each row
	top     int               // of the unused part
}

func (a *Atlas) store(level int, pixels *image.RGBA) (*ebiten.Image, image.Rectangle) {
	size := pixels.Rect.Size()
	for i := 0; ; i++ {
		if i == len(a.pages[level]) {
			side := max(pageSide>>max(level-2, 0), size.X+2*gutter, size.Y+2*gutter)
			options := ebiten.NewImageOptions{Unmanaged: true}
			texture := ebiten.NewImageWithOptions(image.Rect(0, 0, side, side), &options)
			a.pages[level] = append(a.pages[level], &page{texture: texture})
		}
		p := a.pages[level][i]
		if at, ok := p.reserve(size.Add(image.Pt(2*gutter, 2*gutter))); ok {
			area := image.Rectangle{Max: size}.Add(at).Add(image.Pt(gutter, gutter))
			p.texture.SubImage(area).(*ebiten.Image).WritePixels(pixels.Pix)
			return p.texture, area
		}
	}
}

func (p *page) reserve(size image.Point) (image.Point, bool) {
	for i, shelf := range p.shelves {
		if size.X <= shelf.Dx() && size.Y <= shelf.Dy() && size.Y*3 >= shelf.Dy()*2 {
			p.shelves[i].Min.X += size.X
			return shelf.Min, true
		}
	}
	side := p.texture.Bounds().Dx()
	if size.X > side || p.top+size.Y > side {
		return image.Point{}, false
	}
	at := image.Pt(0, p.top)
	p.shelves = append(p.shelves, image.Rect(size.X, p.top, side, p.top+size.Y))
	p.top += size.Y
	return at, true
}
