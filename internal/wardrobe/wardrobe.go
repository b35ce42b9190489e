// Package wardrobe keeps the player's skins: it lists and remembers them, takes in those
// dropped on the window, and reloads the one in use whenever a designer saves a file.
//
// All the reading and writing happens on one goroutine, so the game never waits for a disk
// or a download. The game asks for things through methods, and collects each [Update] with
// [Wardrobe.Poll].
package wardrobe

import (
	"io/fs"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
)

// ID is a bundled skin's name, or where the player's skin is kept.
type ID string

// The bundled skins.
const (
	Default ID = "default"
	Pixel   ID = "pixel"
)

// Bundled reports whether a skin ships with the game.
func (id ID) Bundled() bool { return id == Default || id == Pixel }

// Entry is one of the player's skins.
type Entry struct {
	ID   ID     `json:"id"`
	Name string `json:"name"`
}

// Outfit is what the scenes are dressed in.
type Outfit struct {
	Skin  *skin.Skin
	Words []lang.Edits // the skin's own come last
}

// State is what the wardrobe holds.
type State struct {
	Worn   ID
	Owned  []Entry
	Folder string // of the skin worn, if it is one that the player can edit
	// Problems keep a saved file from being used. Its last good version is used instead.
	Problems []error
}

// News is something that the player is told.
type News string

// The news. Each is the end of a message's key.
const (
	Worn       News = "worn"
	Reloaded   News = "reloaded"
	Created    News = "created"
	Downloaded News = "downloaded"
	Saved      News = "saved"
)

// Update reports a change.
type Update struct {
	State
	Outfit *Outfit     // nil if it is the same
	Rules  *game.Rules // nil unless the data changed
	News   News        // may be empty
	Detail string      // the file or the skin that the news is about
	// Failure is why what the player asked for was not done.
	Failure error
}

// Config says where things are. Only what it names is read.
type Config struct {
	Home   string // the player's folder; ignored in a browser
	Forget bool   // neither read nor write what is remembered
	Skin   string // worn in place of the remembered one
	Assets string // a checkout's assets folder, used in place of the bundled files
	Data   string // a designer's data folder
	// Deliver hands a file to the player. Only a browser needs it.
	Deliver func(name string, data []byte) (where string, err error)
	// Rules reads the data again after it has changed.
	Rules func() (*game.Rules, error)
}

// Wardrobe is the game's handle on the goroutine that does the work.
type Wardrobe struct {
	State
	// Pending counts the requests that are not answered yet.
	Pending int

	keeper  *keeper
	jobs    chan func() Update
	updates chan answer
	done    chan struct{}
}

type answer struct {
	Update
	requested bool
}

// Open loads the first outfit. It fails only on a skin that the configuration names: one
// that was merely remembered gives way to the default, and the first update says why.
func Open(config Config) (*Wardrobe, Outfit, error) {
	const queue = 16
	k, first, err := newKeeper(config)
	if err != nil {
		return nil, Outfit{}, err
	}
	w := &Wardrobe{State: first.State, keeper: k, jobs: make(chan func() Update, queue), updates: make(chan answer, queue), done: make(chan struct{})}
	outfit := *first.Outfit
	w.updates <- answer{Update: Update{State: first.State, Failure: first.Failure}}
	go w.work()
	return w, outfit, nil
}

// Close stops watching.
func (w *Wardrobe) Close() { close(w.done) }

func (w *Wardrobe) work() {
	changes := w.keeper.watch.start(w.done)
	for {
		var a answer
		select {
		case job := <-w.jobs:
			a = answer{job(), true}
		case <-changes:
			a.Update = w.keeper.reload()
		case <-w.done:
			return
		}
		a.State = w.keeper.state()
		select {
		case w.updates <- a:
		case <-w.done:
			return
		}
	}
}

// Poll returns the next update, if there is one, and makes its state the wardrobe's.
func (w *Wardrobe) Poll() (Update, bool) {
	select {
	case a := <-w.updates:
		if w.State = a.State; a.requested {
			w.Pending--
		}
		return a.Update, true
	default:
		return Update{}, false
	}
}

// ask drops a request when many are waiting already, so that the game never blocks.
func (w *Wardrobe) ask(job func() (Update, error)) {
	select {
	case w.jobs <- func() Update {
		update, err := job()
		if err != nil {
			update.Failure = err
		}
		return update
	}:
		w.Pending++
	default:
	}
}

// Wear puts a skin on, and remembers it.
func (w *Wardrobe) Wear(id ID) { w.ask(func() (Update, error) { return w.keeper.choose(id) }) }

// Forget takes a skin off the list. On the desktop its files stay where they are.
func (w *Wardrobe) Forget(id ID) { w.ask(func() (Update, error) { return w.keeper.forget(id) }) }

// Create makes an editable copy of the default skin. On the desktop it is worn and its
// folder opens; in a browser it is downloaded.
func (w *Wardrobe) Create(name string) {
	w.ask(func() (Update, error) { return w.keeper.create(name) })
}

// Show opens the folder of the skin worn. In a browser it downloads the skin.
func (w *Wardrobe) Show() { w.ask(w.keeper.show) }

// Drop wears the folder or the zip that was dropped on the window.
func (w *Wardrobe) Drop(dropped fs.FS) {
	w.ask(func() (Update, error) { return w.keeper.drop(dropped) })
}

// MoveAnchor saves an anchor to the skin worn. If that cannot be edited, it goes to a copy
// of it, under the name given.
func (w *Wardrobe) MoveAnchor(sprite skin.Name, anchor [2]int, copyName string) {
	w.ask(func() (Update, error) { return w.keeper.moveAnchor(sprite, anchor, copyName) })
}
