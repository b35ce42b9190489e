package download

import (
	"archive/zip"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"zooroute/assets/skin"
)

// backgroundDownloads leaves a browser two of its six connections for pictures in demand.
const backgroundDownloads = 4

// FS lists every file of a skin from the start, and opens those that have
// arrived. It is safe for concurrent use.
type FS struct {
	folders  tree
	holders  map[string]*parcel // by path
	facts    map[string]facts   // by path
	late     []*parcel
	download func(url string) (*zip.Reader, error)

	mu       sync.Mutex // also guards the parcels
	relaxed  bool       // the first frame is out, so anything asked for may be fetched
	revision int
	problems []error
}

var _ skin.Download = (*FS)(nil)

// parcel is a pack on its way.
type parcel struct {
	listing
	once     sync.Once
	awaited  bool // one of its files was asked for too early
	contents *zip.Reader
	err      error // why there are no contents
}

func (p *parcel) pictorial() bool {
	for file := range p.Files {
		if strings.HasSuffix(file, ".png") {
			return true
		}
	}
	return false
}

func newFS(first *zip.Reader, index []listing, download func(url string) (*zip.Reader, error)) *FS {
	f := &FS{folders: tree{".": nil}, holders: map[string]*parcel{}, download: download}
	f.facts = map[string]facts{}
	arrived := &parcel{contents: first}
	for _, entry := range first.File {
		if entry.Name != indexFile {
			f.folders.add(entry.Name, int64(entry.UncompressedSize64))
			f.holders[entry.Name] = arrived
			f.facts[entry.Name] = facts{int64(entry.UncompressedSize64), int64(entry.CRC32)}
		}
	}
	for _, entry := range index {
		p := &parcel{listing: entry, err: skin.ErrPending}
		f.late = append(f.late, p)
		for path, facts := range entry.Files {
			f.folders.add(path, facts[0])
			f.holders[path], f.facts[path] = p, facts
		}
	}
	return f
}

// FetchRest gives the whole line to the pictures asked for, since the player is looking at their gaps. The sounds
// asked for come next. It returns once every pack but the spare ones has arrived or been given up.
func (f *FS) FetchRest() {
	var downloads sync.WaitGroup
	var sounds []*parcel
	f.mu.Lock()
	f.relaxed = true
	for _, p := range f.late {
		if p.awaited && p.pictorial() {
			downloads.Go(func() { f.fetch(p) })
		} else if p.awaited {
			sounds = append(sounds, p)
		}
	}
	f.mu.Unlock()
	downloads.Wait()

	for _, p := range sounds {
		go f.fetch(p)
	}
	slots := make(chan struct{}, backgroundDownloads)
	for _, p := range f.late {
		if Spare(p.URL) {
			continue
		}
		slots <- struct{}{}
		downloads.Go(func() {
			f.fetch(p)
			<-slots
		})
	}
	downloads.Wait()
}

func (f *FS) fetch(p *parcel) {
	p.once.Do(func() {
		contents, err := f.download(p.URL)
		f.mu.Lock()
		defer f.mu.Unlock()
		if p.awaited {
			f.revision++
		}
		p.contents, p.err, p.awaited = contents, nil, false
		if err != nil {
			p.err = skin.ErrLost
			if f.problems == nil && !Spare(p.URL) { // a lost connection fails every pack that is left
				f.problems = []error{err}
			}
		}
	})
}

// Open fails with [skin.ErrPending] until the file's pack arrives, and with
// [skin.ErrLost] if it never will. Asking for it moves its download forward.
func (f *FS) Open(name string) (fs.File, error) {
	if folder, ok := f.folders.open(name); ok {
		return folder, nil
	}
	p, known := f.holders[name]
	if !known {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if p.err == skin.ErrPending && !p.awaited {
		p.awaited = true
		if f.relaxed || !p.Optional {
			go f.fetch(p)
		}
	}
	if p.err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: p.err}
	}
	return p.contents.Open(name)
}

// Checksum implements [skin.Summed].
func (f *FS) Checksum(path string) (skin.Checksum, bool) {
	facts, known := f.facts[path]
	return skin.Checksum(facts[1]), known
}

// Stat describes a file without waiting for it, or asking for it.
func (f *FS) Stat(name string) (fs.FileInfo, error) {
	if facts, known := f.facts[name]; known {
		return describe(name, facts[0]), nil
	}
	if folder, ok := f.folders.open(name); ok {
		return folder.Stat()
	}
	return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
}

// Revision counts the awaited packs that have arrived or been given up.
func (f *FS) Revision() int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.revision
}

// Waiting reports whether a pack that the first frame must have is on its way.
func (f *FS) Waiting() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.ContainsFunc(f.late, func(p *parcel) bool { return p.awaited && !p.Optional })
}

// Problems names the first pack that was given up, unless it was a spare one.
func (f *FS) Problems() []error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.problems)
}
