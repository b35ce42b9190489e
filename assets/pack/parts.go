package pack

import (
	"maps"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// Data returns the files under data/, by their paths from there in lower case.
func (p Pack) Data() skin.Files { return p.under(DataFolder) }

// Texts returns the files under lang/, by their paths from there in lower case.
func (p Pack) Texts() skin.Files { return p.under(WordsFolder) }

// Looks returns the files of the pack's skin, which may be none.
func (p Pack) Looks() skin.Files { return p.only(func(path string) bool { return !isPart(path) }) }

func (p Pack) only(keep func(path string) bool) skin.Files {
	files := maps.Clone(p.Files)
	maps.DeleteFunc(files, func(path string, _ []byte) bool { return !keep(path) })
	return files
}

func (p Pack) under(folder string) skin.Files {
	files := skin.Files{}
	for _, path := range slices.Sorted(maps.Keys(p.Files)) {
		if inner, ok := strings.CutPrefix(strings.ToLower(path), folder); ok && isPart(path) {
			files[inner] = p.Files[path]
		}
	}
	return files
}

// IsData reports whether a path in a pack was meant as data, even under a name such as "species.json.txt".
func IsData(path string) bool {
	path = strings.ToLower(path)
	endsIn := func(end string) bool { return strings.HasSuffix(path, end) }
	return strings.HasPrefix(path, DataFolder) &&
		slices.ContainsFunc([]string{".json", ".json.txt", ".jsonc", ".json5"}, endsIn)
}

// IsWords reports whether a path in a pack is that of a file of messages.
func IsWords(path string) bool {
	path = strings.ToLower(path)
	return strings.HasPrefix(path, WordsFolder) && strings.HasSuffix(path, ".json")
}

func isPart(path string) bool { return IsData(path) || IsWords(path) }

// unwrapped takes off the folders that a zip tool put around data or words. A skin finds its own top.
func unwrapped(files skin.Files) skin.Files {
	depth := -1
	for path := range files {
		for inner, d, more := path, 0, true; more && (depth < 0 || d < depth); d++ {
			if isPart(inner) {
				depth = d
			}
			_, inner, more = strings.Cut(inner, "/")
		}
	}
	for ; depth > 0; depth-- {
		inner, ok := withoutFolder(files)
		if !ok {
			break
		}
		files = inner
	}
	return files
}

// withoutFolder removes the one folder that holds everything, but for notes left beside it.
func withoutFolder(files skin.Files) (skin.Files, bool) {
	inner, only := skin.Files{}, ""
	for path, data := range files {
		folder, rest, nested := strings.Cut(path, "/")
		switch {
		case !nested && !skin.IsMedia(path) && !strings.EqualFold(path, skin.ManifestFile):
			continue
		case !nested, only != "" && folder != only:
			return nil, false
		}
		inner[rest], only = data, folder
	}
	return inner, true
}
