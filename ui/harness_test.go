package ui

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"

	"zooroute/assets/skin"
	"zooroute/ui/input"
)

func fontFiles() fstest.MapFS {
	return fstest.MapFS{
		"skin.json":         {Data: []byte(`{"format": 1}`)},
		"fonts/regular.ttf": {Data: goregular.TTF},
		"fonts/bold.ttf":    {Data: gobold.TTF},
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// stage plays a tree with no display.
type stage struct {
	*testing.T
	root   *Root
	screen image.Point
	scale  float64
}

func newStage(t *testing.T, content ...*Node) *stage {
	theme := must(NewTheme(must(skin.New(fontFiles()))))
	s := &stage{t, NewRoot(theme, Stack(content...)), image.Pt(800, 600), 1}
	s.wait(1 + SteadyTicks)
	return s
}

func (s *stage) tick(in input.State) Capture { return s.root.Update(&in, s.screen, s.scale) }

func (s *stage) hold(in input.State, ticks int) {
	for range ticks {
		s.tick(in)
	}
}

func (s *stage) wait(ticks int) { s.hold(input.State{}, ticks) }

func (s *stage) find(id ID) image.Rectangle {
	s.Helper()
	area, ok := s.root.Find(id)
	if !ok {
		s.Fatalf("%s is not in view", id)
	}
	return area
}

func (s *stage) centre(id ID) image.Point { return centreOf(s.find(id)) }

func (s *stage) shows(text string) (found bool) {
	s.root.Visit(func(_ ID, t string, area image.Rectangle) { found = found || t == text && !area.Empty() })
	return found
}

func (s *stage) click(at image.Point) Capture {
	return s.tick(input.State{Pointer: at, PressAt: at, Hovering: true, Pressed: true, Released: true, Clicked: true})
}

// drag returns the capture of the last tick before the release.
func (s *stage) drag(from, to image.Point, touch bool) Capture {
	in := input.State{Pointer: from, PressAt: from, Touch: touch, Hovering: !touch, Pressed: true, Down: true}
	s.tick(in)
	in.Pointer, in.Drag, in.Pressed, in.Dragging = to, to.Sub(from), false, true
	capture := s.tick(in)
	in.Drag, in.Down, in.Released = image.Point{}, false, true
	s.tick(in)
	return capture
}

func (s *stage) press(keys ...ebiten.Key) (last Capture) {
	for _, k := range keys {
		last = s.tick(input.State{Keys: []ebiten.Key{k}})
	}
	return last
}

func (s *stage) focused() ID {
	if n := s.root.nodeOf(s.root.focus.on); n != nil {
		return n.id
	}
	return ""
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func block(id ID, w, h float64) *Node { return Stack().ID(id).Width(w).Height(h) }

func when(shown *bool, build func() *Node) *Node {
	return Watch(func() bool { return *shown }, func(shown bool) *Node {
		if !shown {
			return nil
		}
		return build()
	})
}
