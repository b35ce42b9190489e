package coat_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"zooroute/assets/coat"
)

func noPause() {}

// spread unpacks a frame, and returns its two images in the coordinates of its cell.
func spread(f *coat.Frame, d coat.Dye) (picture, roles *image.RGBA) {
	var c coat.Cloth
	c.Spread(f, d)
	half := len(c.Pix) / 2
	return &image.RGBA{Pix: c.Pix[:half], Stride: 4 * f.Bounds.Dx(), Rect: f.Bounds},
		&image.RGBA{Pix: c.Pix[half:], Stride: 4 * f.Bounds.Dx(), Rect: f.Bounds}
}

func TestAFrameUnpacksToWhatWasCut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 24
		grid := image.Pt(3, 2)
		picture := image.NewRGBA(image.Rect(0, 0, side*grid.X, side*grid.Y))
		mask := coat.NewMask(picture.Rect.Size())
		colours := rapid.SampledFrom([]int{1, 200, 300, 5000}).Draw(t, "colours") // a palette holds 256
		margin := rapid.IntRange(0, side/2-1).Draw(t, "margin")
		shown := image.Rect(0, 0, side, side).Inset(margin)
		for i := range side * side * (grid.X*grid.Y - 1) { // the last cell stays blank
			cell, p := i/(side*side), image.Pt(i%side, i/side%side)
			if n, at := i%colours, p.Add(image.Pt(cell%grid.X*side, cell/grid.X*side)); p.In(shown) {
				picture.SetRGBA(at.X, at.Y, color.RGBA{uint8(n % 100), uint8(n / 100), 7, uint8(100 + 155*(n%2))})
				texel := coat.Texel{Fur: float64(i % 2), Trim: float64(1 - i%2), Light: float64(i%4) / 2}
				texel.Marks[i%coat.Marks] = 1
				mask.SetTexel(at.X, at.Y, texel)
			}
		}
		sheet := coat.Cut(picture, mask, grid, noPause)
		if sheet.Frame(image.Pt(2, 1)) != nil || sheet.Frame(image.Pt(3, 0)) != nil {
			t.Fatal("a cell that is blank, or outside the sheet, has a frame")
		}
		cell := rapid.SampledFrom([]image.Point{{}, {X: 2}, {X: 1, Y: 1}}).Draw(t, "cell")
		pattern, frame := rapid.IntRange(0, coat.Marks).Draw(t, "pattern"), sheet.Frame(cell)
		if frame.Bounds != shown {
			t.Fatalf("the frame is trimmed to %v, want %v", frame.Bounds, shown)
		}
		got, roles := spread(frame, coat.Dye{Pattern: uint8(pattern), Metal: true})
		for i := range shown.Dx() * shown.Dy() {
			p := shown.Min.Add(image.Pt(i%shown.Dx(), i/shown.Dx()))
			at := p.Add(cell.Mul(side))
			want, texel, role := picture.RGBAAt(at.X, at.Y), mask.Texel(at.X, at.Y), roles.RGBAAt(p.X, p.Y)
			marked := pattern > 0 && texel.Marks[pattern-1] == 1
			solid := frame.Solid((float64(p.X)+.5)/side, (float64(p.Y)+.5)/side)
			if got.RGBAAt(p.X, p.Y) != want || solid != (want.A == 255) || (role.A > 128) != marked ||
				float64(role.R) != 255*texel.Fur || float64(role.G) != 255*texel.Trim ||
				math.Abs(float64(role.B)/255*coat.MaxLight-texel.Light) > .01 {
				t.Fatalf("%v is %v with roles %v, want %v with %+v", p, got.RGBAAt(p.X, p.Y), role, want, texel)
			}
		}
	})
}

func TestBlanksAndPaintOfAnyLengthUnpack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 40
		picture, paint := image.NewRGBA(image.Rect(0, 0, side, side)), color.RGBA{1, 2, 3, 255}
		picture.SetRGBA(0, 0, paint) // so that nothing is trimmed
		picture.SetRGBA(side-1, side-1, paint)
		at := 1
		for i, length := range rapid.SliceOf(rapid.SampledFrom([]int{1, 2, 254, 255, 256, 511})).Draw(t, "runs") {
			for end := min(at+length, side*side); at < end; at++ {
				if i%2 == 1 {
					picture.SetRGBA(at%side, at/side, color.RGBA{uint8(at % 7), 0, 0, 255})
				}
			}
		}
		got, _ := spread(coat.Cut(picture, coat.Mask{}, image.Pt(1, 1), noPause).Frame(image.Point{}), coat.Dye{})
		if !bytes.Equal(got.Pix, picture.Pix) {
			t.Fatal("the frame has changed")
		}
	})
}

func TestDyeingLeavesNoFringeOfTheNaturalFur(t *testing.T) {
	const steps = 7
	green, blush := [3]float64{30, 200, 60}, [3]float64{250, 150, 160}
	picture := image.NewRGBA(image.Rect(0, 0, steps+1, 1))
	mask := coat.NewMask(picture.Rect.Size())
	for x := range steps + 1 {
		fur := float64(x) / steps
		mixed := func(i int) uint8 { return uint8(fur*green[i] + (1-fur)*blush[i]) }
		picture.SetRGBA(x, 0, color.RGBA{mixed(0), mixed(1), mixed(2), 255})
		mask.SetTexel(x, 0, coat.Texel{Fur: fur, Light: 1})
	}
	frame := coat.Cut(picture, mask, image.Pt(1, 1), noPause).Frame(image.Point{})
	kept, _ := spread(frame, coat.Dye{Fur: color.NRGBA{A: 255}})
	for x := range steps {
		for i, want := range blush {
			if got := float64(kept.Pix[4*x+i]); math.Abs(got-want) > 12 {
				t.Errorf("where %d/%d is fur, what is kept has %v in channel %d, want %v", x, steps, got, i, want)
			}
		}
	}
}

func TestATintedBellyKeepsItsOwnColour(t *testing.T) {
	const side = 20
	belly := color.RGBA{200, 200, 210, 255}
	picture, mask := image.NewRGBA(image.Rect(0, 0, side, side)), coat.NewMask(image.Pt(side, side))
	for i := range side * side {
		c, fur := belly, 2./7
		if i%side < 5 {
			c, fur = color.RGBA{40, 40, 80, 255}, 1
		}
		picture.SetRGBA(i%side, i/side, c)
		mask.SetTexel(i%side, i/side, coat.Texel{Fur: fur, Light: 1})
	}
	frame := coat.Cut(picture, mask, image.Pt(1, 1), noPause).Frame(image.Point{})
	if kept, _ := spread(frame, coat.Dye{Fur: color.NRGBA{A: 255}}); kept.RGBAAt(6, 10) != belly {
		t.Errorf("beside the fur it is %v", kept.RGBAAt(6, 10))
	}
}

func TestNaturalFurTakesTheMarkThatShowsOnIt(t *testing.T) {
	light, dark := color.NRGBA{255, 255, 255, 255}, color.NRGBA{90, 50, 20, 255}
	for fur, want := range map[uint8]color.NRGBA{250: dark, 60: light} {
		picture, mask := image.NewRGBA(image.Rect(0, 0, 1, 1)), coat.NewMask(image.Pt(1, 1))
		picture.SetRGBA(0, 0, color.RGBA{fur, fur, fur, 255})
		mask.SetTexel(0, 0, coat.Texel{Fur: 1, Light: 1})
		frame := coat.Cut(picture, mask, image.Pt(1, 1), noPause).Frame(image.Point{})
		if got := (coat.Dye{Mark: light, PaleMark: dark}).MarkOn(frame); got != want {
			t.Errorf("fur of grey %d is marked %v", fur, got)
		}
	}
}

func TestBusyMarkingsGiveWayToAPattern(t *testing.T) {
	const side, bands = 56, 2
	// Bands lie on all the fur, and stripes of some spacing on none of it.
	frame := func(spacing int) *coat.Frame {
		picture, mask := image.NewRGBA(image.Rect(0, 0, side, side)), coat.NewMask(image.Pt(side, side))
		for i := range side * side {
			c, texel := color.RGBA{240, 200, 90, 255}, coat.Texel{Fur: 1, Light: 1, Marks: [coat.Marks]float64{1: 1}}
			if i%side%spacing < 2 {
				c, texel = color.RGBA{60, 40, 40, 255}, coat.Texel{Trim: 1, Light: 1}
			}
			picture.SetRGBA(i%side, i/side, c)
			mask.SetTexel(i%side, i/side, texel)
		}
		return coat.Cut(picture, mask, image.Pt(1, 1), noPause).Frame(image.Point{})
	}
	plain := coat.Dye{Fur: color.NRGBA{200, 200, 200, 255}, Trim: color.NRGBA{A: 255}}
	banded, striped, maned := plain, frame(8), frame(side)
	banded.Pattern = bands
	for name, c := range map[string]struct {
		frame *coat.Frame
		dye   coat.Dye
		fades bool
	}{
		"stripes under bands": {striped, banded, true}, "natural stripes": {striped, coat.Dye{Pattern: bands}, true},
		"stripes alone": {striped, plain, false}, "a mane under bands": {maned, banded, false},
	} {
		var cloth coat.Cloth
		cloth.Spread(c.frame, c.dye)
		_, trim := c.dye.CoatOn(c.frame)
		if marked := cloth.Pix[4*side*side+4*(side+1)+3] > 200; marked != c.fades || trim != c.dye.Trim != c.fades {
			t.Errorf("%s: the trim is %v, and marked is %v", name, trim, marked)
		}
	}
}
