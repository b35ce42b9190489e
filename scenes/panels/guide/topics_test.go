package guide

import (
	"fmt"
	"testing"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/play/playtest"
	"zooroute/world"
)

func TestEveryTopicHasItsPicturesAndShowsAllItsPoints(t *testing.T) {
	p, _ := playtest.New(t, 1, world.MinSize)
	for _, e := range entries() {
		names := append(icons{e.icon}, e.points...)
		for _, f := range e.picture.Figures {
			names = append(names, skin.Name(f.Sprite))
		}
		for _, name := range names {
			if !p.Skin.Has(name) {
				t.Errorf("%s: the skin has no %s", e.topic, name)
			}
		}
		if next := lang.Key(fmt.Sprint(e.topic.key(), ".", len(e.points)+1)); p.Has(next) {
			t.Errorf("%s has no icon, so it is never shown", next)
		}
	}
}
