// Package workshop is what a designer sees over any scene: that a save was taken in, what is
// wrong with a file, and which file draws the thing under an Alt-click.
package workshop

import (
	"errors"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/game/save"
	"zooroute/scenes/packs"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

const (
	newsUpdates   = 4 * play.UpdatesPerSecond
	reviewUpdates = play.UpdatesPerSecond / 4
	mostListed    = 3
)

// Workshop is a layer of interface above the scenes.
type Workshop struct {
	*play.Media
	root      *ui.Root
	inspector inspector

	news       string
	newsLeft   int // updates
	failure    error
	problems   []problem
	card       cardState
	revision   int // of the problems
	nextReview int // updates
}

// cardState is how much of the problems shows.
type cardState int

const (
	unfolded cardState = iota
	folded             // to a badge, where the screens have no button
	dismissed
)

type problem struct {
	text    string
	warning bool
}

// New makes an empty workshop.
func New(media *play.Media) *Workshop {
	w := &Workshop{Media: media}
	w.root = ui.NewRoot(media.Theme, ui.Stack(
		ui.Column(
			ui.Watch(func() int { return w.revision }, func(int) *ui.Node { return w.problemCard() }),
			ui.Watch(func() bool { return w.Inspecting }, w.inspectingPill),
		).Gap(8).Align(ui.Middle).Margin(72, 8, 8, 8).Place(ui.Top),
		// At the very top, they leave the title's logo and every button in view.
		ui.Column(
			ui.Watch(func() int { return w.revision }, func(int) *ui.Node { return w.badge() }),
			ui.Watch(func() string { return w.news }, newsPill),
		).Gap(8).Align(ui.Middle).Margin(6, 8, 8, 8).Place(ui.Top),
		ui.Beside(w.inspector.target, ui.Watch(w.inspected, w.sourceCard)),
	))
	return w
}

// Interface is the layer's widget tree.
func (w *Workshop) Interface() *ui.Root { return w.root }

// Tell shows what came of an update.
func (w *Workshop) Tell(update packs.Update) {
	if update.Turned.Bundled() { // its name is translated
		update.Detail = w.Text(lang.Key("skins." + update.Turned))
	}
	if update.News != "" && update.Failure == nil && (update.News != packs.Reloaded || len(update.Problems) == 0) {
		w.news, w.newsLeft = w.Text(lang.Key("skins.news."+update.News), lang.Str("name", update.Detail)), newsUpdates
	}
	if update.Failure != nil || len(update.Problems) > 0 {
		w.inspector.shown = ui.Source{} // it would cover them
	}
	if update.Failure != nil || update.News == packs.Reloaded && len(update.Problems) > 0 {
		w.news = ""
	}
	if update.Failure != nil || update.News != "" {
		// A fault is told again at each save that leaves it there. A warning that was put away stays so.
		if w.failure = update.Failure; w.failure != nil || w.broken() {
			w.problems = nil
		}
		w.revision++
	}
	w.nextReview = 0
}

// Update handles one update's input, and returns what is left of it for the scene.
func (w *Workshop) Update(in *input.State, screen play.Screen) *input.State {
	if w.newsLeft--; w.newsLeft <= 0 {
		w.news = ""
	}
	if w.nextReview--; w.nextReview < 0 {
		w.nextReview = reviewUpdates
		w.review()
	}
	pointerOnly := *in
	pointerOnly.Repeat = false // or this layer would keep every second click of a run from the scene
	pointerOnly.Keys, pointerOnly.Chars, pointerOnly.Strokes = nil, nil, nil
	over := w.root.Update(&pointerOnly, screen.Size, screen.Density*screen.Layout(w.Settings()).Scale).Pointer
	inspecting := w.inspector.update(in, w.Inspecting)
	if in.Pressed || in.Key(ebiten.KeyEscape) {
		w.Inspecting = false
	}
	if w.card == unfolded && len(w.problems) > 0 && (in.Pressed && !over || in.Key(ebiten.KeyEscape)) {
		w.show(folded)
	}
	if !inspecting && !over {
		return in
	}
	return in.KeyboardOnly()
}

// review gathers the problems, some of which show only once a file is drawn or played.
func (w *Workshop) review() {
	var now []problem
	seen := map[problem]bool{}
	faults := slices.Concat(jsonfile.Split(w.failure), w.Packs.Problems, w.Skin.Problems(), w.Sound.Problems())
	for _, err := range faults {
		if p := (problem{w.explain(err), jsonfile.IsWarning(err)}); !seen[p] {
			now, seen[p] = append(now, p), true
		}
	}
	if !slices.Equal(now, w.problems) {
		w.problems = now
		w.show(unfolded)
	}
}

func (w *Workshop) show(card cardState) { w.card, w.revision = card, w.revision+1 }

func (w *Workshop) broken() bool {
	return slices.ContainsFunc(w.problems, func(p problem) bool { return !p.warning })
}

func (w *Workshop) badge() *ui.Node {
	if len(w.problems) == 0 || w.card != folded {
		return nil
	}
	heading, _ := w.heading()
	return ui.Pill(ui.Icon("icons/warning", 24)).Pad(10).ID("workshop.unfold").
		Means(heading).Tip(heading).OnClick(func() { w.show(unfolded) })
}

func (w *Workshop) heading() (string, ui.Tone) {
	switch {
	case w.failure != nil:
		return w.Text("skins.failed"), ui.Bad
	case w.broken():
		return w.Text("skins.broken"), ui.Bad
	}
	return w.Text("skins.warnings"), ui.Accent
}

// explain words a failure of the storage, which any player may meet. Faults in a skin's files are
// for its designer, and read as `check` prints them.
func (w *Workshop) explain(err error) string {
	if _, ok := errors.AsType[save.Fault](err); ok {
		return w.Fault(err) + " " + w.Text("skins.unsaved")
	}
	return err.Error()
}

func (w *Workshop) problemCard() *ui.Node {
	if len(w.problems) == 0 || w.card != unfolded {
		return nil
	}
	heading, tone := w.heading()
	lines := []*ui.Node{ui.Row(
		ui.Icon("icons/warning", 30), ui.Heading(heading).Tone(tone).Grow(),
		ui.IconButton("workshop.dismiss", "icons/close", func() { w.show(dismissed) }).Kind(ui.Quiet),
	).Gap(8)}
	for _, p := range w.problems[:min(len(w.problems), mostListed)] {
		const longest = 400
		lines = append(lines, ui.Card(ui.Label(string([]rune(p.text)[:min(len([]rune(p.text)), longest)]))))
	}
	if more := len(w.problems) - mostListed; more > 0 {
		lines = append(lines, ui.Caption(w.more(more, packs.HasFolders)))
	}
	return ui.Panel(lines...).ID("workshop.problems").Gap(6).Width(560).Appear()
}

// more counts the problems left off the card, and names a command only where one can be run.
func (w *Workshop) more(count int, desktop bool) string {
	if desktop {
		return w.Text("skins.more", lang.Count(count))
	}
	return w.Text("skins.more.browser", lang.Count(count))
}

func (w *Workshop) inspectingPill(armed bool) *ui.Node {
	if !armed {
		return nil
	}
	pill := ui.Pill(ui.Icon("icons/search", 20), ui.Label(w.Text("skins.inspect.armed")).Bold().OneLine())
	return pill.Gap(8).PadXY(16, 8).ID("workshop.inspecting").PassThrough().Appear()
}

func newsPill(news string) *ui.Node {
	if news == "" {
		return nil
	}
	pill := ui.Pill(ui.Icon("icons/check", 20).Tint("ui_good"), ui.Label(news).Bold().OneLine())
	return pill.Gap(8).PadXY(16, 8).ID("workshop.news").PassThrough().Appear()
}

// Draw has a scene paint the screen, then paints the layer over it. Ground says what the
// scene shows at a pixel that no sprite or widget covers.
func (w *Workshop) Draw(screen *ebiten.Image, scene func(*ebiten.Image), ground func(image.Point) ui.Source) {
	if w.inspector.asked {
		w.inspector.watch(w.Media, screen, scene, ground)
	} else {
		scene(screen)
	}
	w.root.Draw(screen)
}
