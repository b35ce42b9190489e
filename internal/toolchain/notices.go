package toolchain

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// NoticesFile is the name under which [Go.Notices] ships.
const NoticesFile = "THIRD-PARTY-NOTICES.txt"

// Notices gathers the licences of Go, of the font, and of every module that a main package
// imports on this platform. It fails if one of them has none.
func (g Go) Notices(mainPackage string) ([]byte, error) {
	works, err := g.linkedWorks(mainPackage)
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("Zooroute includes the following works, each under its own licence.\n")
	for _, name := range slices.Sorted(maps.Keys(works)) {
		w := works[name]
		files, err := w.licences()
		if err != nil || len(files) == 0 {
			cause := cmp.Or(err, fmt.Errorf("%s has no licence file", w.root))
			return nil, fmt.Errorf("%s cannot be shipped: %w", name, cause)
		}
		for _, file := range files {
			licence, err := os.ReadFile(filepath.Join(w.root, file))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n%[1]s\n%s: %s\n%[1]s\n\n%[4]s\n",
				strings.Repeat("=", 78), name, filepath.ToSlash(file), bytes.TrimSpace(licence))
		}
	}
	return text.Bytes(), nil
}

// work is a folder of someone else's files, and the folders in it that the game uses.
type work struct {
	root string
	used []string
}

func (g Go) linkedWorks(mainPackage string) (map[string]work, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}"
	packages, err := g.Run("list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return nil, err
	}
	goroot, err := g.Run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	works := map[string]work{
		"Go and its standard library": {root: goroot},
		"The default skin's font":     {root: filepath.Join(g.Dir, "assets", "skins", "default", "fonts")},
	}
	for line := range strings.SplitSeq(packages, "\n") {
		if fields := strings.Split(line, "\t"); len(fields) == 3 {
			works[fields[0]] = work{fields[1], append(works[fields[0]].used, fields[2])}
		}
	}
	return works, nil
}

// licences looks above each package too, since a module may embed code under other terms.
func (w work) licences() (files []string, err error) {
	folders := map[string]bool{".": true}
	for _, dir := range w.used {
		inner, err := filepath.Rel(w.root, dir)
		if err != nil {
			return nil, err
		}
		for ; inner != "."; inner = filepath.Dir(inner) {
			folders[inner] = true
		}
	}
	legal := regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_]\w+)?(\.txt|\.md)?$`)
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(filepath.Join(w.root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if !entry.IsDir() && legal.MatchString(entry.Name()) {
				files = append(files, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return files, nil
}
