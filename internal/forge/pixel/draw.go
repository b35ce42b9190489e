package pixel

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/draw"

	"zooroute/assets/skin"
)

// treatment is how a picture's edge is finished.
type treatment int

const (
	outlined treatment = iota
	bare
	veiled // one translucent tone, for shadows and glows
)

// sheet redraws each frame of a sprite on the grid.
func sheet(source *image.RGBA, entry skin.Sprite, t treatment) *image.NRGBA {
	snapped := onGrid(entry)
	frame := image.Pt(snapped.Size[0], snapped.Size[1]).Div(grain)
	width := source.Rect.Dx() / entry.FrameCount()
	density := width / entry.Size[0]
	shift := image.Pt(snapped.Anchor[0]-entry.Anchor[0], snapped.Anchor[1]-entry.Anchor[1]).Mul(density)
	out := image.NewNRGBA(image.Rect(0, 0, frame.X*entry.FrameCount(), frame.Y))
	for i := range entry.FrameCount() {
		padded := image.NewRGBA(image.Rectangle{Max: frame.Mul(grain * density)})
		draw.Draw(padded, image.Rect(0, 0, width, source.Rect.Dy()).Add(shift), source, image.Pt(i*width, 0), draw.Src)
		draw.Draw(out, out.Rect.Add(image.Pt(i*frame.X, 0)), finish(shrink(padded, frame), t), image.Point{}, draw.Src)
	}
	return out
}

// figure redraws an icon. A white glyph stays white, for the interface to tint.
func figure(source *image.RGBA, size image.Point) *image.NRGBA {
	small := image.NewNRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(small, small.Rect.Inset(1), source, source.Rect, draw.Src, nil)
	for px := small.Pix; len(px) > 0; px = px[4:] {
		if px[3] >= 0x80 && min(px[0], px[1], px[2]) < 0xe0 {
			return finish(small, outlined)
		}
	}
	return finish(small, bare)
}

func shrink(source image.Image, size image.Point) *image.NRGBA {
	small := image.NewNRGBA(image.Rectangle{Max: size})
	draw.CatmullRom.Scale(small, small.Rect, source, source.Bounds(), draw.Src, nil)
	return small
}

func enlarge(source image.Image, times int) *image.NRGBA {
	large := image.NewNRGBA(image.Rectangle{Max: source.Bounds().Size().Mul(times)})
	draw.NearestNeighbor.Scale(large, large.Rect, source, source.Bounds(), draw.Src, nil)
	return large
}

// finish makes every pixel clear or solid, in the palette, and draws the outline.
func finish(soft *image.NRGBA, t treatment) *image.NRGBA {
	var strongest uint8
	for px := soft.Pix; len(px) > 0; px = px[4:] {
		strongest = max(strongest, px[3])
	}
	solid := func(x, y int) bool { return int(soft.NRGBAAt(x, y).A)*100 > int(strongest)*42 }
	out := image.NewNRGBA(soft.Rect)
	for y := range soft.Rect.Dy() {
		for x := range soft.Rect.Dx() {
			if solid(x, y) {
				c := inPalette(soft.NRGBAAt(x, y))
				if t == veiled {
					c.A = strongest
				}
				out.SetNRGBA(x, y, c)
				continue
			}
			for _, d := range [...]image.Point{{0, 1}, {1, 0}, {-1, 0}, {0, -1}} {
				if t == outlined && solid(x+d.X, y+d.Y) {
					out.SetNRGBA(x, y, ink(inPalette(soft.NRGBAAt(x+d.X, y+d.Y))))
				}
			}
		}
	}
	return out
}

// texture redraws each patch of a ground sheet in three tones of one colour.
func texture(source *image.RGBA, patches, size image.Point) *image.NRGBA {
	out := shrink(source, image.Pt(patches.X*size.X, patches.Y*size.Y))
	for i := range patches.X * patches.Y {
		area := image.Rectangle{Max: size}.Add(image.Pt(i%patches.X*size.X, i/patches.X*size.Y))
		mean := shrink(out.SubImage(area), image.Pt(1, 1)).NRGBAAt(0, 0)
		base, spread := toneOf(mean).graded(), 0.
		each := func(visit func(x, y int, lighter float64)) {
			for n := range size.X * size.Y {
				x, y := area.Min.X+n%size.X, area.Min.Y+n/size.X
				visit(x, y, toneOf(out.NRGBAAt(x, y)).light-toneOf(mean).light)
			}
		}
		each(func(_, _ int, lighter float64) { spread += math.Abs(lighter) / float64(size.X*size.Y) })
		each(func(x, y int, lighter float64) {
			const contrast = .04
			checker := float64((x+y)%2)*.24 - .12 // dithers where two tones meet
			step := math.Round(min(max(lighter/(2.6*spread+1e-3)+checker, -1), 1))
			out.SetNRGBA(x, y, tone{base.hue, base.chroma, base.light + contrast*step}.colour())
		})
	}
	return out
}

// ink is the outline beside a colour: nearly the same dark violet everywhere.
func ink(beside color.NRGBA) color.NRGBA {
	return color.NRGBA{R: 0x20 + beside.R/6, G: 0x14 + beside.G/6, B: 0x34 + beside.B/6, A: 0xff}
}
