package ui

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/ui/input"
)

// clickAgain is the second half of a slow double click, too late for steadiness to stop it.
func (s *stage) clickAgain(at image.Point) Capture {
	s.wait(input.RepeatTicks - 2)
	return s.tick(input.State{Pointer: at, PressAt: at, Pressed: true, Released: true, Clicked: true, Repeat: true})
}

// shelf is a button whose every trait a test can change.
type shelf struct {
	id             ID
	label, subject string
	top            float64
	covered        bool
}

func newShelf(t *testing.T, now *shelf, bought *int) *stage {
	return newStage(t, Watch(func() shelf { return *now }, func(s shelf) *Node {
		button := Button(s.id, s.label, func() { *bought++ }).Means(s.subject).Width(100).Height(40)
		var cover *Node
		if s.covered {
			cover = Modal(Panel())
		}
		return Stack(button.Margin(s.top, 0, 0, 0).Place(TopLeft), cover)
	}))
}

func TestAChangedControlTakesNoPressForAMoment(t *testing.T) {
	before, at := shelf{id: "lion", label: "200", subject: "Leo"}, image.Pt(50, 35)
	for name, change := range map[string]func(*stage, *shelf){
		"another thing":   func(_ *stage, s *shelf) { s.id = "deer" },
		"another price":   func(_ *stage, s *shelf) { s.label = "900" },
		"another subject": func(_ *stage, s *shelf) { s.subject = "Nala" },
		"another place":   func(_ *stage, s *shelf) { s.top = 30 },
		"uncovered": func(st *stage, s *shelf) {
			s.covered = true
			st.wait(2)
			s.covered = false
		},
	} {
		now, bought := before, 0
		s := newShelf(t, &now, &bought)
		change(s, &now)
		s.wait(SteadyTicks - 1)
		expect(t, name+": captured", s.click(at).Pointer, true)
		expect(t, name+": bought at once", bought, 0)
		s.click(at)
		expect(t, name+": bought after a moment", bought, 1)
	}
}

func TestANudgeDoesNotStopAPress(t *testing.T) {
	now, bought := shelf{id: "lion"}, 0
	s := newShelf(t, &now, &bought)
	now.top = 8
	s.click(image.Pt(50, 20))
	expect(t, "bought", bought, 1)
}

func TestAPriceThatChangesUnderThePressIsNotPaid(t *testing.T) {
	now, bought, at := shelf{id: "lion", label: "200"}, 0, image.Pt(50, 20)
	s := newShelf(t, &now, &bought)
	s.tick(input.State{Pointer: at, PressAt: at, Pressed: true, Down: true})
	now.label = "900"
	s.tick(input.State{Pointer: at, PressAt: at, Released: true, Clicked: true})
	expect(t, "bought", bought, 0)
}

func TestADoubleClickOrKeyActsOnce(t *testing.T) {
	now, bought, at := shelf{id: "lion"}, 0, image.Pt(50, 20)
	s := newShelf(t, &now, &bought)
	s.click(at)
	s.clickAgain(at)
	expect(t, "bought by a double click", bought, 1)
	s.press(ebiten.KeyTab, ebiten.KeyEnter, ebiten.KeyEnter)
	expect(t, "bought by two quick keys as well", bought, 2)
}

func TestADoubleClickNeverReachesWhatItsFirstHalfRevealed(t *testing.T) {
	open, pets := true, 0
	s := newStage(t,
		Button("pet", "Pet", func() { pets++ }).Repeatable().Width(100).Place(TopLeft),
		when(&open, func() *Node {
			return Button("close", "Close", func() { open = false }).Width(300).Place(TopLeft)
		}))
	overScene, overPet := image.Pt(250, 20), image.Pt(50, 20)

	s.click(overScene)
	expect(t, "the scene's share", s.clickAgain(overScene), Capture{Pointer: true})
	open = true
	s.wait(1 + SteadyTicks)
	s.click(overPet)
	s.clickAgain(overPet)
	expect(t, "pets through the closed button", pets, 0)

	s.click(overPet)
	s.clickAgain(overPet)
	expect(t, "pets in a row", pets, 2)
	s.click(overScene)
	expect(t, "a second click on the scene", s.clickAgain(overScene), Capture{Pointer: true})
}
