package skin_test

import (
	"testing"

	"zooroute/assets/skin"
)

func TestARepaintedRideShowsInPlaceOfItsParts(t *testing.T) {
	below := files{
		"skin.json": `{"sprites": {
			"decorations/big_top": {"size": [4, 8]}, "rides/big_top_pony": {"size": [4, 8]},
			"pieces/big_top": {"borrows": {"sprite": "decorations/big_top"}}}}`,
		"decorations/big_top.png": blue(), "rides/big_top_pony.png": blue(), "icons/coin.png": blue(),
	}
	for name, c := range map[string]struct {
		layer files
		moves bool
	}{
		"another picture":         {files{"icons/coin.png": red()}, true},
		"the piece":               {files{"pieces/big_top.png": red()}, false},
		"what it borrows":         {files{"decorations/big_top.png": red()}, false},
		"its anchor":              {files{"skin.json": `{"sprites": {"pieces/big_top": {"anchor": [1, 1]}}}`}, false},
		"the piece and its parts": {files{"pieces/big_top.png": red(), "rides/big_top_pony.png": red()}, true},
	} {
		s, err := skin.New(below.fs(), c.layer.fs())
		must(t, err)
		if got := s.Has(skin.Name("pieces/big_top").Part("pony")); got != c.moves {
			t.Errorf("with %s changed, having the part is %v", name, got)
		}
	}
}
