//go:build !js

package e2e_test

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/scenes/probe"
	"zooroute/world"
)

// TestMonkey starts, by turns, on an empty title screen, in a well-grown zoo, after the Fair, and in a zoo of the
// first release.
func TestMonkey(t *testing.T) {
	for seed := int64(1); seed <= int64(rig.Scaled(2, 8)); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			// With no PATH, a button that shows a folder cannot open the tester's file manager.
			options := driver.Options{Title: true, Home: t.TempDir(), Window: image.Pt(820, 500)}
			options.Args, options.Env = []string{"-mute"}, []string{"PATH="}
			options.Language = lang.Available()[int(seed/2+seed/5)%len(lang.Available())]
			switch seed % 4 {
			case 2:
				saveGrownZoo(t, options.Home, seed, rig.Scaled(5, 9))
			case 3:
				copySave(t, options.Home, "../../game/save/testdata/v2-late.zoosave")
			case 0:
				copySave(t, options.Home, "../release/testdata/saves/late.zoosave")
			}
			m := monkey{t, host.Start(t, options), rand.New(rand.NewPCG(uint64(seed), 0)), map[string]bool{}}
			if seed%4 != 1 {
				m.ClickWidget("title.continue")
				awaitWidget(m.Game, "wallet")
			}
			m.romp(rig.Scaled(1_000, 125_000))
		})
	}
}

func saveGrownZoo(t *testing.T, home string, seed int64, level int) {
	land := world.Lands()[int(seed/2)%len(world.Lands())]
	g, err := game.New(gametest.Rules(t), game.Setup{Land: land, Seed: seed, Size: world.DefaultSize})
	rig.Must(t, err)
	for g.Level().Number < level {
		autoplay.Balanced.Run(g, 1, func(event.Stamped) {})
	}
	saveIn(t, home, g)
}

// monkey gives a game random input.
type monkey struct {
	*testing.T
	*driver.Game
	luck *rand.Rand
	met  map[string]bool // the panels that it has opened
}

// romp goes on until it has waited some updates between its moves, which take a few more.
func (m monkey) romp(updates int) {
	const movesPerEscape = 25
	moves := 0
	for ; updates > 0; moves++ {
		before := len(spending(m.T, m.Look()))
		move := m.move()
		for _, window := range openWindows(m.Game) {
			m.met[strings.TrimSuffix(string(window.ID), ".body")] = true
		}
		if spent := spending(m.T, m.Look())[before:]; len(spent) > 1 {
			m.Screenshot("spent-twice")
			m.Errorf("move %d, %s, gave the commands %+v", moves, move, spent)
		}
		pause := oneOf(m, 1, 1, 1, 2, 5, 20, 20, 60, 60, rig.Scaled(60, 600))
		m.Tick(pause)
		updates -= pause
		// The game survives a panic in play, and leaves a report. Any other ends it, and so the test.
		if reports := filesIn(m.T, m.Home, "exports", "Zooroute-crash-*"); len(reports) > 0 {
			m.Fatalf("the game crashed on move %d, %s; its stack is above", moves, move)
		}
		if moves%movesPerEscape == movesPerEscape-1 || updates <= 0 {
			m.escape()
		}
	}
	given := map[string]int{}
	for _, command := range spending(m.T, m.Look()) {
		if build, ok := command.(game.Build); ok {
			given[fmt.Sprintf("%T", build.Edit)]++
		} else {
			given[fmt.Sprintf("%T", command)]++
		}
	}
	m.Logf("%d moves, %d events", moves, len(m.Events()))
	m.Logf("panels: %v", slices.Sorted(maps.Keys(m.met)))
	m.Logf("commands: %v", given)
}

// move does one thing, and says what.
func (m monkey) move() string {
	at := m.aim()
	switch roll := m.luck.IntN(100); {
	case roll < 30:
		m.Click(at)
		return fmt.Sprint("a click at ", at)
	case roll < 42:
		m.DoubleClick(at)
		return fmt.Sprint("a double click at ", at)
	case roll < 50:
		m.DoubleTap(at)
		return fmt.Sprint("a double tap at ", at)
	case roll < 60:
		m.Tap(at)
		return fmt.Sprint("a tap at ", at)
	case roll < 62:
		m.RightClick(at)
		return fmt.Sprint("a right click at ", at)
	case roll < 68:
		m.Drag(at, m.aim())
		return fmt.Sprint("a drag from ", at)
	case roll < 73:
		m.Hover(at)
		m.Wheel(m.luck.IntN(21) - 10)
		return fmt.Sprint("the wheel at ", at)
	case roll < 75:
		m.Pinch(at, m.luck.IntN(300), m.luck.IntN(300))
		return fmt.Sprint("a pinch at ", at)
	case roll < 77:
		key := oneOf(m, ebiten.KeyZ, ebiten.KeyY)
		m.Chord(key)
		return fmt.Sprint("Ctrl and ", key)
	case roll < 85:
		key := oneOf(m,
			ebiten.KeyTab, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyBackspace, ebiten.KeyDelete,
			ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
			ebiten.KeyPageDown, ebiten.KeyHome, ebiten.KeyF3)
		m.Hold(key, oneOf(m, 1, 1, 45))
		return fmt.Sprint("the key ", key)
	case roll < 88:
		tool := oneOf(m, "f", "j", "u", "y", "i", "v", "x", "k")
		m.Type(tool)
		return "the park's tool on " + tool
	case roll < 98:
		text := oneOf(m, "g", "g", "g", "3", "3", "e", "e", "r", "n", "t", "c", "b", "l", "h", "o", "m", "?", " ",
			"+", "-", `{x} "%s" ../É🦓`, "-99999999999999999999")
		m.Type(text)
		return fmt.Sprintf("the text %q", text)
	}
	odd := image.Pt(1+m.luck.IntN(900), 1+m.luck.IntN(700))
	size := oneOf(m, image.Pt(390, 700), image.Pt(700, 390), image.Pt(820, 500), image.Pt(1000, 600), odd)
	m.Resize(size)
	return fmt.Sprint("a window of ", size)
}

// aim mostly picks a widget, and favours those drawn last, which are an open panel's.
func (m monkey) aim() image.Point {
	widgets := slices.DeleteFunc(m.Look().Widgets, func(w probe.Widget) bool { return w.ID == "" || w.Bounds.Empty() })
	if len(widgets) == 0 || m.luck.IntN(4) == 0 {
		return image.Pt(m.luck.IntN(m.Window().Dx()), m.luck.IntN(m.Window().Dy()))
	}
	return driver.Middle(widgets[max(m.luck.IntN(len(widgets)), m.luck.IntN(len(widgets)))].Bounds)
}

// escape checks that Esc leads to the bare map, zoo or title.
func (m monkey) escape() {
	const enough = 5
	for range enough {
		m.WaitUntil("a game to load", func() bool { return !m.Shows("job") })
		if len(openWindows(m.Game)) == 0 && (m.Shows("wallet") || m.Shows("title.menu")) {
			return
		}
		m.Key(ebiten.KeyEscape)
	}
	m.Screenshot("trapped")
	m.Fatalf("Esc does not lead out of %v", m.Look().Widgets)
}

func oneOf[T any](m monkey, choices ...T) T { return choices[m.luck.IntN(len(choices))] }
