package pack

import (
	"archive/zip"
	"io/fs"
	"slices"
	"sync"

	"zooroute/assets/skin"
)

// FS lists every file of a skin from the start, and opens those that have
// arrived. It is safe for concurrent use.
type FS struct {
	folders tree

	mu       sync.Mutex
	sources  map[string]source // by path
	revision int
	problems []error
}

var _ skin.Download = (*FS)(nil)

// source is the pack that holds a file, or the reason why there is none.
type source struct {
	pack *zip.Reader
	err  error
}

func newFS(first *zip.Reader, index []listing) *FS {
	f := &FS{folders: tree{".": nil}, sources: map[string]source{}}
	for _, entry := range first.File {
		if entry.Name != indexFile {
			f.folders.add(entry.Name, int64(entry.UncompressedSize64))
			f.sources[entry.Name] = source{pack: first}
		}
	}
	for _, entry := range index {
		for path, size := range entry.Sizes {
			f.folders.add(path, size)
			f.sources[path] = source{err: skin.ErrPending}
		}
	}
	return f
}

// settle records the outcome of one download.
func (f *FS) settle(entry listing, contents *zip.Reader, err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	outcome := source{pack: contents}
	if err != nil {
		outcome = source{err: skin.ErrLost}
		f.problems = append(f.problems, err)
	}
	for path := range entry.Sizes {
		f.sources[path] = outcome
	}
	f.revision++
}

// Open fails with [skin.ErrPending] until the file's pack arrives, and with
// [skin.ErrLost] if it never will.
func (f *FS) Open(name string) (fs.File, error) {
	if folder, ok := f.folders.open(name); ok {
		return folder, nil
	}
	f.mu.Lock()
	from, known := f.sources[name]
	f.mu.Unlock()
	if !known {
		from.err = fs.ErrNotExist
	}
	if from.err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: from.err}
	}
	return from.pack.Open(name)
}

// Revision counts the packs that have arrived or been given up.
func (f *FS) Revision() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.revision
}

// Problems lists the packs that were given up.
func (f *FS) Problems() []error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.problems)
}
