package check

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/game"
)

// packAt checks the last of some packs, loaded over the others as the game loads them.
func packAt(paths ...string) Report {
	var stack pack.Stack
	report := Report{Subject: "the pack"}
	for _, path := range paths {
		p, skipped, err := pack.Open(path)
		if err != nil {
			return failed(report.Subject, err)
		}
		stack, report.Problems = append(stack, p), slices.Concat(report.Problems, skipped, p.Strays())
	}
	top := stack[len(stack)-1]
	if report.Subject = fmt.Sprintf("the pack %q", top.Name); len(top.Data())+len(top.Texts()) == 0 {
		report.Subject = fmt.Sprintf("the skin %q", top.Name)
	}
	rules, faults := stack.Rules(assets.Data())
	if faults != nil {
		var err error
		if rules, err = content.Load(assets.Data()); err != nil {
			return failed(report.Subject, err)
		}
	}
	s, problems := looks(stack, rules)
	additions := stack.Additions(rules)
	var titles []lang.Key
	for _, added := range slices.Concat(additions...) {
		titles = append(titles, added.Title())
	}
	notes, wordProblems := packWords(top, titles, s)
	words, _ := stack.Words()
	if _, err := stack[:len(stack)-1].Words(); err != nil {
		problems = append(problems, jsonfile.Split(err)...)
	}
	problems = append(problems, wordProblems...)
	if faults != nil {
		// Without its data, every picture and word of what the pack adds would seem a mistake.
		problems = append(jsonfile.Split(faults), slices.DeleteFunc(problems, jsonfile.IsWarning)...)
	} else {
		if s != nil {
			words = append(words, s.Manifest().Text)
		}
		problems = slices.Concat(packInPlay(top, rules), problems, nameless(additions[len(stack)-1], words))
		problems = append(problems, unobtainable(additions[len(stack)-1], rules)...)
	}
	report.Notes, report.Problems = notes, grouped(locate(append(report.Problems, problems...), stack, paths))
	return report
}

func packInPlay(p pack.Pack, rules *game.Rules) (problems []error) {
	data := p.Data()
	for _, role := range slices.Sorted(maps.Keys(data)) {
		problems = append(problems, inPlay(pack.DataFolder+role, role, data[role], rules)...)
	}
	return problems
}

// nameless warns of the additions that would show as their ids. Other languages fall back to English.
func nameless(additions []pack.Addition, words []lang.Edits) (problems []error) {
	english, err := lang.Load(lang.English, words...)
	if err != nil {
		return nil // reported with the words
	}
	for _, added := range additions {
		if !english.Has(added.Title()) {
			const message = "there is no English name for %q, so its id shows; add %q to a file in %sen/"
			problems = append(problems, warning(added.File, message+orMisspelt(added),
				added.ID, added.Title(), pack.WordsFolder))
		}
	}
	return problems
}

// orMisspelt suggests one of the game's families, since any word makes a new one.
func orMisspelt(added pack.Addition) string {
	var families []string
	for _, key := range lang.Topic("animals.json") {
		if family, ok := strings.CutPrefix(string(key), added.Group+"."); ok && added.Group == "family" {
			families = append(families, family)
		}
	}
	if meant := jsonfile.Suggest(added.ID, families); meant != "" {
		return fmt.Sprintf(" (or did you mean %q?)", meant)
	}
	return ""
}

// locate gives each problem the path of its file on the disk. In a zip, it keeps the path inside.
func locate(problems []error, stack pack.Stack, paths []string) []error {
	onDisk := make([]func(string) (string, bool), len(stack))
	for i := range stack {
		onDisk[i] = finder(paths[i], stack[i])
	}
	for _, err := range problems {
		problem, ok := errors.AsType[*jsonfile.Problem](err)
		if !ok {
			continue
		}
		owner := len(stack) - 1
		for i, p := range stack {
			if _, holds := p.Files[problem.File]; p.Name == problem.Pack || holds && problem.Pack == "" {
				owner = i
			}
		}
		path, inFolder := onDisk[owner](problem.File)
		if problem.File, problem.Pack = path, stack[owner].Name; inFolder || len(stack) == 1 {
			problem.Pack = ""
		}
	}
	return problems
}

// finder looks for a pack's files in its folder, in any letter case and under any wrapping folders.
func finder(dir string, p pack.Pack) func(file string) (path string, inFolder bool) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return func(file string) (string, bool) { return file, false }
	}
	var all []string
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error { // it has just been read
		all = append(all, path)
		return nil
	})
	slices.SortStableFunc(all, func(a, b string) int { return len(a) - len(b) })
	find := func(file string) (string, bool) {
		for _, path := range all {
			if strings.HasSuffix("/"+strings.ToLower(path), "/"+strings.ToLower(file)) {
				return path, true
			}
		}
		return "", false
	}
	return func(file string) (string, bool) {
		path, found := find(file)
		if !found { // it belongs beside the others
			other := slices.Max(append(slices.Collect(maps.Keys(p.Files)), ""))
			path, _ = find(other)
			path = strings.TrimSuffix(path, other) + file
		}
		return filepath.Join(dir, filepath.FromSlash(path)), true
	}
}
