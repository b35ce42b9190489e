package content

import (
	"errors"
	"io/fs"
	"slices"
)

// Over lays a designer's data folder over the game's, so that it need hold only the files it changes.
func Over(base, top fs.FS) fs.FS { return layered{base, top} }

type layered struct{ base, top fs.FS }

func (l layered) Open(name string) (fs.File, error) {
	file, err := l.top.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return l.base.Open(name)
	}
	return file, err
}

func (l layered) Glob(pattern string) ([]string, error) {
	below, err := fs.Glob(l.base, pattern)
	above, _ := fs.Glob(l.top, pattern) // only a bad pattern fails, and that is reported once
	return slices.Compact(slices.Sorted(slices.Values(append(below, above...)))), err
}
