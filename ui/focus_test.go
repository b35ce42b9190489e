package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

func TestKeyboardOperatesEveryControl(t *testing.T) {
	tab, on, value := 0, false, 0.0
	s := newStage(t, Column(
		Button("off", "No", nil).Disabled(true),
		Tabs("tabs", []string{"A", "B"}, 0, func(i int) { tab = i }),
		Toggle("toggle", false, func(v bool) { on = v }),
		Slider("slider", 0.45, func(v float64) { value = v })))
	s.press(ebiten.KeyTab, ebiten.KeyTab, ebiten.KeyEnter, ebiten.KeyTab, ebiten.KeySpace, ebiten.KeyTab)
	expect(t, "arrow captured", s.press(ebiten.KeyArrowRight).Keyboard, true)
	expect(t, "tab", tab, 1)
	expect(t, "toggle", on, true)
	expect(t, "slider", value, 0.5)
	s.press(ebiten.KeyTab)
	expect(t, "focus after the last", s.focused(), "tabs.0")
	s.tick(input.State{Keys: []ebiten.Key{ebiten.KeyTab}, Shift: true})
	expect(t, "focus backwards", s.focused(), "slider")
}

func TestSpaceStaysWithTheGameAfterAClick(t *testing.T) {
	clicks := 0
	s := newStage(t, Button("b", "Buy", func() { clicks++ }))
	s.click(s.centre("b"))
	expect(t, "captured", s.press(ebiten.KeySpace).Keyboard, false)
	expect(t, "clicks", clicks, 1)
}

func TestFocusFollowsWindows(t *testing.T) {
	var shop, confirm bool
	s := newStage(t,
		Row(Button("open", "Shop", func() { shop = true }), Button("other", "Map", nil)).Place(TopLeft),
		when(&shop, func() *Node {
			return Window("shop", "", "Shop", func() { shop = false }, Button("buy", "Buy", func() { confirm = true }))
		}),
		when(&confirm, func() *Node { return Modal(Window("sure", "", "Sure?", func() { confirm = false })) }))
	for range 2 {
		s.press(ebiten.KeyTab, ebiten.KeyEnter)
		s.wait(1 + SteadyTicks)
	}
	s.press(ebiten.KeyTab)
	expect(t, "focus in the modal", s.focused(), "sure.close")
	s.press(ebiten.KeyEscape)
	expect(t, "open windows", [2]bool{shop, confirm}, [2]bool{true, false})
	expect(t, "focus back in the shop", s.focused(), "buy")
	s.press(ebiten.KeyEscape)
	expect(t, "focus back at the start", s.focused(), "open")
	expect(t, "Esc with nothing to leave", s.press(ebiten.KeyEscape, ebiten.KeyEscape).Keyboard, false)

	s.wait(SteadyTicks)
	s.click(s.centre("open"))
	s.press(ebiten.KeyTab)
	expect(t, "first Tab after a click", s.focused(), "shop.close")
}

func TestFocusScrollsIntoView(t *testing.T) {
	s := newStage(t, rows(t))
	for range 41 {
		s.press(ebiten.KeyTab)
	}
	expect(t, "focus", s.focused(), "40")
	expect(t, "visible height", s.find("40").Dy(), 50)
	s.press(ebiten.KeyPageDown)
	s.wait(40)
	s.find("50")
}

func TestTextField(t *testing.T) {
	name, submitted := "é", false
	s := newStage(t, Watch(func() string { return name }, func(text string) *Node {
		field := TextField("name", text, 8, func(s string) { name = strings.TrimSpace(s) })
		return field.OnSubmit(func() { submitted = true })
	}))
	s.click(s.centre("name"))
	for _, c := range " %s\n{{x}}" {
		expect(t, "captured", s.tick(input.State{Chars: []rune{c}}).Keyboard, true)
	}
	expect(t, "typed", name, "é %s{{x}")
	s.press(ebiten.KeyBackspace, ebiten.KeyHome, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyEnter)
	expect(t, "edited", name, "%s{{x")
	expect(t, "submitted", submitted, true)
	expect(t, "captured after Enter", s.press(ebiten.KeyP).Keyboard, false)
}
