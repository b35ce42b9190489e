package iso

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"zooroute/assets/skin"
)

// boulders is a stage of four pictures, each as large as a frame's ration, last drawn at level 1.
func boulders(t *testing.T) *Stage {
	picture := image.NewRGBA(image.Rect(0, 0, 512, 256))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	files, entries := fstest.MapFS{}, ""
	for _, name := range "abcd" {
		files[string(name)+".png"] = &fstest.MapFile{Data: file.Bytes()}
		entries += fmt.Sprintf(`"%c": {"size": [512, 256], "anchor": [0, 0]},`, name)
	}
	files["skin.json"] = &fstest.MapFile{Data: []byte(`{"format": 1, "sprites": {` + entries + `}}`)}
	look, err := skin.New(files)
	if err != nil {
		t.Fatal(err)
	}
	atlas, stage := NewAtlas(look), &Stage{handover: handover{allowed: true}}
	stage.ClearAt(Vec{}, 1)
	for _, name := range "abcd" {
		stage.Add(Prop{Sprite: atlas.Sprite(skin.Name(name))})
	}
	if got := stage.handOver(1); got != 1 {
		t.Fatalf("the first frame is drawn at level %d", got)
	}
	return stage
}

func TestANewLevelLoadsOverSeveralFrames(t *testing.T) {
	stage := boulders(t)
	for frame, want := range []struct{ level, missing int }{{1, 3}, {1, 2}, {1, 1}, {2, 0}} {
		level := stage.handOver(2)
		missing := len(stage.missing(2, func(*Prop) bool { return true }))
		if level != want.level || missing != want.missing || stage.HandingOver() != (level != 2) {
			t.Errorf("frame %d: level %d, %d pictures to go, behind %t", frame, level, missing, stage.HandingOver())
		}
	}
}

func TestALevelThatCannotWaitIsDrawnAtOnce(t *testing.T) {
	far, printed := boulders(t), boulders(t)
	printed.handover.allowed = false
	if got := far.handOver(3); got != 3 {
		t.Errorf("a jump of two levels is drawn at level %d", got)
	}
	if got := printed.handOver(2); got != 2 {
		t.Errorf("a picture to keep is drawn at level %d", got)
	}
}
