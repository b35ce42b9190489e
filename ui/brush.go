package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
)

// brush draws shapes, text and pictures through a zoom, a shift and an opacity.
// Everything is a textured quad, which software renderers manage well.
type brush struct {
	t            *Theme
	dst          *ebiten.Image
	zoom, dx, dy float64
	alpha        float64
}

func (t *Theme) brush(dst *ebiten.Image) brush { return brush{t: t, dst: dst, zoom: 1, alpha: 1} }

func (b *brush) color(name skin.ColorName) rgba { return b.t.color(name) }

func (b *brush) project(x, y int) (float64, float64) {
	return float64(x)*b.zoom + b.dx, float64(y)*b.zoom + b.dy
}

// zoomAbout scales what is drawn next around a point.
func (b *brush) zoomAbout(centre image.Point, factor float64) {
	b.dx += float64(centre.X) * b.zoom * (1 - factor)
	b.dy += float64(centre.Y) * b.zoom * (1 - factor)
	b.zoom *= factor
}

func (b *brush) projected(area image.Rectangle) image.Rectangle {
	x0, y0 := b.project(area.Min.X, area.Min.Y)
	x1, y1 := b.project(area.Max.X, area.Max.Y)
	return image.Rect(round(x0), round(y0), round(x1), round(y1))
}

func (b *brush) clip(area image.Rectangle) {
	b.dst = b.dst.SubImage(b.projected(area)).(*ebiten.Image)
}

// box fills a rounded rectangle. Too large a radius makes a capsule.
func (b *brush) box(area image.Rectangle, radius int, c rgba) {
	b.gradient(area, radius, c, c)
}

func (b *brush) gradient(area image.Rectangle, radius int, top, bottom rgba) {
	b.spyFill(area, top.mixed(bottom, .5))
	b.slice(shape{radius: fitRadius(area, radius)}, area, top, bottom, false)
}

// rim is a box that will be covered but for its edge, and so skips its middle.
func (b *brush) rim(area image.Rectangle, radius int, c rgba) {
	b.slice(shape{radius: fitRadius(area, radius)}, area, c, c, true)
}

func (b *brush) outline(area image.Rectangle, radius, width int, c rgba) {
	b.slice(shape{radius: fitRadius(area, radius), stroke: width}, area, c, c, true)
}

// shadow is the soft shadow of an opaque box, so it too skips its middle.
func (b *brush) shadow(area image.Rectangle, radius, blur, drop int, c rgba) {
	s := shape{radius: fitRadius(area, radius), blur: blur}
	b.slice(s, area.Inset(-blur).Add(image.Pt(0, drop)), c, c, true)
}

func fitRadius(area image.Rectangle, radius int) int {
	return max(0, min(radius, area.Dx()/2, area.Dy()/2))
}

func (b *brush) slice(s shape, area image.Rectangle, top, bottom rgba, hollow bool) {
	if area.Empty() {
		return
	}
	if !b.t.skin.Manifest().Style.RoundCorners {
		s.radius = min(s.radius, 2)
	}
	side := s.corner()
	b.nineSlice(b.t.shape(s), image.Pt(side, side), side, area, [2]rgba{top, bottom}, hollow, ebiten.FilterNearest)
}

// nineSlice stretches all of img but its corners, which are drawn at a given side, and cut
// short in too small an area. The colours run from top to bottom.
func (b *brush) nineSlice(
	img *ebiten.Image, corners image.Point, side int,
	area image.Rectangle, colours [2]rgba, hollow bool, filter ebiten.Filter,
) {
	size := img.Bounds().Size()
	cx, cy := min(side, area.Dx()/2), min(side, area.Dy()/2)
	xs := [4]int{area.Min.X, area.Min.X + cx, area.Max.X - cx, area.Max.X}
	ys := [4]int{area.Min.Y, area.Min.Y + cy, area.Max.Y - cy, area.Max.Y}
	cu, cv := cx*corners.X/side, cy*corners.Y/side
	us, vs := [4]int{0, cu, size.X - cu, size.X}, [4]int{0, cv, size.Y - cv, size.Y}
	indices := b.t.indices[:0]
	for row := range 4 {
		c := colours[0].mixed(colours[1], float64(ys[row]-ys[0])/float64(area.Dy())).faded(b.alpha)
		for col := range 4 {
			i := uint32(4*row + col)
			x, y := b.project(xs[col], ys[row])
			b.t.vertices[i] = ebiten.Vertex{
				DstX: float32(x), DstY: float32(y), SrcX: float32(us[col]), SrcY: float32(vs[row]),
				ColorR: float32(c.r), ColorG: float32(c.g), ColorB: float32(c.b), ColorA: float32(c.a),
			}
			if row < 3 && col < 3 && !(hollow && row == 1 && col == 1) {
				indices = append(indices, i, i+1, i+4, i+1, i+5, i+4)
			}
		}
	}
	options := ebiten.DrawTrianglesOptions{Filter: filter, DisableMipmaps: true}
	b.dst.DrawTriangles32(b.t.vertices[:], indices, img, &options)
}

// stamp draws img with its top left corner at a point, filtered only if it is scaled.
func (b *brush) stamp(img *ebiten.Image, at image.Point, scale float64, tint ebiten.ColorScale) {
	op := ebiten.DrawImageOptions{ColorScale: tint, DisableMipmaps: true}
	op.ColorScale.ScaleAlpha(float32(b.alpha))
	if scale *= b.zoom; scale != 1 {
		op.GeoM.Scale(scale, scale)
		op.Filter = ebiten.FilterLinear
	}
	op.GeoM.Translate(b.project(at.X, at.Y))
	b.dst.DrawImage(img, &op)
}
