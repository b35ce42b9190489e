//go:build !js

package e2e_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/internal/e2e/driver"
	"zooroute/scenes/play"
	"zooroute/scenes/probe"
)

// pace is how many ticks of the game a second of play takes.
func pace(g *driver.Game) int {
	before := g.Look().Tick
	g.Tick(play.UpdatesPerSecond - 2) // a look takes two updates
	return int(g.Look().Tick - before)
}

// reads reports whether some text on the screen holds a phrase.
func reads(g *driver.Game, phrase string) bool {
	return slices.ContainsFunc(g.Look().Widgets, func(w probe.Widget) bool { return strings.Contains(w.Text, phrase) })
}

func TestShortcutsOnOtherLayouts(t *testing.T) {
	g := host.Start(t, small())
	if g.Strike(ebiten.KeyT, 'е'); !g.Shows("depot") {
		t.Error("the T key of a Russian keyboard opens no depot")
	}
	g.Key(ebiten.KeyEscape)

	normal, zoom := pace(g), g.Look().Camera.Scale
	g.Strike(ebiten.KeyDigit2, 'é')
	g.Strike(ebiten.KeyDigit6, '-')
	if g.Settle(); pace(g) != 2*normal || g.Look().Camera.Scale >= zoom {
		t.Errorf("AZERTY's 2 and - gave %d ticks a second and the zoom %g", pace(g), g.Look().Camera.Scale)
	}

	before := g.Look().Camera.Origin
	g.Strike(ebiten.KeyD, 'e')
	if g.Settle(); g.Shows("zoo.summary") || g.Look().Camera.Origin == before {
		t.Error("Dvorak's E does not just move the map")
	}
	g.Hover(g.Reach("tool.zoo"))
	if g.Settle(); !reads(g, "(Shift+E)") {
		t.Error("on Dvorak the zoo's tip does not say to hold Shift")
	}
	g.While(ebiten.KeyShiftLeft, func() { g.Strike(ebiten.KeyD, 'E') })
	if g.Settle(); !g.Shows("zoo.summary") {
		t.Error("Shift and E do not open the zoo")
	}
}

func TestAHeldKeyActsOnce(t *testing.T) {
	const repeats = 31 // so that a toggle that repeated would end where it began
	g := host.Start(t, small())
	if g.Lean(ebiten.KeyT, 't', repeats); !g.Shows("depot") {
		t.Error("a held T opened and closed the depot")
	}
	g.Key(ebiten.KeyEscape)
	if g.Lean(ebiten.KeySpace, ' ', repeats); pace(g) != 0 {
		t.Error("a held Space paused and resumed")
	}
	g.While(ebiten.KeyControlLeft, func() { g.Strike(ebiten.KeyT, 't') })
	if g.Shows("depot") {
		t.Error("Control and T is taken for T")
	}

	g.Key(ebiten.KeyTab) // to the first overlay's button
	g.Settle()
	if g.Lean(ebiten.KeySpace, ' ', repeats); !g.Shows("legend") || pace(g) != 0 {
		t.Error("a Space held on a button did more than press it once")
	}
	g.Settle()
	if g.Hold(ebiten.KeyEnter, 2*repeats); g.Shows("legend") {
		t.Error("an Enter held on a button did not press it once")
	}
}

func TestShortcutsCanBeChangedAndLast(t *testing.T) {
	options := small()
	options.Home = t.TempDir()
	g := host.Start(t, options)
	expect := func(when, zoo, trucks string) {
		t.Helper()
		if got := [2]string{g.Text("key.zoo"), g.Text("key.trucks")}; got != [2]string{zoo, trucks} {
			t.Errorf("%s, the zoo and the trucks have %q, want %s and %s", when, got, zoo, trucks)
		}
	}
	openShortcuts(g)
	g.ClickWidget("key.trucks")
	if g.Strike(ebiten.KeyW, 'w'); !reads(g, "Reserved") {
		t.Error("a key that moves the map is not refused in words")
	}
	g.Key(ebiten.KeyEscape)
	g.Settle()
	expect("after Esc", "E", "T")

	g.ClickWidget("key.trucks")
	g.Strike(ebiten.KeyK, 'л')
	expect("after a Russian K", "E", "K")

	g.Key(ebiten.KeyTab)
	for range 5 { // from the album's key back to the zoo's
		g.While(ebiten.KeyShiftLeft, func() { g.Key(ebiten.KeyTab) })
	}
	g.Settle()
	g.Lean(ebiten.KeySpace, ' ', 5)
	g.Strike(ebiten.KeyK, 'k')
	expect("after a clash made by keyboard", "K", "E")
	if g.Screenshot("swapped"); !reads(g, "Swapped with Trucks") {
		t.Error("the clash is not told")
	}
	g.Quit()

	g = host.Start(t, options)
	if g.Strike(ebiten.KeyE, 'e'); !g.Shows("depot") {
		t.Error("the new key is forgotten by the next run")
	}
	openShortcuts(g)
	g.ClickWidget("keys.reset")
	expect("after a reset", "E", "T")
}

func openShortcuts(g *driver.Game) {
	g.Type("p")
	g.Settle()
	g.ClickWidget("help.open")
	g.Settle()
}
