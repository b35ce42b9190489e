//go:build !js

package driver

import (
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/rig"
	"zooroute/scenes/play"
	"zooroute/scenes/probe"
	"zooroute/ui"
	"zooroute/world"
)

// Waiting looks this often, and gives up after this long, in updates.
const (
	pollTicks = play.UpdatesPerSecond / 4
	waitTicks = 10 * 60 * play.UpdatesPerSecond
)

func (g *Game) probeFile() string { return filepath.Join(g.dir, "probe.json") }

// Look reports the camera, the widgets and the trucks. It takes two updates.
func (g *Game) Look() (report probe.Report) {
	g.t.Helper()
	g.Key(probe.Key)
	data, err := os.ReadFile(g.probeFile())
	rig.Must(g.t, err)
	rig.Must(g.t, os.Remove(g.probeFile())) // so that an old report never passes for a new one
	rig.Must(g.t, json.Unmarshal(data, &report))
	return report
}

// WaitUntil plays on until a condition holds, for at most ten minutes of play.
func (g *Game) WaitUntil(what string, holds func() bool) {
	g.t.Helper()
	for waited := 0; !holds(); waited += pollTicks {
		if waited > waitTicks {
			g.Screenshot("gave-up")
			g.t.Fatalf("gave up waiting for %s", what)
		}
		g.Tick(pollTicks)
	}
}

// Settle lets panels finish appearing and the camera come to rest.
func (g *Game) Settle() {
	g.t.Helper()
	g.Tick(play.UpdatesPerSecond * 2 / 3)
	g.WaitUntil("the camera to rest", func() bool { return !g.Look().Camera.Moving })
}

// Shows reports whether a widget is in the interface, even scrolled out of view.
func (g *Game) Shows(id ui.ID) bool { return indexOf(g.Look().Widgets, id) >= 0 }

// Named lists the widgets whose names match a pattern such as "order.*", in drawing order.
func (g *Game) Named(pattern string) []ui.ID { return g.Look().Named(pattern) }

// First is the first of the widgets that Named lists.
func (g *Game) First(pattern string) ui.ID {
	g.t.Helper()
	ids := g.Named(pattern)
	if len(ids) == 0 {
		g.Screenshot("missing-widget")
		g.t.Fatalf("no widget is named like %q", pattern)
	}
	return ids[0]
}

// Bounds is the visible part of a widget.
func (g *Game) Bounds(id ui.ID) image.Rectangle { g.t.Helper(); return g.from(id)[0].Bounds }

// Text is a widget's text and that of the labels within it, one to a line.
func (g *Game) Text(id ui.ID) string {
	g.t.Helper()
	var lines []string
	widgets := g.from(id)
	for i, w := range widgets {
		if i > 0 && (widgets[0].Text != "" || !w.Bounds.In(widgets[0].Bounds)) {
			break
		}
		if w.Text != "" {
			lines = append(lines, w.Text)
		}
	}
	return strings.Join(lines, "\n")
}

// from lists the widgets in drawing order, starting at one.
func (g *Game) from(id ui.ID) []probe.Widget {
	g.t.Helper()
	widgets := g.Look().Widgets
	i := indexOf(widgets, id)
	if i < 0 {
		var ids []ui.ID
		for _, w := range widgets {
			if w.ID != "" {
				ids = append(ids, w.ID)
			}
		}
		g.Screenshot("missing-widget")
		g.t.Fatalf("no widget %q among %v", id, ids)
	}
	return widgets[i:]
}

func indexOf(widgets []probe.Widget, id ui.ID) int {
	return slices.IndexFunc(widgets, func(w probe.Widget) bool { return w.ID == id })
}

// Reach returns the middle of a widget, after wheeling its window to it if need be.
func (g *Game) Reach(id ui.ID) image.Point {
	g.t.Helper()
	const notches = 60 // more than any window is long
	if g.Bounds(id).Empty() {
		g.Hover(Middle(g.bodyAround(id)))
		g.Wheel(notches)
		g.Settle()
		for turned := 0; g.Bounds(id).Empty(); turned++ {
			if turned == notches {
				g.t.Fatalf("the wheel does not bring %q into view", id)
			}
			g.Wheel(-1)
			g.Settle()
		}
	}
	return Middle(g.Bounds(id))
}

// bodyAround is the scrolling part of the window that holds a widget.
func (g *Game) bodyAround(id ui.ID) image.Rectangle {
	g.t.Helper()
	widgets := g.Look().Widgets
	for _, w := range slices.Backward(widgets[:indexOf(widgets, id)]) {
		if strings.HasSuffix(string(w.ID), ".body") {
			return w.Bounds
		}
	}
	g.t.Fatalf("%q is out of view, and in no window that scrolls", id)
	return image.Rectangle{}
}

// ClickWidget clicks a widget, and lets what follows settle.
func (g *Game) ClickWidget(id ui.ID) {
	g.t.Helper()
	g.Click(g.Reach(id))
	g.Settle()
}

// plainGround is a point at or just below another where no hand shows, since a drag from a route would move the route.
func (g *Game) plainGround(at image.Point) image.Point {
	const step, steps = 20, 5
	for range steps {
		if g.Hover(at); g.Cursor() == ebiten.CursorShapeDefault {
			break
		}
		at.Y += step
	}
	return at
}

// ShowCell returns the middle of a cell, after dragging the map until the cell is near the
// middle of the window, where the interface leaves it clear.
func (g *Game) ShowCell(cell world.Point) image.Point {
	g.t.Helper()
	const drags = 100 // enough to cross the largest map
	middle, reach := Middle(g.Window()), g.Window().Size().Div(4)
	centre := image.Rectangle{Min: middle.Sub(reach.Div(2)), Max: middle.Add(reach.Div(2))}
	for range drags {
		at := g.Look().Camera.Pixel(cell)
		if at.In(centre) {
			return at
		}
		by := middle.Sub(at)
		from := g.plainGround(middle)
		g.Drag(from, from.Add(image.Pt(min(max(by.X, -reach.X), reach.X), min(max(by.Y, -reach.Y), reach.Y))))
		g.Settle()
	}
	g.t.Fatalf("dragging does not bring %v into view", cell)
	return image.Point{}
}

// ClickCell clicks the middle of a cell, and lets what follows settle.
func (g *Game) ClickCell(cell world.Point) {
	g.t.Helper()
	g.Click(g.ShowCell(cell))
	g.Settle()
}

// Middle is the centre of an area.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }
