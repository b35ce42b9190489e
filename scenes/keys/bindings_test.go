package keys

import (
	"encoding/json"
	"flag"
	"log"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"zooroute/assets/lang"
	"zooroute/ui/input"
)

func stroke(k ebiten.Key, c rune) input.Stroke { return input.Stroke{Key: k, Char: c} }

func shifted(k ebiten.Key, c rune) input.Stroke { return input.Stroke{Key: k, Char: c, Shift: true} }

func held(k ebiten.Key, c rune) input.Stroke { return input.Stroke{Key: k, Char: c, Repeat: true} }

func done(b Bindings, s input.Stroke) (actions []Action) {
	for a := range Turn {
		if b.Pressed(&input.State{Strokes: []input.Stroke{s}}, a) {
			actions = append(actions, a)
		}
	}
	return actions
}

func TestDefaultsOnEveryLayout(t *testing.T) {
	for name, c := range map[string]struct {
		stroke input.Stroke
		want   []Action
	}{
		"QWERTY r":             {stroke(ebiten.KeyR, 'r'), []Action{Requests}},
		"QWERTY with capitals": {stroke(ebiten.KeyR, 'R'), []Action{Requests}},
		"QWERTY =":             {stroke(ebiten.KeyEqual, '='), []Action{ZoomIn}},
		"QWERTY !":             {shifted(ebiten.KeyDigit1, '!'), nil},
		"AZERTY &":             {stroke(ebiten.KeyDigit1, '&'), []Action{NormalSpeed}},
		"AZERTY 2":             {shifted(ebiten.KeyDigit2, '2'), []Action{FastSpeed}},
		"AZERTY - on the 6":    {stroke(ebiten.KeyDigit6, '-'), []Action{ZoomOut}},
		"AZERTY )":             {stroke(ebiten.KeyMinus, ')'), nil},
		"Dvorak p on the R":    {stroke(ebiten.KeyR, 'p'), []Action{Settings}},
		"Dvorak . on the E":    {stroke(ebiten.KeyE, '.'), nil},
		"Dvorak e, which pans": {stroke(ebiten.KeyD, 'e'), nil},
		"Dvorak Shift and e":   {shifted(ebiten.KeyD, 'E'), []Action{Zoo}},
		"Turkish ı on the R":   {stroke(ebiten.KeyR, 'ı'), nil},
		"Russian к":            {stroke(ebiten.KeyR, 'к'), []Action{Requests}},
		"Russian ?":            {shifted(ebiten.KeyDigit7, '?'), []Action{Help}},
		"a Thai vowel sign":    {stroke(ebiten.KeyB, '\u0e34'), []Action{Career}},
		"a held letter":        {held(ebiten.KeyR, 'r'), nil},
		"a held space":         {held(ebiten.KeySpace, ' '), nil},
		"a held -":             {held(ebiten.KeyMinus, '-'), []Action{ZoomOut}},
	} {
		if got := done(Bindings{}, c.stroke); !slices.Equal(got, c.want) {
			t.Errorf("%s does %v, want %v", name, got, c.want)
		}
	}
}

func TestAnyRebindingLeavesEachActionAKeyOfItsOwn(t *testing.T) {
	strokes := rapid.SampledFrom([]input.Stroke{
		stroke(ebiten.KeyR, 'r'), stroke(ebiten.KeyR, 'к'), stroke(ebiten.KeyK, 'k'), stroke(ebiten.KeyE, 'e'),
		stroke(ebiten.KeyDigit6, '-'), stroke(ebiten.KeyDigit6, '6'), stroke(ebiten.KeyDigit1, '&'),
		stroke(ebiten.KeyEqual, '='), stroke(ebiten.KeySpace, ' '), stroke(ebiten.KeyF1, 0), shifted(ebiten.KeyW, 'W'),
	})
	rapid.Check(t, func(t *rapid.T) {
		var b, reloaded Bindings
		for _, s := range rapid.SliceOf(strokes).Draw(t, "strokes") {
			a := Action(rapid.IntRange(0, int(Turn)-1).Draw(t, "action"))
			if _, ok := b.Bind(a, s); !ok || !slices.Equal(done(b, s), []Action{a}) {
				t.Fatalf("%+v was given to %v, and does %v", s, a, done(b, s))
			}
		}
		for a := range Count {
			if holder, ok := b.holder(a.scope(), b.Key(a)); !ok || holder != a {
				t.Fatalf("%v has %q, which does %v", a, b.Key(a), holder)
			}
		}
		data, _ := json.Marshal(b)
		if err := json.Unmarshal(data, &reloaded); err != nil || reloaded != b {
			t.Fatalf("%s reloads as %v: %v", data, reloaded, err)
		}
	})
}

func TestTurnUndoAndRedoTakeKeysWithoutDisplacingTheOthers(t *testing.T) {
	var b Bindings
	for a, s := range map[Action]input.Stroke{
		Turn: stroke(ebiten.KeyM, 'm'), Undo: stroke(ebiten.KeyE, 'у'), Redo: stroke(ebiten.KeyD, 'd'),
	} {
		if displaced, ok := b.Bind(a, s); !ok || displaced != a {
			t.Errorf("%+v for %v: taken %v, and displaces %v", s, a, ok, displaced)
		}
	}
	for _, s := range []input.Stroke{stroke(ebiten.KeyW, 'w'), stroke(ebiten.KeyDigit1, '1'), {Key: ebiten.KeyF1}} {
		if _, ok := b.Bind(Undo, s); ok {
			t.Errorf("%+v was taken with Ctrl", s)
		}
	}
	data, _ := json.Marshal(b)
	if b = (Bindings{}); json.Unmarshal(data, &b) != nil || b.Key(Market) != "m" || b.Key(Zoo) != "e" {
		t.Errorf("%s reloads as %v", data, b)
	}
	m := &input.State{Strokes: []input.Stroke{stroke(ebiten.KeyM, 'm')}}
	if !b.Pressed(m, Turn) || !b.Pressed(&input.State{Chord: 'e'}, Undo) || b.Pressed(&input.State{Chord: 'z'}, Undo) {
		t.Errorf("%s does not hold", data)
	}
	if displaced, _ := b.Bind(Undo, stroke(ebiten.KeyD, 'd')); displaced != Redo || b.Key(Redo) != "e" {
		t.Errorf("a clash displaced %v, and Redo has %q", displaced, b.Key(Redo))
	}
}

func TestKeysWithAFixedJobAreRefused(t *testing.T) {
	fixed := []input.Stroke{stroke(ebiten.KeyW, 'z'), {Key: ebiten.KeyTab}, {Key: ebiten.KeyF3}, {Key: ebiten.KeyUp}}
	for _, s := range fixed {
		var b Bindings
		if _, ok := b.Bind(Album, s); ok || b != (Bindings{}) {
			t.Errorf("%+v was taken", s)
		}
	}
}

func TestAFileEditedByHandKeepsWhatMakesSense(t *testing.T) {
	var b Bindings
	const text = `{"zoo": "K", "album": "k", "log": 7, "goal": "many", "home": "o", "trucks": "F2", "fly": "x"}`
	if err := json.Unmarshal([]byte(text), &b); err != nil {
		t.Fatal(err)
	}
	kept := map[Action]Key{Zoo: "k", Album: "c", Log: "l", Goal: "g", Home: "o", Overlay: "", Trucks: "f2"}
	for a, want := range kept {
		if got := b.Key(a); got != want {
			t.Errorf("%v has %q, want %q", a, got, want)
		}
	}
}

func TestLabels(t *testing.T) {
	french, err := lang.Load("fr")
	if err != nil {
		t.Fatal(err)
	}
	dvorak := input.Layout{',', 'a', 'o', 'e'}
	for key, want := range map[Key]string{"r": "R", "e": "Maj+E", space: "Espace", "f2": "F2", noKey: "Aucune"} {
		if got := key.Label(french, dvorak); got != want {
			t.Errorf("%q reads %q, want %q", key, got, want)
		}
	}
	for a := range Count {
		if !french.Has(a.Title()) {
			t.Errorf("%v has no name", a)
		}
	}
}

// TestMain makes the property test repeatable; -rapid.seed=0 explores at random.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}
