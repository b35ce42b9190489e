package panels_test

import (
	"fmt"
	"image"
	"testing"

	"zooroute/assets/lang"
	"zooroute/scenes/panels/guide"
	"zooroute/scenes/panels/zoo"
)

func TestEveryPageOfTheHelpIsWordedAndFits(t *testing.T) {
	b := newBench(t)
	for _, code := range lang.Available() {
		b.speak(code)
		for _, b.screen = range []image.Point{{390, 700}, {1280, 2400}} {
			for _, topic := range append(guide.Topics(), "") {
				b.show(guide.Page{Topic: topic})
				b.checkLayout(fmt.Sprintf("help on %q in %s on %v", topic, code, b.screen))
			}
		}
	}
}

func TestAPanelLeadsToItsHelpAndBack(t *testing.T) {
	b := newBench(t)
	b.show(zoo.Nursery{})
	b.press("guide.open")
	b.wantWords("Three baskets", "has missed 5 times")
	b.press("guide.next")
	b.wantWords("Ember + Snow: Rose")
	b.press("guide.contents")
	b.press("guide.lines")
	b.wantWords("From level 4")
	if b.press("guide.page.lines.close"); b.Showing() != (zoo.Nursery{}) {
		t.Errorf("the help closed on %#v", b.Showing())
	}
}
