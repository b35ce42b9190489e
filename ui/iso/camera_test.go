package iso_test

import (
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"

	"zooroute/ui/iso"
)

// anyCamera looks anywhere on a ground, through any window, at any zoom and density.
func anyCamera(t *rapid.T, side int) *iso.Camera {
	along := rapid.Float64Range(0, float64(side))
	at := iso.Ground{X: along.Draw(t, "x"), Y: along.Draw(t, "y")}
	c := iso.NewCamera(side, at, 1)
	c.Resize(
		image.Pt(rapid.IntRange(360, 3840).Draw(t, "width"), rapid.IntRange(480, 2160).Draw(t, "height")),
		rapid.SampledFrom([]float64{1, 1.25, 1.5, 2, 2.625, 3}).Draw(t, "density"),
	)
	c.JumpTo(at, c.MinZoom()*math.Pow(iso.MaxZoom/c.MinZoom(), float64(rapid.IntRange(0, 1000).Draw(t, "zoom"))/1000))
	return c
}

func anyPixel(t *rapid.T, c *iso.Camera) image.Point {
	last := c.Viewport().Sub(image.Pt(1, 1))
	return image.Pt(rapid.IntRange(0, last.X).Draw(t, "column"), rapid.IntRange(0, last.Y).Draw(t, "row"))
}

func settle(t interface{ Fatal(...any) }, c *iso.Camera, each func()) {
	for updates := 0; c.Moving(); updates++ {
		if updates == 300 {
			t.Fatal("the camera never comes to rest")
		}
		c.Update()
		each()
	}
}

func TestAPixelLiesInTheDiamondOfItsCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t, rapid.IntRange(32, 1024).Draw(t, "side"))
		pixel := anyPixel(t, c)
		cell := c.CellAt(pixel)
		centre := c.ToScreen(iso.Centre(cell))
		off := iso.PixelCentre(pixel).Sub(centre).Mul(1 / c.Scale())
		if math.Abs(off.X)/(iso.CellWidth/2)+math.Abs(off.Y)/(iso.CellHeight/2) > 1+1e-9 {
			t.Fatalf("%v is outside the diamond of %v, around %v", pixel, cell, centre)
		}
		if back := c.ToGround(centre); back.Distance(iso.Centre(cell)) > 1e-9 {
			t.Fatalf("the centre of %v comes back as %v", cell, back)
		}
	})
}

func TestZoomKeepsTheGroundUnderTheCursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const side = 128
		c := anyCamera(t, side)
		cursor := iso.PixelCentre(anyPixel(t, c))
		ground, before := c.ToGround(cursor), c.Zoom()
		factor := math.Pow(1.2, float64(rapid.IntRange(-8, 8).Draw(t, "notches")))
		atEdge := false
		check := func() {
			// The edge of the map holds the camera back, and then the ground must slide.
			centre := c.Target().Project()
			atSide := math.Abs(centre.X) > side*iso.CellWidth/2-1e-6
			atEdge = atEdge || atSide || centre.Y < 1e-6 || centre.Y > side*iso.CellHeight-1e-6
			if off := c.ToScreen(ground).Sub(cursor); !atEdge && max(math.Abs(off.X), math.Abs(off.Y)) > 1 {
				t.Fatalf("from zoom %g to %g the ground slid by %v", before, c.Zoom(), off)
			}
		}
		if rapid.Bool().Draw(t, "pinch") {
			c.Pinch(factor, cursor)
			check()
		} else {
			c.ZoomBy(factor, cursor)
			settle(t, c, check)
		}
		if want := min(max(before*factor, c.MinZoom()), iso.MaxZoom); c.Zoom() != want {
			t.Fatalf("the zoom is %g, want %g", c.Zoom(), want)
		}
	})
}

func TestAnyInputEndsAGlide(t *testing.T) {
	goal, middle := iso.Ground{X: 100, Y: 90}, iso.Vec{X: 640, Y: 360}
	glide := func(input func(*iso.Camera)) (left float64) {
		c := iso.NewCamera(128, iso.Ground{X: 20, Y: 20}, 1)
		c.Resize(image.Pt(1280, 720), 1)
		c.GlideTo(goal)
		c.Update()
		input(c)
		settle(t, c, func() {})
		return c.Target().Distance(goal)
	}
	if left := glide(func(*iso.Camera) {}); left > .05 {
		t.Errorf("a glide left alone ends %g cells short", left)
	}
	for name, input := range map[string]func(*iso.Camera){
		"press": (*iso.Camera).Stop,
		"pan":   func(c *iso.Camera) { c.Pan(iso.Vec{X: 1}) },
		"wheel": func(c *iso.Camera) { c.ZoomBy(1.2, middle) },
		"pinch": func(c *iso.Camera) { c.Pinch(.9, middle) },
	} {
		if glide(input) < 50 {
			t.Errorf("the glide went on after a %s", name)
		}
	}
}

func TestVisitingMissesNoVisibleCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(32, 70).Draw(t, "side")
		c, step := anyCamera(t, side), rapid.IntRange(1, 4).Draw(t, "step")
		spread := float64(rapid.IntRange(iso.CellWidth/2, 300).Draw(t, "spread"))
		height := float64(rapid.IntRange(iso.CellHeight/2, 400).Draw(t, "rise"))
		visits := map[image.Point]int{}
		count := func(cell image.Point) { visits[cell]++ }
		if step == 1 {
			c.VisitCells(spread, height, count)
		} else {
			c.VisitLattice(step, spread, height, count)
		}
		for y := 0; y < side; y += step {
			for x := 0; x < side; x += step {
				cell := image.Pt(x, y)
				foot := c.ToScreen(iso.Centre(cell))
				sprite := image.Rectangle{
					Min: foot.Sub(iso.Vec{X: spread, Y: height}.Mul(c.Scale())).Round(),
					Max: foot.Add(iso.Vec{X: spread, Y: iso.CellHeight / 2}.Mul(c.Scale())).Round(),
				}
				if visits[cell] > 1 || visits[cell] == 0 && sprite.Overlaps(image.Rectangle{Max: c.Viewport()}) {
					t.Fatalf("%v, which covers %v, was visited %d times", cell, sprite, visits[cell])
				}
				delete(visits, cell)
			}
		}
		if len(visits) > 0 {
			t.Fatalf("visited cells off the ground or the lattice: %v", visits)
		}
	})
}
