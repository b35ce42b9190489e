package scenery

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"zooroute/assets"
	"zooroute/assets/skin"
	"zooroute/game/town"
)

// laid names the sprites of the first town under a plan, each with its frame.
func laid(t *testing.T, s *Scenery, plan cityPlan) string {
	v := &siteView{site: s.world.Sites()[1], atlas: s.atlas}
	v.layCity(plan)
	var names strings.Builder
	for _, prop := range v.props {
		if !s.skin.Has(prop.Sprite.Name) {
			t.Errorf("%s has no picture", prop.Sprite.Name)
		}
		fmt.Fprintln(&names, prop.Sprite.Name, prop.Frame)
	}
	return names.String()
}

func TestEveryStageOfEveryCharacterLooksDifferent(t *testing.T) {
	s, seen := sceneryAfter(t, 1, 0), map[string]bool{}
	for _, character := range town.Characters() {
		for _, grown := range []growth{{0, ""}, {1, ""}, {2, ""}, {3, "teapot"}} {
			look := laid(t, s, cityPlan{grown, s.skin, character, "town/house"})
			if seen[look] || strings.Contains(look, "monuments/") != (grown.monument != "") {
				t.Errorf("a %s at %v is\n%s", character, grown, look)
			}
			seen[look] = true
		}
	}
}

func TestASkinThatRepaintsOnlyThePlainHousesShowsThem(t *testing.T) {
	s := sceneryAfter(t, 1, 0)
	base, err := assets.DefaultSkin()
	if err != nil {
		t.Fatal(err)
	}
	paint, _ := fs.ReadFile(base, "town/villa.png")
	for want, files := range map[string]fstest.MapFS{
		"town/house ":  {"town/house.png": {Data: paint}},
		"town/farm_1 ": {"town/house.png": {Data: paint}, "town/farm_1.png": {Data: paint}},
	} {
		repainted, err := skin.New(base, files)
		if err != nil {
			t.Fatal(err)
		}
		if look := laid(t, s, cityPlan{growth{}, repainted, town.Farm, "town/house"}); !strings.Contains(look, want) {
			t.Errorf("%s is not among\n%s", want, look)
		}
	}
}
