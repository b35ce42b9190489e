package ui

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"zooroute/ui/input"
)

func TestLayout(t *testing.T) {
	hidden, shown := false, true
	filler := func(id ID) *Node { return Stack().ID(id).Height(10).Grow() }
	for name, c := range map[string]struct {
		tree *Node
		want image.Rectangle
	}{
		"pad, gap and margin": {
			Row(block("", 20, 10), nil, block("x", 30, 10).Margin(0, 0, 0, 2)).Pad(5).Place(TopLeft),
			rect(35, 5, 30, 10),
		},
		"growers end equal": {
			Row(filler("").MinWidth(50), filler("x")).Gap(0).Width(200).Place(TopLeft),
			rect(100, 0, 100, 10),
		},
		"a cap frees room": {
			Row(filler("").MaxWidth(30), filler("x")).Gap(0).Width(200).Place(TopLeft),
			rect(30, 0, 170, 10),
		},
		"spacer":            {Column(Spacer(), block("x", 10, 10)), rect(0, 590, 10, 10)},
		"align and justify": {Column(block("x", 10, 10)).Align(End).Justify(Middle), rect(790, 295, 10, 10)},
		"spread": {
			Row(block("", 10, 10), block("x", 10, 10)).Justify(Stretch).Align(Start),
			rect(790, 0, 10, 10),
		},
		"wider than screen": {block("x", 900, 10).Place(Bottom), rect(0, 590, 800, 10)},
		"wrap":              {Wrap(block("", 500, 10), block("x", 500, 20)), rect(0, 18, 500, 20)},
		"grid's last line": {
			Wrap(block("", 300, 10).Grow(), block("", 300, 10).Grow(), block("x", 300, 10).Grow()),
			rect(0, 18, 396, 10),
		},
		"empty watch": {Column(when(&hidden, nil), block("x", 10, 10)), rect(0, 0, 10, 10)},
		"placed via a watch": {
			when(&shown, func() *Node { return block("x", 10, 10).Place(Right) }),
			rect(790, 295, 10, 10),
		},
	} {
		t.Run(name, func(t *testing.T) { expect(t, "bounds", newStage(t, c.tree).find("x"), c.want) })
	}
}

func TestLongTextWrapsBeforeAButtonNarrows(t *testing.T) {
	s := newStage(t, Column(
		Row(Button("free", "Order it now", nil)),
		Row(Label(strings.Repeat("word ", 40)).ID("text"), Button("tight", "Order it now", nil)).Width(300)))
	expect(t, "button", s.find("tight").Size(), s.find("free").Size())
	expect(t, "text stops short of it", s.find("text").Max.X <= s.find("tight").Min.X, true)
	expect(t, "text has several lines", s.find("text").Dy() > 100, true)
}

func TestWindowFitsEveryScreen(t *testing.T) {
	var cards []*Node
	for i := range 30 {
		order := Button(ID(fmt.Sprint(i)), "Commander", nil)
		cards = append(cards, Card(Heading("Éléphant d’Afrique"), order).Width(140).Grow())
	}
	tabs := Tabs("tabs", []string{"Collections", "Récompenses", "Décorations", "Classement"}, 0, nil)
	s := newStage(t, Window("w", "", "Le grand marché de Saint-Rémy", func() {}, tabs, Wrap(cards...)).Width(700))
	scales := map[image.Point]float64{{390, 700}: 1, {1280, 720}: 1.25, {1920, 1080}: 1.5, {3840, 2160}: 2}
	for screen, scale := range scales {
		s.screen, s.scale = screen, scale
		s.wait(1)
		window := s.find("w")
		expect(t, "window on screen", window.In(image.Rectangle{Max: screen}), true)
		s.root.tree.each(func(n *Node) {
			if w, ok := n.widget.(*textWidget); ok {
				words := strings.Fields(n.text)
				if !n.visible().In(window) || len(w.lines) > len(words) {
					t.Errorf("on %v, %q is cut or outside: %v", screen, n.text, n.bounds)
				}
			}
		})
	}
}

func TestLineBreaks(t *testing.T) {
	theme, f := newStage(t).root.theme, font{size: 15}
	for _, c := range []struct{ text, room, want string }{
		{"one two three", "one two", "one two|three"},
		{"a\n\nb", "wide", "a||b"},
		{"pay 1\u00a0000", "pay 1 0", "pay|1\u00a0000"},
		{"ééééé", "éé", "éé|éé|é"},
		{"ab", "", "a|b"},
	} {
		expect(t, c.text, strings.Join(theme.wrap(f, c.text, theme.width(f, c.room)), "|"), c.want)
	}
	expect(t, "shortened", theme.shorten(f, "crocodile", theme.width(f, "cro…")+1), "cro…")
}

func TestBesideStaysInsideAndOffItsTarget(t *testing.T) {
	var target image.Rectangle
	s := newStage(t, Beside(func() image.Rectangle { return target }, Panel().ID("tip").Width(200).Height(280)))
	for x := -20; x < 800; x += 60 {
		for y := -20; y < 600; y += 60 {
			target = rect(x, y, 80, 80)
			s.wait(1)
			tip := s.find("tip")
			if tip.Overlaps(target) || !tip.In(s.root.screen) || s.click(centreOf(tip)).Pointer {
				t.Fatalf("tip %v for target %v covers it, overflows or captures", tip, target)
			}
		}
	}
}

func TestWatchRebuildsOnlyWhenItMust(t *testing.T) {
	key, builds := 0, 0
	s := newStage(t, Watch(func() int { return key }, func(k int) *Node {
		builds++
		return Bar(float64(k), "").ID("bar")
	}))
	s.wait(5)
	expect(t, "builds while steady", builds, 1)
	s.root.Refresh()
	s.wait(1)
	key = 1
	s.wait(1)
	expect(t, "builds", builds, 3)
	shown := s.root.states["bar"].value.now
	expect(t, "the bar is on its way", shown > 0 && shown < 1, true)
}

func TestSteadyTickIsFree(t *testing.T) {
	open := true
	s := newStage(t, when(&open, func() *Node {
		return Window("w", "", "Log", func() {}, Button("b", "Go", nil).Tip("Why"), TextField("f", "Léo", 9, nil),
			List("log", 1000, 20, func(int) *Node { return Label("line") }))
	}))
	s.root.Focus("f")
	in := input.State{Pointer: s.centre("b"), Hovering: true}
	s.hold(in, 60)
	epoch := s.root.epoch
	expect(t, "allocations", testing.AllocsPerRun(100, func() { s.root.Update(&in, s.screen, 1) }), 0)
	expect(t, "layouts", s.root.epoch-epoch, 0)
	expect(t, "only rows in view are built", len(s.root.states["log"].node.children) < 40, true)
}
