package packs

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

const dropRemedy = "drop a pack's folder or zip"

// drop takes several zips or folders as a pack each. Anything else is the loose files of one pack.
func (l *loader) drop(dropped fs.FS) (update Update, err error) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return update, errors.Join(errors.New("what was dropped cannot be read; "+dropRemedy), err)
	}
	loose := func(e fs.DirEntry) bool { return !isZip(e) && (!e.IsDir() || l.isPartOfAPack(e.Name())) }
	if len(entries) > 1 && slices.ContainsFunc(entries, loose) || !entries[0].IsDir() && !isZip(entries[0]) {
		return l.take(entries[0].Name(), dropped, origin{loose: true})
	}
	for _, entry := range entries {
		taken, failure := l.takeEntry(dropped, entry)
		if err = errors.Join(err, failure); taken.Look == nil {
			taken.Look = update.Look
		}
		update = taken
	}
	return update, err
}

func isZip(entry fs.DirEntry) bool { return strings.EqualFold(path.Ext(entry.Name()), ".zip") }

func (l *loader) isPartOfAPack(folder string) bool {
	folder = strings.ToLower(folder) + "/"
	return folder == pack.DataFolder || folder == pack.WordsFolder ||
		slices.ContainsFunc(l.skin.Names(), func(n skin.Name) bool { return strings.HasPrefix(string(n), folder) })
}

// takeEntry uses a folder where it lies if it can, so that saving a file there shows in the game.
func (l *loader) takeEntry(dropped fs.FS, entry fs.DirEntry) (Update, error) {
	var fsys fs.FS
	var from origin
	var err error
	switch onDisk, isOnDisk := entry.(interface{ AbsPath() string }); {
	case !entry.IsDir():
		fsys, err = openZip(dropped, entry.Name())
	case isOnDisk:
		from.inPlace = pathID(onDisk.AbsPath())
		fsys, err = skin.Open(onDisk.AbsPath())
	default:
		fsys, err = fs.Sub(dropped, entry.Name())
	}
	if err != nil {
		return Update{}, err
	}
	return l.take(entry.Name(), fsys, from)
}

// origin says what was dropped.
type origin struct {
	inPlace ID   // a folder that can be used where it lies
	loose   bool // the parts of a pack, whose names do not tell one pack from another
}

// take switches a dropped pack on. Unless it can be used in place, it keeps a copy.
func (l *loader) take(file string, fsys fs.FS, from origin) (Update, error) {
	p, _, err := pack.Read(file, fsys)
	if err != nil {
		return Update{}, fmt.Errorf("%s: %w", file, err)
	}
	if len(p.Looks()) == len(p.Files) {
		if p.Files = p.Files.Unwrapped(l.skin); !p.Files.Changes(l.skin) {
			return Update{}, fmt.Errorf("%s: holds no skin.json and no file that the game knows; %s", file, dropRemedy)
		}
	}
	if from.inPlace != "" {
		return l.turn(from.inPlace, true)
	}
	stem := strings.TrimSuffix(file, path.Ext(file))
	if from.loose && p.Name == file {
		return l.keep(stem, p.Files, Entry{}, "")
	}
	l.recall()
	var former ID
	for _, id := range l.index.Order {
		if l.index.entry(id).Dropped != p.Name {
			continue
		}
		if kept, err := l.read(id, layer{}); err == nil && len(changes(kept.Files, p.Files)) == 0 {
			return l.turn(id, true)
		}
		if former == "" || slices.Contains(l.on(), id) {
			former = id
		}
	}
	return l.keep(stem, p.Files, Entry{Dropped: p.Name}, former)
}

// keep stores files as a new pack, never in place of another, and switches it on. If it is the next version of a
// former one, that is switched off.
func (l *loader) keep(name string, files skin.Files, entry Entry, former ID) (Update, error) {
	id, unstored := l.store.add(l.freeName(name), files)
	if id == "" {
		return Update{}, unstored
	}
	entry.ID, entry.Name = id, name
	unsaved := l.change(func(x *index) {
		x.enlist(entry)
		x.place(id, former)
		x.turn(former, false)
		x.turn(id, true)
	})
	update, err := l.load(l.ordered(append(without(l.on(), former), id)))
	if err != nil {
		return update, err
	}
	update.News, update.Detail = SwitchedOn, l.nameOf(id)
	return update, cmp.Or(unstored, unsaved)
}

// freeName numbers a name until no pack is listed or stored under it.
func (l *loader) freeName(name string) string {
	free := name
	listed := func(e Entry) bool { return strings.EqualFold(e.Name, free) }
	for n := 2; l.store.holds(free) || slices.ContainsFunc(l.index.Owned, listed); n++ {
		free = fmt.Sprint(name, " ", n)
	}
	return free
}

func openZip(dropped fs.FS, name string) (fs.FS, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > skin.MaxBytes {
		const remedy = "remove or shrink the largest files in it"
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB; %s", name, skin.MaxBytes>>20, remedy)
	}
	data, err := io.ReadAll(io.LimitReader(file, skin.MaxBytes))
	if err != nil {
		return nil, err
	}
	return skin.OpenZip(name, data)
}
