package packs

import (
	"errors"
	"maps"
	"slices"

	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

// layer is a pack in use, as it last worked. The game draws from it and never from the disk, where a file
// may be half written at any moment.
type layer struct {
	pack.Pack
	whole    pack.Pack // as it was read
	id       ID
	before   skin.Files // what it held at the last load; nil if it has just been switched on
	lost     bool       // it can no longer be read
	problems []error    // with the files that were left as they were
}

type layers []layer

func (ls layers) stack() (stack pack.Stack) {
	for _, l := range ls {
		stack = append(stack, l.Pack)
	}
	return stack
}

// restore takes some of the layer's files from another version, which may be nil.
func (l *layer) restore(part func(path string) bool, from skin.Files) {
	l.Files = maps.Clone(l.Files)
	maps.DeleteFunc(l.Files, func(path string, _ []byte) bool { return part(path) })
	for path, data := range from {
		if part(path) {
			l.Files[path] = data
		}
	}
}

// settle makes something of the stack. Where a part of a pack keeps that from working, the part goes back to
// what it was, or else is left out, so that its designer can mend it while the game runs. Faults says why.
// If it fails even without the packs, ok is false.
func settle[T any](ls layers, part func(path string) bool, build func(pack.Stack) (T, error)) (
	result T, faults error, ok bool,
) {
	if result, err := build(ls.stack()); err == nil {
		return result, nil, true
	}
	if result, faults = build(nil); faults != nil {
		for i := range ls {
			ls[i].restore(part, ls[i].before)
		}
		return result, faults, false
	}
	for i := range ls {
		next, err := build(ls[:i+1].stack())
		faults = errors.Join(faults, err)
		for _, version := range [...]skin.Files{ls[i].before, nil} {
			if err != nil {
				ls[i].restore(part, version)
				next, err = build(ls[:i+1].stack())
			}
		}
		if err != nil {
			return result, faults, false
		}
		result = next
	}
	return result, faults, true
}

// sameParts reports whether two stacks have the same packs with something in a part, and the same in it.
func sameParts(a, b pack.Stack, part func(pack.Pack) skin.Files) bool {
	empty := func(p pack.Pack) bool { return len(part(p)) == 0 }
	return slices.EqualFunc(slices.DeleteFunc(slices.Clone(a), empty), slices.DeleteFunc(slices.Clone(b), empty),
		func(a, b pack.Pack) bool {
			return a.Name == b.Name && a.Version == b.Version && len(changes(part(a), part(b))) == 0
		})
}
