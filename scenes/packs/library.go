// Package packs keeps the player's packs, of which a skin is one kind. It lists and remembers them, takes in
// those dropped on the window, and reloads the ones in use whenever a designer saves a file.
//
// All the reading and writing happens on one goroutine, so the game never waits for a disk
// or a download. The game asks for things through methods, and collects each [Update] with
// [Library.Poll].
package packs

import (
	"io/fs"

	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
)

// Look is the skin and the words that the scenes show.
type Look struct {
	Skin  *skin.Skin
	Words []lang.Edits // each over those before it
}

// State is what the library holds.
type State struct {
	// Listed is every pack, on or off, each over those before it.
	Listed []Listed
	// Stack is those that are on, as they last worked.
	Stack pack.Stack
	Rules *game.Rules
	// Problems keep a saved file from being used. Its last good version is used instead.
	Problems []error
}

// Listed is a pack as the player sees it.
type Listed struct {
	Entry
	On     bool
	Folder string // if it is one that the player can edit
	// Covered is what this pack changes, and those over it change again.
	Covered []pack.Conflict
}

// News is something that the player is told.
type News string

// The news. Each is the end of a message's key.
const (
	SwitchedOn  News = "worn"
	SwitchedOff News = "off"
	Reloaded    News = "reloaded"
	Created     News = "created"
	Downloaded  News = "downloaded"
	Saved       News = "saved"
)

// Update reports a change.
type Update struct {
	State
	Look   *Look  // nil if it is the same
	News   News   // may be empty
	Detail string // the file or the pack that the news is about
	Turned ID     // the pack that was switched on or off, if any
	// Failure is why what the player asked for was not done.
	Failure error
}

// Config says where things are. Only what it names is read.
type Config struct {
	Home   string   // the player's folder; ignored in a browser
	Forget bool     // neither read nor write what is remembered
	Skin   string   // whose looks are used in place of the remembered packs
	Packs  []string // used over those
	Assets string   // a checkout's assets folder, used in place of the bundled files
	Data   string   // a designer's data folder
	// Deliver hands a file to the player. Only a browser needs it.
	Deliver func(name string, data []byte) (where string, err error)
	// Rules reads the data with some packs over it. If it is nil, that is the game's own data.
	Rules func(pack.Stack) (*game.Rules, error)
}

// Library is the game's handle on the goroutine that does the work.
type Library struct {
	State
	// Pending counts the requests that are not answered yet.
	Pending int
	// Revision rises with every update.
	Revision int

	loader  *loader
	jobs    chan func() Update
	updates chan answer
	ready   chan struct{}
	done    chan struct{}
}

type answer struct {
	Update
	requested bool
}

// Open loads the first look. It fails only on what the configuration names: the game starts without
// a pack that was merely remembered, and the first update says why.
func Open(config Config) (*Library, Look, error) {
	const queue = 16
	l, first, err := newLoader(config)
	if err != nil {
		return nil, Look{}, err
	}
	lib := &Library{
		State: first.State, loader: l, jobs: make(chan func() Update, queue),
		updates: make(chan answer, queue), ready: make(chan struct{}, 1), done: make(chan struct{}),
	}
	lib.updates <- answer{Update: Update{State: first.State, Failure: first.Failure}}
	go lib.work()
	return lib, *first.Look, nil
}

// Close stops watching.
func (lib *Library) Close() { close(lib.done) }

func (lib *Library) work() {
	changes := lib.loader.watch.start(lib.done)
	for {
		var a answer
		select {
		case job := <-lib.jobs:
			a = answer{job(), true}
		case <-changes:
			a.Update = lib.loader.reload()
		case <-lib.done:
			return
		}
		a.State = lib.loader.state()
		select {
		case lib.updates <- a:
		case <-lib.done:
			return
		}
		select {
		case lib.ready <- struct{}{}:
		default: // a signal is waiting already
		}
	}
}

// Ready signals that there may be something to poll, for a game that has stopped polling.
func (lib *Library) Ready() <-chan struct{} { return lib.ready }

// Poll returns the next update, if there is one, and makes its state the library's.
func (lib *Library) Poll() (Update, bool) {
	select {
	case a := <-lib.updates:
		if lib.State, lib.Revision = a.State, lib.Revision+1; a.requested {
			lib.Pending--
		}
		return a.Update, true
	default:
		return Update{}, false
	}
}

// ask drops a request when many are waiting already, so that the game never blocks.
func (lib *Library) ask(job func(*loader) (Update, error)) {
	select {
	case lib.jobs <- func() Update {
		update, err := job(lib.loader)
		if err != nil {
			update.Failure = err
		}
		return update
	}:
		lib.Pending++
	default:
	}
}

// Switch turns a pack on or off, and remembers it.
func (lib *Library) Switch(id ID, on bool) {
	lib.ask(func(l *loader) (Update, error) { return l.turn(id, on) })
}

// Swap exchanges the places of two packs in the stack.
func (lib *Library) Swap(a, b ID) { lib.ask(func(l *loader) (Update, error) { return l.swap(a, b) }) }

// Forget takes a pack off the list. On the desktop its files stay where they are.
func (lib *Library) Forget(id ID) { lib.ask(func(l *loader) (Update, error) { return l.forget(id) }) }

// Create makes a starter. On the desktop it is used and its folder opens; in a browser it is downloaded.
func (lib *Library) Create(kind pack.Kind, name string, code lang.Code) {
	lib.ask(func(l *loader) (Update, error) { return l.create(kind, name, code) })
}

// Show opens the folder of a pack. In a browser it downloads the pack.
func (lib *Library) Show(id ID) { lib.ask(func(l *loader) (Update, error) { return l.show(id) }) }

// Drop uses the folders or the zips that were dropped on the window.
func (lib *Library) Drop(dropped fs.FS) {
	lib.ask(func(l *loader) (Update, error) { return l.drop(dropped) })
}

// MoveAnchor saves an anchor to the pack that paints a sprite, or else to the top one. If that cannot be
// edited, it goes to a new pack, under the name given, with a number if that is taken.
func (lib *Library) MoveAnchor(sprite skin.Name, anchor [2]int, newName string) {
	lib.ask(func(l *loader) (Update, error) { return l.moveAnchor(sprite, anchor, newName) })
}
