package wardrobe

import (
	"cmp"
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
	"zooroute/assets/skin"
)

// keeper does the wardrobe's work. After newKeeper, only its goroutine touches it.
type keeper struct {
	config  Config
	shelf   shelf
	index   index
	watch   watch
	bundled fs.FS // the default skin

	worn      ID
	base, top snapshot // base is empty unless it comes from a checkout
	words     []lang.Edits
	dataStamp stamp
	skin      *skin.Skin

	skinProblems, dataProblems []error
}

func newKeeper(config Config) (k *keeper, first Update, err error) {
	k = &keeper{config: config, shelf: newShelf(config.Home)}
	if k.bundled, err = assets.DefaultSkin(); err != nil {
		return nil, first, err
	}
	k.recall()
	k.dataStamp = stampOf(config.Data)
	if k.words, err = k.readWords(); err != nil {
		return nil, first, err
	}
	if config.Skin != "" {
		first, err = k.wear(pathID(config.Skin), true)
	} else if first, err = k.wear(cmp.Or(k.index.Worn, Default), false); err != nil {
		failure := err
		first, err = k.wear(Default, true)
		first.Failure = failure
	}
	first.State = k.state()
	return k, first, err
}

func (k *keeper) state() State {
	return State{Worn: k.worn, Owned: slices.Clone(k.index.Owned), Folder: k.folder(k.worn), Problems: slices.Concat(k.skinProblems, k.dataProblems)}
}

// source is where a skin is read from, or "" if it is bundled in the program.
func (k *keeper) source(id ID) string {
	switch {
	case !id.Bundled():
		return string(id)
	case k.config.Assets != "":
		return filepath.Join(k.config.Assets, "skins", string(id))
	}
	return ""
}

func (k *keeper) folder(id ID) string { return k.shelf.folder(k.source(id)) }

func (k *keeper) read(id ID, previous snapshot) (snapshot, error) {
	var fsys fs.FS
	var err error
	switch source := k.source(id); {
	case source != "":
		fsys, err = k.shelf.open(source)
	case id == Default:
		return snapshot{}, nil
	default:
		fsys, err = assets.OtherSkin(string(id))
	}
	if err != nil {
		return previous, err
	}
	return previous.next(fsys)
}

// wear reads a skin and dresses in it. Unless strict, a broken manifest gives way to the last
// good one, or to none, so that the designer can mend it while the game runs.
func (k *keeper) wear(id ID, strict bool) (update Update, err error) {
	var previous, top snapshot
	if id == k.worn {
		previous = k.top
	}
	base, err := k.read(Default, k.base)
	if err == nil && id != Default {
		top, err = k.read(id, previous)
	}
	if err != nil {
		return update, err
	}
	s, faults := k.stack(base, top)
	if faults != nil && !strict {
		top.revert(top.files.Manifest(), previous)
		if s, err = k.stack(base, top); err != nil && k.base.files != nil {
			base.revert(skin.ManifestFile, k.base)
			s, _ = k.stack(base, top)
		}
	}
	if s == nil {
		return update, faults
	}
	changed := slices.Concat(k.base.changes(base), previous.changes(top))
	if id != k.worn || len(changed) > 0 {
		k.skin = s
		update = Update{Outfit: k.outfit(), News: Worn, Detail: k.enlist(id, s.Manifest().Name)}
	}
	if id == k.worn && len(changed) > 0 {
		update.News, update.Detail = Reloaded, changed[0]
	}
	k.worn, k.base, k.top = id, base, top
	k.skinProblems = slices.Concat(jsonfile.Split(faults), base.problems, top.problems)
	k.watch.set(append(k.wordFolders(), k.source(Default), k.source(id), k.config.Data))
	return update, nil
}

func (k *keeper) stack(base, top snapshot) (*skin.Skin, error) {
	layers := []fs.FS{k.bundled}
	var err [2]error
	if base.files != nil {
		layers[0], err[0] = base.files.Layer()
	}
	if top.files != nil {
		layers = append(layers, nil)
		layers[1], err[1] = top.files.Layer()
	}
	if err := errors.Join(err[:]...); err != nil {
		return nil, err
	}
	return skin.New(layers...)
}

func (k *keeper) outfit() *Outfit {
	return &Outfit{k.skin, append(slices.Clip(k.words), k.skin.Manifest().Text)}
}

func (k *keeper) wordFolders() (folders []string) {
	for _, dir := range [...]string{k.config.Assets, k.config.Data} {
		if dir != "" {
			folders = append(folders, filepath.Join(dir, "lang"))
		}
	}
	return folders
}

func (k *keeper) readWords() (words []lang.Edits, err error) {
	for _, dir := range k.wordFolders() {
		edits, err := lang.ReadEdits(os.DirFS(dir))
		if err != nil {
			return k.words, fmt.Errorf("in %s: %w", dir, err)
		}
		words = append(words, edits)
	}
	return words, nil
}

// reload takes in whatever has been saved, and keeps the last good version of the rest.
func (k *keeper) reload() Update {
	update, err := k.wear(k.worn, false)
	if err != nil {
		k.skinProblems = jsonfile.Split(err)
	}
	words, err := k.readWords()
	if k.skinProblems = append(k.skinProblems, jsonfile.Split(err)...); !reflect.DeepEqual(words, k.words) {
		k.words = words
		update = Update{Outfit: k.outfit(), News: Reloaded, Detail: "lang"}
	}
	if now := stampOf(k.config.Data); now != k.dataStamp {
		k.dataStamp = now
		update.Rules, err = k.config.Rules()
		if k.dataProblems = jsonfile.Split(err); err == nil {
			update.News, update.Detail = Reloaded, filepath.Base(k.config.Data)
		}
	}
	return update
}
