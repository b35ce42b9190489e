package skin_test

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"zooroute/assets/skin"
)

// lending is a default skin whose tree piece borrows the oak, and whose bench has a file as well.
func lending(t *testing.T, layer files) *skin.Skin {
	t.Helper()
	below := files{
		"skin.json": `{"sprites": {
			"nature/oak": {"size": [4, 8], "anchor": [2, 7], "frames": 2},
			"pieces/tree": {"borrows": {"sprite": "nature/oak", "scale": 2}},
			"pieces/second": {"borrows": {"sprite": "nature/oak", "frame": 2}},
			"pieces/bench": {"size": [5, 5], "anchor": [1, 1], "borrows": {"sprite": "nature/oak"}}}}`,
		"nature/oak.png": blue(), "nature/oak_winter.png": blue(), "nature/oak_shadow.png": blue(),
		"pieces/bench.png": blue(), "pieces/bench_autumn.png": blue(),
	}
	if layer["skin.json"] == "" {
		layer["skin.json"] = "{}"
	}
	s, err := skin.New(below.fs(), layer.fs())
	must(t, err)
	return s
}

func TestPieceBorrowsPicturesAndMeasures(t *testing.T) {
	s := lending(t, files{})
	tree, _ := s.Sprite("pieces/tree")
	if tree.Size != [2]int{8, 16} || tree.Anchor != [2]int{4, 14} || tree.Frames != 2 {
		t.Errorf("the tree measures %+v, want twice the oak", tree)
	}
	if !s.Has("pieces/tree_winter") || !s.Has("pieces/tree_shadow") || s.Has("pieces/tree_autumn") {
		t.Errorf("the tree lacks the oak's companions, or has others: %v", s.Names())
	}
	if !s.Borrowed("pieces/tree") || s.Borrowed("pieces/bench") {
		t.Error("only a piece without a file should borrow")
	}
	must(t, problems(s))
}

func TestRepaintingTheLenderRepaintsThePiece(t *testing.T) {
	s := lending(t, files{"nature/oak.png": red()})
	if !isRed(t, s, "pieces/tree") || !isRed(t, s, "pieces/bench") {
		t.Error("a piece kept the default's picture")
	}
	if bench, _ := s.Sprite("pieces/bench"); bench.Size != [2]int{4, 8} {
		t.Errorf("the bench measures %v, want the oak's size", bench.Size)
	}
	if s.Has("pieces/tree_winter") || s.Has("pieces/bench_autumn") {
		t.Error("a season of the default would show in place of the new picture")
	}
}

func TestOwnFileOfAPieceWins(t *testing.T) {
	s := lending(t, files{"pieces/tree.png": red()})
	if !isRed(t, s, "pieces/tree") || isRed(t, s, "nature/oak") || !s.CastsShadow("pieces/tree") {
		t.Error("the piece alone should be red, and cast its own shadow")
	}
	if tree, _ := s.Sprite("pieces/tree"); tree.Size != [2]int{8, 16} {
		t.Errorf("the tree measures %v, want what it would have borrowed", tree.Size)
	}
	must(t, problems(s))
}

func TestPieceBorrowsOneFrame(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 8, 8))
	draw.Draw(sheet, image.Rect(4, 0, 8, 8), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var encoded strings.Builder
	must(t, png.Encode(&encoded, sheet))
	s := lending(t, files{"nature/oak.png": encoded.String()})
	if second, _ := s.Sprite("pieces/second"); !isRed(t, s, "pieces/second") || second.FrameCount() != 1 {
		t.Errorf("got %+v, want the oak's second frame alone", second)
	}
}

func TestBorrowingPieceKeepsAnAnchorOfItsOwn(t *testing.T) {
	s := lending(t, files{"skin.json": `{"sprites": {"pieces/tree": {"anchor": [3, 9]}}}`})
	if tree, _ := s.Sprite("pieces/tree"); tree.Anchor != [2]int{3, 9} {
		t.Errorf("the anchor is %v", tree.Anchor)
	}
}

func TestMisspeltLenderIsReported(t *testing.T) {
	s := lending(t, files{"skin.json": `{"sprites": {"pieces/bench": {"borrows": {"sprite": "nature/oaks"}}}}`})
	wantError(t, problems(s), `did you mean "nature/oak"?`)
}

func TestUnknownPoseIsRefused(t *testing.T) {
	_, err := skin.New(base(), files{"skin.json": `{"sprites": {"nature/oak": {"use": {"pose": "juggle"}}}}`}.fs())
	wantError(t, err, `unknown pose "juggle": use one of sit, climb`)
}

func TestPlaceFollowsTheFrame(t *testing.T) {
	use := skin.Use{At: [][2]float64{{1, 2}, {3, 4}}}
	if x, y := use.Place(3); x != 3 || y != 4 {
		t.Errorf("frame 3 is used at %v, %v; want the second place", x, y)
	}
}
