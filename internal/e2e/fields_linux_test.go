package e2e_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
)

// undrawable is a Chinese character so recent that no common font has it.
const undrawable = "\U000323AF"

// standIn puts a script ahead of one of the desktop's programs, and returns the variable that does so.
func standIn(t *testing.T, program, script string) string {
	dir := t.TempDir()
	rig.Must(t, os.WriteFile(filepath.Join(dir, program), []byte("#!/bin/sh\n"+script), 0o700))
	return "PATH=" + dir + ":" + os.Getenv("PATH")
}

// namingAZoo opens the form of a new game, with its name selected.
func namingAZoo(t *testing.T, env ...string) *driver.Game {
	env = append(env, "WAYLAND_DISPLAY=", "XDG_CACHE_HOME="+t.TempDir())
	g := host.Start(t, driver.Options{Title: true, Window: image.Pt(700, 560), Env: env})
	g.ClickWidget("title.new")
	g.ClickWidget("new.name")
	g.Chord(ebiten.KeyA)
	return g
}

func awaitName(g *driver.Game, want string) {
	g.WaitUntil(fmt.Sprintf("the name %q", want), func() bool { return g.Text("new.name") == want })
}

func TestAFieldSelectsCutsAndPastes(t *testing.T) {
	clipboard := filepath.Join(t.TempDir(), "clipboard")
	rig.Must(t, os.WriteFile(clipboard, []byte("Big\nblue zoo\n"), 0o600))
	xclip := fmt.Sprintf(`if [ "$1" = -in ]; then cat >%q; else cat %[1]q; fi`, clipboard)
	g := namingAZoo(t, standIn(t, "xclip", xclip))
	g.Chord(ebiten.KeyV)
	awaitName(g, "Big blue zoo")

	field := g.Bounds("new.name")
	at := func(x int) image.Point { return image.Pt(field.Min.X+x, driver.Middle(field).Y) }
	g.Click(at(55))
	g.Click(at(55))
	g.Screenshot("word")
	g.Chord(ebiten.KeyX)
	awaitName(g, "Big  zoo")
	g.Key(ebiten.KeyHome)
	g.Chord(ebiten.KeyV)
	awaitName(g, "blueBig  zoo")

	g.While(ebiten.KeyShiftLeft, func() { g.Key(ebiten.KeyHome) })
	g.Type("A ")
	awaitName(g, "A Big  zoo")
	g.Settle()
	g.Drag(at(200), at(27))
	g.Type("park")
	awaitName(g, "A park")
}

func TestAFieldSaysWhatItCannotDo(t *testing.T) {
	g := namingAZoo(t, "PATH=")
	g.Type("Léa " + undrawable)
	g.WaitUntil("a word on the box", func() bool { return reads(g, "No font") })
	g.Screenshot("box")
	g.Key(ebiten.KeyBackspace)
	if g.Shows("new.name.warning") {
		t.Error("the warning outlasts its character")
	}
	g.Chord(ebiten.KeyV)
	g.WaitUntil("a word on the clipboard", func() bool { return reads(g, "install xclip") })
}

func TestAnInputMethodComposesInAField(t *testing.T) {
	g := namingAZoo(t)
	g.Type("Le")
	accent := vmhost.GuestTextInputCommitOptions{
		ReplaceSurroundingText: true, ReplacementStartInBytes: 1, ReplacementEndInBytes: 2,
	}
	g.InputMethod().CommitWithOptions("é", &accent)
	awaitName(g, "Lé")

	if caret := g.InputMethod().CaretBounds(); !caret.In(g.Bounds("new.name")) {
		t.Errorf("the candidates open at %v", caret)
	}
	g.InputMethod().SetComposition("zh", 2, 2)
	g.Key(ebiten.KeyEscape)
	g.Key(ebiten.KeyEnter)
	g.Screenshot("composing")
	awaitName(g, "Lé")
	g.InputMethod().Commit("Ж")
	awaitName(g, "LéЖ")
}
