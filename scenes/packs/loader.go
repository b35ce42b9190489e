package packs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
)

// loader does the library's work. After newLoader, only its goroutine touches it.
type loader struct {
	config  Config
	store   store
	index   index
	unsaved bool // the stored index is behind
	watch   watch
	bundled fs.FS // the default skin

	comparer pack.Comparer

	loaded
}

// loaded is what the game runs on. A load replaces all of it, or none.
type loaded struct {
	base      layer // empty unless the default skin comes from a checkout
	layers    layers
	dataStamp stamp
	rules     *game.Rules
	folders   []lang.Edits // the words of the checkout and of the data folder
	words     []lang.Edits // those of the packs
	skin      *skin.Skin
	conflicts [][]pack.Conflict // by layer
	problems  []error
}

func newLoader(config Config) (l *loader, first Update, err error) {
	if config.Rules == nil {
		config.Rules = func(s pack.Stack) (*game.Rules, error) { return s.Rules(assets.Data()) }
	}
	l = &loader{config: config, store: newStore(config.Home)}
	if l.bundled, err = assets.DefaultSkin(); err != nil {
		return nil, first, err
	}
	l.recall()
	var named []ID
	for _, path := range slices.Concat([]string{config.Skin}, config.Packs) {
		if path != "" {
			named = append(without(named, idOf(path)), idOf(path))
		}
	}
	remembered := slices.DeleteFunc(slices.Clone(l.index.On), func(id ID) bool {
		return config.Skin != "" || slices.Contains(named, id)
	})
	if first, err = l.start(remembered, named); err != nil {
		return nil, first, err
	}
	// The order is that of the command line, and stays so when the player switches another pack on.
	_ = l.change(func(x *index) {
		for _, id := range named {
			x.place(id, "")
		}
	})
	first.State = l.state()
	return l, first, nil
}

// start goes on without a remembered pack that is gone or broken, but not without one that was asked for.
func (l *loader) start(remembered, named []ID) (first Update, err error) {
	var stack layers
	var unread error
	for _, id := range slices.Concat(remembered, named) {
		next, err := l.read(id, layer{})
		switch {
		case err == nil:
			stack = append(stack, next)
		case slices.Contains(named, id):
			return first, err
		}
		unread = errors.Join(unread, err)
	}
	next, faults := l.build(stack)
	if faults != nil && len(stack) > len(named) {
		unmended := faults
		var bare loaded
		if bare, faults = l.build(stack[len(stack)-len(named):]); next.skin == nil {
			next, unread = bare, errors.Join(unread, unmended)
		}
	}
	if faults != nil {
		return first, faults
	}
	first = l.adopt(next)
	first.Failure = unread
	return first, nil
}

// idOf takes a bundled pack's name for that pack, unless a file has it.
func idOf(path string) ID {
	if _, err := os.Stat(path); err != nil && slices.Contains(bundled(), ID(path)) {
		return ID(path)
	}
	return pathID(path)
}

// OpenPack reads what a command line names: a folder, a zip or a bundled pack.
func OpenPack(path string) (p pack.Pack, skipped []error, err error) {
	if !idOf(path).Bundled() {
		return pack.Open(path)
	}
	fsys, err := ID(path).openBundled()
	if err != nil {
		return p, nil, err
	}
	return pack.Read(path, fsys)
}

// source is where a pack is read from, or "" if it is bundled in the program.
func (l *loader) source(id ID) string {
	switch {
	case !id.Bundled():
		return string(id)
	case l.config.Assets != "" && id == Example:
		return filepath.Join(l.config.Assets, "packs", string(id))
	case l.config.Assets != "":
		return filepath.Join(l.config.Assets, "skins", string(id))
	}
	return ""
}

func (l *loader) folder(id ID) string { return l.store.folder(l.source(id)) }

// read takes a pack's files as they are now.
func (l *loader) read(id ID, previous layer) (next layer, err error) {
	var fsys fs.FS
	switch source := l.source(id); {
	case source != "":
		fsys, err = l.store.open(source)
	case id == Default || previous.Files != nil: // a browser would fetch it again
		return layer{Pack: previous.whole, whole: previous.whole, id: id, before: previous.Files}, nil
	default:
		fsys, err = id.openBundled()
	}
	if err != nil {
		return next, err
	}
	p, skipped, err := pack.Read(filepath.Base(string(id)), fsys)
	if err != nil {
		return next, err
	}
	next = layer{Pack: p, whole: p, id: id, before: previous.Files, problems: skipped}
	// The folder of -skin may be that of -data too, with its data at the top.
	if l.config.Skin == "" || id != idOf(l.config.Skin) || l.asPack(id) {
		next.problems = append(next.problems, p.Strays()...)
	} else if len(p.Looks()) < len(p.Files) {
		const message = "%s: -skin takes only its looks; give it with -pack to have its data and its words too"
		next.Files, next.problems = p.Looks(), append(next.problems, jsonfile.Warn(fmt.Errorf(message, p.Name)))
	}
	next.problems = append(next.problems, next.keepGoodMedia()...)
	return next, nil
}

func (l *loader) asPack(id ID) bool {
	return slices.ContainsFunc(l.config.Packs, func(path string) bool { return idOf(path) == id })
}

// reread is read for a pack that may be in use, which goes on as it was if its files are gone.
func (l *loader) reread(id ID) (layer, error) {
	previous := l.base
	if i := slices.Index(l.on(), id); i >= 0 {
		previous = l.layers[i]
	} else if id != Default {
		previous = layer{}
	}
	next, err := l.read(id, previous)
	if err != nil && previous.Files != nil {
		return layer{Pack: previous.Pack, id: id, before: previous.Files, lost: true, problems: []error{err}}, nil
	}
	return next, err
}

// load reads some packs and makes them the ones in use. It fails, and changes nothing, if a new one cannot be read.
func (l *loader) load(ids []ID) (Update, error) {
	var stack layers
	for _, id := range ids {
		next, err := l.reread(id)
		if err != nil {
			return Update{}, err
		}
		stack = append(stack, next)
	}
	next, _ := l.build(stack) // its faults are among its problems
	return l.adopt(next), nil
}

// reload takes in whatever has been saved, and keeps the last good version of the rest.
func (l *loader) reload() Update {
	was := l.loaded
	update, _ := l.load(l.on()) // none of them is new
	var changed []string
	for _, layer := range append(layers{l.base}, l.layers...) {
		changed = append(changed, changes(layer.before, layer.Files)...)
	}
	if l.rules != was.rules && l.dataStamp != was.dataStamp {
		changed = append(changed, filepath.Base(l.config.Data))
	}
	if !reflect.DeepEqual(l.folders, was.folders) {
		changed = append(changed, "lang")
	}
	if len(changed) > 0 {
		update.News, update.Detail = Reloaded, changed[0]
	}
	return update
}

// adopt starts to run on what was loaded.
func (l *loader) adopt(next loaded) (update Update) {
	was := l.loaded
	if l.loaded = next; l.skin != was.skin || !reflect.DeepEqual(l.allWords(), was.allWords()) {
		update.Look = &Look{l.skin, l.allWords()}
	}
	watched := append(l.wordFolders(), l.source(Default), l.config.Data)
	for _, id := range l.on() {
		watched = append(watched, l.source(id))
	}
	l.watch.set(watched)
	l.enlist()
	return update
}

func (l loaded) allWords() []lang.Edits {
	if l.skin == nil {
		return nil
	}
	return slices.Concat(l.folders, l.words, []lang.Edits{l.skin.Manifest().Text})
}
