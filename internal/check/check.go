// Package check finds every problem in what a designer edits: a pack, a skin, a data file, a
// language file, or a folder of data.
package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zooroute/assets/jsonfile"
	"zooroute/assets/skin"
)

// Report is the outcome of a check.
type Report struct {
	// Subject says what the input was taken for, such as `the skin "Pixel"`.
	Subject  string
	Problems []error // some of them warnings: see [jsonfile.IsWarning]
	// Notes are facts that need no remedy, such as the share of a language that is translated.
	Notes []string
}

// Errors counts the problems that keep the game from using the input.
func (r Report) Errors() (count int) {
	for _, problem := range r.Problems {
		if !jsonfile.IsWarning(problem) {
			count++
		}
	}
	return count
}

// Path checks whatever is at a path, and works out its kind from its name and contents. A part of a pack stands
// for the whole, which is loaded over the packs at some other paths.
func Path(path string, below ...string) Report {
	info, err := os.Stat(path)
	if err != nil {
		const remedy = "give the path of a pack's or a skin's folder or zip, or of a data file"
		return failed(path, fmt.Errorf("%s: cannot be opened (%w); %s", path, errors.Unwrap(err), remedy))
	}
	top, isPack := packAround(path, info.IsDir())
	switch {
	case strings.EqualFold(info.Name(), skin.ManifestFile) && !info.IsDir():
		top, isPack = filepath.Dir(path), true
	case isPack:
	case info.IsDir():
		top, isPack = path, !holdsData(path) && (holdsAny(path, skin.ManifestFile, "data") || !holdsLanguage(path))
	default:
		top, isPack = path, strings.EqualFold(filepath.Ext(path), ".zip")
	}
	switch {
	case isPack:
		return packAt(append(slices.Clip(below), top)...)
	case len(below) > 0:
		const remedy = "leave out -pack, or give a folder with its data in data/ and its words in lang/"
		return failed(path, fmt.Errorf("%s: is not a pack, so it cannot go over one; %s", path, remedy))
	case info.IsDir() && holdsData(path):
		return dataFolder(path)
	case info.IsDir():
		return languageFolder(path)
	case skin.IsMedia(path):
		const remedy = "give the skin's folder"
		return failed(path, fmt.Errorf("%s: a picture, sound or font is checked with its skin; %s", path, remedy))
	case !info.Mode().IsRegular(), info.Size() > jsonfile.MaxSize:
		const remedy = "give a data file, or a skin's folder or zip"
		return failed(path, fmt.Errorf("%s: is not a JSON file within the limit of 1 MiB; %s", path, remedy))
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return failed(path, err)
	}
	return jsonFile(path, text)
}

func failed(subject string, err error) Report {
	return Report{Subject: subject, Problems: jsonfile.Split(err)}
}

func warning(file, format string, args ...any) error {
	return jsonfile.Warn(&jsonfile.Problem{File: file, Message: fmt.Sprintf(format, args...)})
}

// relocate rewrites the file that each problem names, so that an editor can open it.
func relocate(problems []error, rename func(file string) string) []error {
	for _, err := range problems {
		if problem, ok := errors.AsType[*jsonfile.Problem](err); ok {
			problem.File = rename(problem.File)
		}
	}
	return problems
}

// within finds a file in a folder, unless it is one of the game's own.
func within(dir string) func(string) string {
	return func(file string) string {
		path := filepath.Join(dir, filepath.FromSlash(file))
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return file
		}
		return path
	}
}

func holdsAny(dir string, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return within(dir)(name) != name })
}
