package soundscape

import (
	"os"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/skin"
	"zooroute/ui/iso"
	"zooroute/world"
)

// strip is sea west of x = 0, woods up to 20 with a river at 10, then dunes, and fog from 40.
type strip struct{}

func (strip) Explored(p world.Point) bool { return p.X < 40 }

func (strip) Barrier(p world.Point) world.Barrier {
	if p.X == 10 || p.X == 41 {
		return world.River
	}
	return world.NoBarrier
}

func (strip) RegionAt(p world.Point) (world.Region, bool) {
	if p.X < 20 {
		return world.Region{Character: world.Woods}, p.X >= 0
	}
	return world.Region{Character: world.Dunes}, p.X < 42
}

func heard(x float64, now moment) map[skin.Name]float64 {
	levels := map[skin.Name]float64{}
	for _, l := range listen(strip{}, iso.Ground{X: x}).layers(nil, now, 1) {
		levels[l.Name] = l.Level
	}
	return levels
}

func TestEachPlaceSoundsOfWhatIsKnownThere(t *testing.T) {
	for _, c := range []struct {
		x    float64
		now  moment
		want []skin.Name
	}{
		{-10, moment{}, []skin.Name{"surf"}},
		{1, moment{}, []skin.Name{"surf", "woods"}},
		{10, moment{}, []skin.Name{"river", "woods"}},
		{10, moment{night: 1}, []skin.Name{"river", "night"}},
		{20, moment{}, []skin.Name{"woods", "dunes"}},
		{30, moment{}, []skin.Name{"dunes"}},
		{40, moment{}, []skin.Name{"dunes"}}, // a river and the sea lie just inside the fog
		{50, moment{}, nil},
	} {
		got := heard(c.x, c.now)
		for _, name := range c.want {
			if got["ambience/"+name+"_loop"] == 0 {
				t.Errorf("at %g, %+v: %s is missing from %v", c.x, c.now, name, got)
			}
		}
		if len(got) != len(c.want) {
			t.Errorf("at %g, %+v: heard %v, want only %v", c.x, c.now, got, c.want)
		}
	}
}

func TestCrossingABorderKeepsTheLoudness(t *testing.T) {
	before := 1.
	for x := 13.; x < 28; x++ {
		levels := heard(x, moment{})
		woods, dunes := levels["ambience/woods_loop"], levels["ambience/dunes_loop"]
		if power := woods*woods + dunes*dunes; woods > before+1e-9 || power < .98 || power > 1.02 {
			t.Errorf("at %g the woods are at %.2f and the dunes at %.2f", x, woods, dunes)
		}
		before = woods
	}
}

func defaultSkin(t *testing.T, over fstest.MapFS) *skin.Skin {
	t.Helper()
	files, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	s, err := skin.New(files, over)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryPlaceAndHourHasItsFiles(t *testing.T) {
	s, loops, pieces := defaultSkin(t, nil), map[skin.Name]bool{}, map[skin.Name]bool{}
	for c := range world.CharacterCount {
		around := surroundings{river: 1, surf: 1}
		around.characters[c] = 1
		for _, now := range []moment{{}, {night: 1}} {
			pieces[pieceFor(around, now, false)], pieces[pieceFor(around, now, true)] = true, true
			for _, l := range around.layers(nil, now, 1) {
				loops[l.Name] = true
			}
		}
	}
	if len(pieces) != 5 || len(loops) != world.CharacterCount+3 {
		t.Errorf("the pieces are %v and the loops %v", pieces, loops)
	}
	for _, names := range []map[skin.Name]bool{loops, pieces} {
		for name := range names {
			if !s.Has(name) {
				t.Errorf("the skin lacks %s", name)
			}
		}
	}
}

func TestASkinWithOnlyTheOldPieceHearsItEverywhere(t *testing.T) {
	tone, err := os.ReadFile("../../ui/sound/pcm/testdata/stereo_44100.ogg")
	if err != nil {
		t.Fatal(err)
	}
	own := defaultSkin(t, fstest.MapFS{"world_exploration_loop.ogg": {Data: tone}, "music/park_loop.ogg": {Data: tone}})
	if got := inSkin(own, night); got != exploring {
		t.Errorf("its night has %s", got)
	}
	if inSkin(own, park) != park || inSkin(defaultSkin(t, nil), night) != night {
		t.Error("a piece that a skin brings, or the default's, is not played")
	}
}

func TestTheMusicDoesNotChaseTheCamera(t *testing.T) {
	var j jukebox
	after := func(updates int, wish skin.Name) (playing skin.Name) {
		for range updates {
			playing = j.update(wish)
		}
		return playing
	}
	for _, step := range []struct {
		updates    int
		wish, want skin.Name
		why        string
	}{
		{leastPlay - 1, tropics, exploring, "the first piece has only begun"},
		{1, tropics, tropics, "it has had its turn"},
		{2 * leastPlay, "", tropics, "fog asks for nothing"},
		{leastWish - 1, uplands, tropics, "the camera is only passing"},
		{leastWish, park, park, "the player stays in the park"},
	} {
		if got := after(step.updates, step.wish); got != step.want {
			t.Errorf("%s, yet %s plays", step.why, got)
		}
	}
}
