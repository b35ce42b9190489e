package skin_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"strings"
	"testing"

	"zooroute/assets/skin"
)

func blank(width, height int) string {
	return flat(image.NewGray(image.Rect(0, 0, width, height)), color.White)
}

func TestCreditsAreOneClippedLine(t *testing.T) {
	manifest := `{"author": "A\n{b}", "version": 1.10, "license": "CC0", "description": "%s"}`
	layer := files{"skin.json": fmt.Sprintf(manifest, strings.Repeat("é", 999))}.fs()
	want := skin.Credits{Byline: "A {b} · 1.10 · CC0", Description: strings.Repeat("é", 159) + "…"}
	if got := over(t, layer).Manifest().Credits(); got != want {
		t.Errorf("got %+v", got)
	}
	s, err := skin.New(base(), layer, files{"skin.json": `{"licence": "MIT", "version": "2b"}`}.fs())
	must(t, err)
	if got := s.Manifest().Credits(); got != (skin.Credits{Byline: "2b · MIT"}) {
		t.Errorf("a layer inherits credits: %+v", got)
	}
}

func TestPhotosAreUpright(t *testing.T) {
	stored := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(stored, image.Rect(0, 0, 8, 8), image.White, image.Point{}, draw.Src)
	var photo strings.Builder
	must(t, jpeg.Encode(&photo, stored, nil))
	// Where the stored top left corner belongs, by orientation.
	for i, corner := range []image.Point{{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}} {
		for _, tiff := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00%c\x00\x00\x00",
		} {
			exif := "\xff\xd8\xff\xe1\x00\x1eExif\x00\x00" + fmt.Sprintf(tiff, i+1)
			got, err := over(t, files{"icons/coin.jpg": exif + photo.String()[2:]}.fs()).Image("icons/coin")
			must(t, err)
			if (got.Rect.Dx() == 16) != (i >= 4) || got.RGBAAt(corner.X, corner.Y).R < 200 {
				t.Errorf("orientation %d: size %v, or no mark at %v", i+1, got.Rect.Size(), corner)
			}
		}
	}
}

func TestOnePictureIsOneVariant(t *testing.T) {
	for picture, frames := range map[image.Point]int{{8, 16}: 1, {10, 16}: 1, {4, 16}: 1, {16, 16}: 2} {
		s := over(t, files{"nature/oak.png": blank(picture.X*4, picture.Y*4)}.fs())
		oak, _ := s.Sprite("nature/oak")
		if oak.FrameCount() != frames || s.CastsShadow("nature/oak") != (frames == 1) {
			t.Errorf("%v: %+v", picture, oak)
		}
		must(t, problems(s))
	}
	loan := `{"sprites": {"pieces/oak": {"borrows": {"sprite": "nature/oak"}}}}`
	s := over(t, files{"skin.json": loan, "pieces/oak.png": blank(8, 16)}.fs())
	if oak, _ := s.Sprite("pieces/oak"); oak.FrameCount() != 1 {
		t.Errorf("a piece laid out like its lender: %+v", oak)
	}
}

func TestFontCollectionsAreNamed(t *testing.T) {
	for _, path := range []string{"fonts/bold.ttc", "fonts/bold.ttf"} {
		s, err := skin.New(files{"fonts/bold.ttf": ""}.fs(), files{path: "ttcf\x00\x01\x00\x00"}.fs())
		must(t, err)
		wantError(t, problems(s), path+": it is a collection of fonts")
	}
}

func TestASpoiltCutOutIsToldOf(t *testing.T) {
	paper := flat(image.NewRGBA(image.Rect(0, 0, 8, 8)), color.White)
	empty := func(width int) string { return encoded(image.NewRGBA(image.Rect(0, 0, width, 8))) }
	for want, layer := range map[string]files{
		"animals/zebra.png: the background is not clear":   {"animals/zebra.png": paper},
		"animals/zebra.png: every pixel is clear":          {"animals/zebra.png": empty(8)},
		`two endings, of which your system may hide one; `: {"animals/zebra.png.png": red()},
	} {
		wantError(t, problems(zoo(t, layer)), want)
	}
	must(t, problems(zoo(t, files{"icons/coin.png": paper, "animals/zebra_shadow.png": empty(32)})))
}
