package iso_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"zooroute/assets/skin"
	"zooroute/ui/iso"
)

// arches is a sprite 200 pixels square, held by the middle of its base. Its first frame has
// a hole in the middle, and its second is solid.
func arches(t *testing.T) *iso.Sprite {
	sheet := image.NewRGBA(image.Rect(0, 0, 800, 400))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(sheet, image.Rect(100, 100, 300, 300), image.Transparent, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	s, err := skin.New(fstest.MapFS{
		"arch.png": {Data: file.Bytes()},
		"skin.json": {Data: []byte(`{"format": 1,
			"sprites": {"arch": {"size": [200, 200], "anchor": [100, 200], "frames": 2}}}`)},
	})
	if err != nil {
		t.Fatal(err)
	}
	return iso.NewAtlas(s).Sprite("arch")
}

func TestPickingTakesTheFrontMostOpaquePixel(t *testing.T) {
	const (
		nobody iso.Owner = iota
		back
		front
		floor
	)
	sprite := arches(t)
	rapid.Check(t, func(t *rapid.T) {
		c := anyCamera(t, 128)
		c.JumpTo(c.Target(), max(c.Zoom(), .1)) // the smallest area below is then over a pixel wide
		at := c.Target()
		props := []iso.Prop{
			{Sprite: sprite, At: at, Owner: front},
			{Sprite: sprite, At: at.Moved(-1, -1), Frame: 1, Owner: back}, // 64 pixels higher
			{Sprite: sprite, At: at.Moved(1, 1), Frame: 1, Owner: floor, Floor: true},
			{Sprite: sprite, At: at.Moved(.5, .5), Frame: 1}, // scenery
		}
		var stage iso.Stage
		stage.Clear(c)
		for _, p := range rapid.Permutation(props).Draw(t, "order") {
			stage.Add(p)
		}
		for _, test := range []struct {
			where string
			from  iso.Vec // the front sprite's foot
			want  iso.Owner
		}{
			{"where all overlap", iso.Vec{X: -75, Y: -100}, front},
			{"through the hole", iso.Vec{Y: -100}, back},
			{"above the front one", iso.Vec{Y: -230}, back},
			{"below both", iso.Vec{Y: 40}, floor},
			{"beside them all", iso.Vec{X: 115, Y: -100}, nobody},
		} {
			pixel := c.ToScreen(at).Add(test.from.Mul(c.Scale())).Round()
			if got, ok := stage.Pick(pixel); got != test.want || ok != (got != nobody) {
				t.Fatalf("%s: picked %d, want %d", test.where, got, test.want)
			}
		}
	})
}
