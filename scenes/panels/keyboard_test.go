package panels

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui"
	"zooroute/ui/input"
)

func TestEveryPanelWorksFromTheKeyboard(t *testing.T) {
	b := newBench(t)
	key := func(k ebiten.Key) {
		b.feed(input.State{Keys: []ebiten.Key{k}})
		b.settle()
	}
	for _, b.screen = range []image.Point{{390, 700}, {3840, 2160}} {
		b.Narrow = b.screen.X < 800
		for _, panel := range b.every() {
			b.Open(panel)
			b.settle()
			var visited []ui.ID
			for key(ebiten.KeyTab); !slices.Contains(visited, b.root.Focused()); key(ebiten.KeyTab) {
				visited = append(visited, b.root.Focused())
				if area, shown := b.root.Find(b.root.Focused()); !shown || !area.In(image.Rectangle{Max: b.screen}) {
					t.Errorf("in %#v on %v, Tab reaches %q out of sight", panel, b.screen, b.root.Focused())
				}
			}
			if b.root.Typing() {
				key(ebiten.KeyEscape) // which only leaves the field
			}
			if key(ebiten.KeyEscape); b.Showing() == panel {
				t.Errorf("Esc does not leave %#v", panel)
			}
		}
	}
}
