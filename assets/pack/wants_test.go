package pack_test

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"zooroute/assets"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/arc"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/internal/gametest"
	"zooroute/sets"
)

// namingPictures are the game's rules, and one more of each thing that has a picture.
func namingPictures(t *testing.T) *game.Rules {
	r := gametest.Rules(t)
	r.Bestiary.Species = append(r.Bestiary.Species, fauna.Species{ID: "okapi"})
	r.Pieces = append(r.Pieces, park.Kind{ID: "long_hut", Size: park.Size{3, 1}})
	r.Towns.Stories = append(r.Towns.Stories, town.Story{ID: "drum"})
	r.Sets = append(r.Sets, sets.Definition{Rewards: []sets.Reward{{Kind: game.RewardItem, Reference: "cup"}}})
	r.Happenings.Kinds = append(r.Happenings.Kinds,
		happening.Kind{ID: "fete", Icon: "icons/fete", Scene: []happening.Figure{{Sprite: "happenings/stall"}}})
	r.Chapters[0].Picture.Figures = []arc.Figure{{Sprite: "portraits/okapi"}, {Sprite: "nature/fern_tree"}}
	return r
}

func addedPictures() []skin.Name {
	return []skin.Name{
		"animals/okapi", "happenings/stall", "icons/fete", "icons/item_cup", "mayors/drum", "monuments/drum",
		"nature/fern_tree", "pieces/long_hut",
	}
}

func blankPicture(width, height int) []byte {
	var file bytes.Buffer
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	picture.Pix[3] = 1 // an animal with nothing on it is warned of
	_ = png.Encode(&file, picture)
	return file.Bytes()
}

func dressed(t *testing.T, rules *game.Rules, stack ...pack.Pack) *skin.Skin {
	t.Helper()
	base, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	s, err := pack.Stack(stack).Skin(base, rules)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheGamesOwnDataNeedsNoCrate(t *testing.T) {
	if s := dressed(t, gametest.Rules(t)); len(s.Crates())+len(s.Problems()) > 0 {
		t.Errorf("crates: %v; problems: %v", s.Crates(), s.Problems())
	}
}

func TestWhateverHasNoPictureIsACrateWithOneWarning(t *testing.T) {
	s := dressed(t, namingPictures(t))
	if !slices.Equal(s.Crates(), addedPictures()) {
		t.Errorf("the crates are %v", s.Crates())
	}
	for _, name := range append(addedPictures(), "animals/okapi_baby", "portraits/okapi", "portraits/okapi_baby") {
		picture, err := s.Image(name)
		if err != nil || !s.IsCrate(name) {
			t.Fatalf("%s is no crate: %v", name, err)
		}
		entry, _ := s.Sprite(name)
		if picture.RGBAAt(picture.Rect.Dx()/entry.FrameCount()/2, picture.Rect.Dy()/2).A != 255 {
			t.Errorf("%s is invisible", name)
		}
	}
	if hut, _ := s.Sprite("pieces/long_hut"); hut.Size[0] < 200 || hut.Size[0] > 256 || hut.Frames != 2 {
		t.Errorf("a crate of 3 × 1 cells has the entry %+v", hut)
	}
	if problems := s.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Error(), "and 2 more") {
		t.Errorf("the problems are %v", problems)
	}
}

func TestAPictureAloneIsAWholeThing(t *testing.T) {
	files := skin.Files{"skin.json": []byte(`{
		"sprites": {"monuments/drum": {"sway": 1}},
		"text": {"en": {"species.okapi": "Okapi", "fact.okapi": "Shy.", "story.drum.ask.1": "Please?"}}
	}`)}
	for _, name := range append(addedPictures(), "portraits/okapi_baby", "pieces/long_hut_winter") {
		files[string(name)+".png"] = blankPicture(60, 40)
	}
	s := dressed(t, namingPictures(t), pack.New("drums", files))
	if err := errors.Join(s.Check()...); err != nil || len(s.Crates()) > 0 {
		t.Errorf("crates: %v; problems: %v", s.Crates(), err)
	}
	for name, width := range map[skin.Name]int{"pieces/long_hut": 205, "monuments/drum": 102, "happenings/stall": 102} {
		entry, _ := s.Sprite(name)
		if entry.Size[0] != width || entry.Size[1] != (2*width+1)/3 || entry.Anchor[1] <= entry.Size[1]/2 {
			t.Errorf("%s has the entry %+v", name, entry)
		}
	}

	tall := pack.New("tall", skin.Files{"pieces/long_hut.png": blankPicture(40, 60)})
	s = dressed(t, namingPictures(t), pack.New("drums", files), tall)
	if entry, _ := s.Sprite("pieces/long_hut"); entry.Size != [2]int{205, 307} {
		t.Errorf("repainted in another shape, it has the entry %+v", entry)
	}
}

func TestAMisspeltPictureIsLedToWhatTheDataAdds(t *testing.T) {
	s := dressed(t, namingPictures(t), pack.New("typo", skin.Files{"animals/okappi.png": blankPicture(8, 8)}))
	if err := errors.Join(s.Problems()...); !strings.Contains(err.Error(), `did you mean "animals/okapi"?`) {
		t.Error(err)
	}
}
