package packs

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"zooroute/assets/skin"
)

// pollInterval leaves most of a second for reloading and drawing.
const pollInterval = 120 * time.Millisecond

// watch notices changes by listing files. Unlike the system's notifications, that works on
// network and synced drives, and survives editors that replace a file or a whole folder.
type watch struct {
	paths atomic.Pointer[[]string]
	ticks *time.Ticker // stopped while there are no paths
}

func (w *watch) set(paths []string) {
	w.paths.Store(&paths)
	if w.ticks == nil {
		w.ticks = time.NewTicker(pollInterval)
	}
	if w.ticks.Reset(pollInterval); strings.Join(paths, "") == "" {
		w.ticks.Stop()
	}
}

// start signals once the files have changed and then held still for one interval. If there are any, the first
// signal needs no change, which covers a save made while the game was starting.
func (w *watch) start(done <-chan struct{}) <-chan struct{} {
	changes := make(chan struct{}, 1)
	if !HasFolders {
		return changes
	}
	go func() {
		signalled, previous := stampOf(), stamp(0)
		for {
			select {
			case <-done:
				return
			case <-w.ticks.C:
			}
			now := stampOf(*w.paths.Load()...)
			if now == previous && now != signalled {
				signalled = now
				select {
				case changes <- struct{}{}:
				default: // one is waiting already
				}
			}
			previous = now
		}
	}()
	return changes
}

// stamp sums up the names, sizes and times of some files.
type stamp uint64

func stampOf(paths ...string) stamp {
	hash, count := fnv.New64(), 0
	note := func(name string, info fs.FileInfo, err error) {
		if err == nil && !info.IsDir() {
			fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, path := range paths {
		if path == "" {
			continue
		}
		info, err := os.Stat(path)
		note(path, info, err)
		folder := os.DirFS(path)
		// What cannot be listed is reported when it is loaded.
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			switch count++; {
			case err != nil:
			case count > len(paths)*skin.MaxFiles:
				return fs.SkipAll
			case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			default:
				info, err := fs.Stat(folder, name)
				note(name, info, err)
			}
			return nil
		})
	}
	return stamp(hash.Sum64())
}
