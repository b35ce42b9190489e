package skin

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// Limits on one skin, checked before anything is decoded.
const (
	MaxSide  = 8192      // pixels
	MaxBytes = 256 << 20 // all files, unpacked
	MaxFiles = 5000
)

// maxListed bounds the report on a manifest that is wrong throughout.
const maxListed = 100

// budget counts a skin's files against the limits.
type budget struct {
	files int
	bytes uint64
}

func (b *budget) add(file string, size uint64) error {
	if b.files++; b.files > MaxFiles {
		return fault(file, "the skin has more than the limit of %d files; keep only those that it changes", MaxFiles)
	}
	if size > MaxBytes-b.bytes {
		const message = "this file takes the skin past the limit of %d MB unpacked; remove or shrink the largest files"
		return fault(file, message, MaxBytes>>20)
	}
	b.bytes += size
	return nil
}

// listFiles returns the paths in a skin, or an error as soon as it passes a
// limit. What cannot be read is left out and described in skipped.
func listFiles(fsys fs.FS) (files []string, skipped []error, err error) {
	var spent budget
	err = fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case file == ".":
			return err
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isClutter(entry.Name()), err == nil && entry.IsDir():
			return nil
		}
		var info fs.FileInfo
		if err == nil {
			info, err = statEntry(fsys, file, entry)
		}
		if err != nil {
			const message = "cannot be read (%v); put an ordinary, readable file in its place"
			skipped = append(skipped, fault(file, message, cause(err)))
			return spent.add(file, 0)
		}
		files = append(files, file)
		return spent.add(file, uint64(info.Size()))
	})
	return files, skipped, err
}

// statEntry follows links, and refuses pipes and devices, which may block.
func statEntry(fsys fs.FS, file string, entry fs.DirEntry) (info fs.FileInfo, err error) {
	if entry.Type()&fs.ModeSymlink != 0 {
		info, err = fs.Stat(fsys, file)
	} else {
		info, err = entry.Info()
	}
	if err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("its mode is %v", info.Mode())
	}
	return info, err
}

// isClutter recognises what systems and editors leave in folders and zips.
func isClutter(base string) bool {
	return strings.HasPrefix(base, ".") || strings.HasSuffix(base, "~") ||
		strings.EqualFold(base, "__MACOSX") || strings.EqualFold(base, "Thumbs.db")
}

// cause drops the path from err, for messages that already name the file.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
