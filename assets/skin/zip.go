package skin

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxPathLength is beyond any real path. It bounds the folders that one
// entry of a zip can imply.
const maxPathLength = 400

// OpenZip is [Open] for a zip that is already in memory. Errors call it name.
func OpenZip(name string, data []byte) (fs.FS, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fault(name, "is not a readable zip (%v); give the skin's folder, or zip it again", err)
	}
	// The reader indexes its entries on first use, so it sees the tidy ones.
	if archive.File, err = tidyEntries(archive.File); err == nil {
		_, _, err = listFiles(archive)
	}
	if err == nil {
		err = checkSizes(archive.File, uint64(len(data)))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return archive, nil
}

// tidyEntries keeps the files that matter, under portable names.
func tidyEntries(entries []*zip.File) ([]*zip.File, error) {
	const encrypted = 0x1
	var kept []*zip.File
	var spent budget
	seen := map[string]bool{}
	// Of two entries with one name, the later is an update of the earlier.
	for _, entry := range slices.Backward(entries) {
		raw := strings.ReplaceAll(decodeName(entry.Name), `\`, "/")
		file := path.Clean(raw)
		switch {
		case strings.HasSuffix(raw, "/"), entry.Mode().IsDir(), seen[file]:
			continue
		case !fs.ValidPath(file), strings.Index(file, ":/") == len("C"):
			return nil, fault(raw, "this path leads outside the skin; zip the skin's folder again, with relative paths")
		case len(file) > maxPathLength:
			return nil, fault(file, "this path is longer than the limit of %d bytes; shorten it", maxPathLength)
		case slices.ContainsFunc(strings.Split(file, "/"), isClutter):
			continue
		case entry.Flags&encrypted != 0:
			return nil, fault(file, "this file is encrypted; zip the skin again without a password")
		case entry.Method != zip.Store && entry.Method != zip.Deflate:
			return nil, fault(file, "this file uses an unusual compression; zip the skin again with Deflate")
		}
		if err := spent.add(file, entry.UncompressedSize64); err != nil {
			return nil, err
		}
		entry.Name, seen[file] = file, true
		kept = append(kept, entry)
	}
	return kept, nil
}

// checkSizes refuses an entry that claims more than the zip can hold, since reading it makes room for that first.
func checkSizes(entries []*zip.File, whole uint64) error {
	const bestRatio = 1032 // of Deflate
	for _, entry := range entries {
		most := min(entry.CompressedSize64, whole)
		if entry.Method == zip.Deflate {
			most *= bestRatio
		}
		if entry.UncompressedSize64 > most {
			return fault(entry.Name, "the zip is damaged at this file; zip the skin again")
		}
	}
	return nil
}

// decodeName reads the accents of Windows' own zip tool, which writes them in
// a DOS code page.
func decodeName(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	decoded, _ := charmap.CodePage850.NewDecoder().String(name) // every byte has a letter
	return decoded
}
