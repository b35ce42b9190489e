package pack

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// Conflict is what a pack changes, and one over it changes to something else.
type Conflict struct {
	With   string   // the name of the pack that wins
	Things []string // files, and keys in files, sorted
}

// Comparer finds conflicts. It remembers what each part of a pack changes, so that saving one file does not have
// every pack read again. The zero value is ready, and serves for one default skin.
type Comparer struct{ parts []part }

// part is the looks, the data or the words of a pack.
type part struct {
	files   skin.Files
	changes map[string]string // each thing, with a text that stands for its value
}

// Conflicts lists those of each pack. Look is any loaded skin.
func (c *Comparer) Conflicts(s Stack, look *skin.Skin) [][]Conflict {
	conflicts := make([][]Conflict, len(s))
	if len(s) < 2 || look == nil {
		c.parts = nil
		return conflicts
	}
	changes := c.changes(s, look)
	for under := range s {
		left := changes[under]
		for over := len(s) - 1; over > under; over-- {
			if things := takeCovered(left, changes[over]); len(things) > 0 {
				conflicts[under] = append(conflicts[under], Conflict{s[over].Name, things})
			}
		}
	}
	return conflicts
}

// takeCovered removes from one pack's changes those that another makes too, so that only the top pack counts.
// It returns those in which the two differ.
func takeCovered(under, over map[string]string) (things []string) {
	for thing, mine := range under {
		if theirs, both := over[thing]; both || removes(over, thing) {
			if delete(under, thing); theirs != mine {
				things = append(things, thing)
			}
		}
	}
	slices.Sort(things)
	return things
}

// removes reports whether some changes take out what holds a thing.
func removes(changes map[string]string, thing string) bool {
	for i, letter := range thing {
		if letter == '.' && changes[thing[:i]] == Removed {
			return true
		}
	}
	return false
}

// changes gives those of each pack. A file with a fault changes nothing.
func (c *Comparer) changes(s Stack, look *skin.Skin) (all []map[string]string) {
	known := c.parts
	c.parts = nil
	for _, p := range s {
		changes := map[string]string{}
		add := func(files skin.Files, read func() map[string]string) {
			same := func(old part) bool { return maps.EqualFunc(old.files, files, bytes.Equal) }
			if i := slices.IndexFunc(known, same); i >= 0 {
				c.parts = append(c.parts, part{files, known[i].changes})
			} else {
				c.parts = append(c.parts, part{files, read()})
			}
			maps.Copy(changes, c.parts[len(c.parts)-1].changes)
		}
		add(p.Looks(), func() map[string]string { return p.changedLooks(look) })
		add(p.only(IsData), p.changedData)
		add(p.only(IsWords), p.changedWords)
		all = append(all, changes)
	}
	return all
}

func (p Pack) changedLooks(look *skin.Skin) map[string]string {
	all := map[string]string{}
	layer, err := p.Looks().Layer()
	if err != nil {
		return nil
	}
	looks, _ := look.ChangesIn(layer)
	for name, sum := range looks.Files {
		all[string(name)] = fmt.Sprint(sum)
	}
	for path, value := range Leaves(looks.Manifest) {
		if strings.Contains(path, ".") { // the keys at the top describe the pack
			all[path] = value
		}
	}
	return all
}

func (p Pack) changedData() map[string]string {
	all := map[string]string{}
	for change, value := range p.DataChanges() {
		all[change.String()] = value
	}
	return all
}

func (p Pack) changedWords() map[string]string {
	all := map[string]string{}
	edits, _ := p.words()
	for code, messages := range edits {
		for key, message := range messages {
			all[fmt.Sprintf("%s (%s)", key, code)] = fmt.Sprint(message)
		}
	}
	return all
}
