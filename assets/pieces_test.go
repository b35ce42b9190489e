//go:build !js

package assets_test

import (
	"image"
	"math"
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/skin"
)

func TestEveryPieceIsDrawnToItsFootprint(t *testing.T) {
	rules, err := content.Load(assets.Data())
	if err != nil {
		t.Fatal(err)
	}
	s, err := skin.New(defaultSkin(t))
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range rules.Pieces {
		name := skin.Name("pieces/" + kind.ID)
		entry, _ := s.Sprite(name)
		picture, err := s.Image(name)
		if err != nil || name != name.Base() {
			t.Errorf("%s has no picture, or is named like a companion of another: %v", name, err)
			continue
		}
		cells := [2]int{max(entry.Footprint[0], 1), max(entry.Footprint[1], 1)}
		if cells != [2]int(kind.Size) {
			t.Errorf("%s is drawn for %v cells, and takes %v", name, cells, kind.Size)
		}
		const halfCell, overhang = 32, 12 // pixels at 1×; a crown may lean over its neighbours
		if got, most := reach(picture, entry), halfCell*(cells[0]+cells[1])+overhang; got > most {
			t.Errorf("%s reaches %d pixels to one side, and has room for %d", name, got, most)
		}
		for frame := range entry.Use.At {
			x, y := entry.Use.Place(frame)
			if frame%2 == 1 {
				x, y = y, x
			}
			if 2*math.Abs(x) > float64(cells[0]) || 2*math.Abs(y) > float64(cells[1]) {
				t.Errorf("frame %d of %s is used outside its footprint", frame, name)
			}
		}
		if kind.Class == "pen" && entry.Use.Pose == "" {
			t.Errorf("no animal can be shown using %s", name)
		}
	}
}

// reach is how far a sprite is drawn to the left or the right of its anchor, at 1×.
func reach(sheet *image.RGBA, entry skin.Sprite) (most int) {
	for y := range sheet.Rect.Dy() {
		for x := range sheet.Rect.Dx() {
			if sheet.RGBAAt(x, y).A > 0x80 {
				offset := x*entry.Sheet().X/sheet.Rect.Dx()%entry.Size[0] - entry.Anchor[0]
				most = max(most, offset, -offset)
			}
		}
	}
	return most
}
