package check

import (
	"encoding/json"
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
	"zooroute/assets/skin"
	"zooroute/game"
)

const setsFolder = "sets"

func dataFiles() []string {
	names, _ := fs.Glob(assets.Data(), "*.json") // the pattern is well formed
	return names
}

// holdsData tells a folder for -data from a pack, whose data is one folder down.
func holdsData(dir string) bool {
	if inner, _ := fs.Glob(os.DirFS(dir), pack.DataFolder+"*.json"); len(inner) > 0 {
		return false
	}
	if holdsAny(dir, skin.ManifestFile) { // whose own JSON may have any name
		return holdsAny(dir, "species.json")
	}
	isLanguage := holdsAny(dir, "common.json", "interface.json") // which has a world.json too
	return !isLanguage && holdsAny(dir, append(dataFiles(), setsFolder)...)
}

// dataFolder checks what -data would play with, and any skin files beside it.
func dataFolder(dir string) Report {
	report := Report{Subject: "the data folder"}
	rules, err := content.Load(content.Over(assets.Data(), os.DirFS(dir)))
	report.Problems = relocate(jsonfile.Split(err), within(dir))
	entries, _ := os.ReadDir(dir) // an unreadable folder has failed above
	known := append(dataFiles(), skin.ManifestFile, skin.SchemaFile)
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), ".json") && !slices.Contains(known, name) {
			const message = "the game does not read this file; name it one of %v, or move a set to %s/"
			unread := warning(filepath.Join(dir, name), message, dataFiles(), setsFolder)
			report.Problems = append(report.Problems, unread)
		}
	}
	wordsDir, added := filepath.Join(dir, "lang"), speciesNamesIn(dir)
	if rules != nil {
		added = pack.Wants(rules).Titles
	}
	notes, problems := folderWords(wordsDir, added)
	report.Notes, report.Problems = notes, append(report.Problems, problems...)
	if rules != nil {
		edits, _ := lang.ReadEdits(os.DirFS(wordsDir)) // reported file by file above
		report.Problems = append(report.Problems, unnamed(dir, rules, edits)...)
		for _, name := range dataFiles() {
			if text, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
				report.Problems = append(report.Problems, inPlay(filepath.Join(dir, name), name, text, rules)...)
			}
		}
		beside := skinBeside(dir)
		if len(beside) > 0 {
			const note = "this folder needs both -data and -skin; to make it a pack, move its data files into data/"
			report.Notes = append(report.Notes, note)
		}
		_, problems = looks(beside, rules)
		report.Problems = append(report.Problems, relocate(problems, within(dir))...)
	}
	report.Problems = grouped(report.Problems)
	return report
}

// skinBeside is a pack of the skin files in a data folder, or none.
func skinBeside(dir string) pack.Stack {
	p, _, _ := pack.Open(dir) // what cannot be read holds none
	maps.DeleteFunc(p.Files, func(path string, _ []byte) bool {
		return !skin.IsMedia(path) && path != skin.ManifestFile
	})
	if len(p.Files) == 0 {
		return nil
	}
	return pack.Stack{p}
}

// inPlay finds what a file that loads would do wrong in a game.
func inPlay(path, role string, text []byte, rules *game.Rules) []error {
	if role == "world.json" {
		return trial(path, text, rules)
	}
	return idleRules(path, role, text, rules)
}

// namesIn lists the messages that the data needs in every language.
func namesIn(rules *game.Rules) (keys []lang.Key) {
	for _, species := range rules.Bestiary.Species {
		keys = append(keys, lang.Key("species."+species.ID))
	}
	for _, set := range rules.Sets {
		keys = append(keys, lang.Key("set."+set.Code))
	}
	return keys
}

// speciesNamesIn lists the messages that name a folder's species, even if the rest of its data is faulty.
func speciesNamesIn(dir string) (keys []lang.Key) {
	for _, id := range content.SpeciesIn(os.DirFS(dir)) {
		keys = append(keys, lang.Key("species."+id))
	}
	return keys
}

// unnamed warns of what the data adds without giving it a name.
func unnamed(file string, rules *game.Rules, edits lang.Edits) (problems []error) {
	for _, code := range lang.Available() {
		catalog, err := lang.Load(code, edits)
		if err != nil {
			return []error{err}
		}
		for _, key := range namesIn(rules) {
			if !catalog.Translates(key) {
				const message = "the translation %q is missing; add it to lang/%s/names.json in the data folder"
				problems = append(problems, warning(file, message, key, code))
			}
		}
	}
	return problems
}

// jsonFile tells the kind of a file from its keys, since a copy may have any name.
func jsonFile(path string, text []byte) Report {
	keys, err := topKeys(path, text)
	if err != nil {
		return failed("the file", err)
	}
	role, shared := "", 0
	for name, known := range roles() {
		foreign := func(key string) bool { return !slices.Contains(known, strings.ToLower(key)) }
		count := len(slices.DeleteFunc(slices.Clone(keys), foreign))
		if count > shared || count == shared && count > 0 && name < role {
			role, shared = name, count
		}
	}
	name, folder := filepath.Base(path), filepath.Base(filepath.Dir(path))
	switch {
	case shared == 0 && slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(key, ".") }):
		return languageFile(path, text)
	case slices.Contains(dataFiles(), name):
		role = name
	case folder == setsFolder:
		role = setsFolder
	case shared == 0 && strings.Contains(strings.Join(slices.Collect(maps.Keys(fieldsOf(text))), " "), "curve"):
		role = "tracks.json"
	}
	switch role {
	case "":
		message := fmt.Sprintf("this is none of the game's kinds of file; "+
			"start from a copy of %s, a set, a language file or one of %v", skin.ManifestFile, dataFiles())
		return failed("the file", &jsonfile.Problem{File: path, Line: 1, Message: message})
	case skin.ManifestFile:
		return manifest(path, text)
	}
	return dataFile(path, text, role)
}

func topKeys(path string, text []byte) ([]string, error) {
	var object map[string]json.RawMessage
	plain, err := jsonfile.Normalize(path, text)
	if err == nil && json.Unmarshal(plain, &object) != nil {
		const message = "the file is not an object; put its keys and values in { }"
		err = &jsonfile.Problem{File: path, Line: 1, Message: message}
	}
	return slices.Collect(maps.Keys(object)), err
}

// fieldsOf returns the keys of the objects at the top of a file whose own keys are free.
func fieldsOf(text []byte) map[string]json.RawMessage {
	var objects map[string]map[string]json.RawMessage
	plain, _ := jsonfile.Normalize("", text)
	_ = json.Unmarshal(plain, &objects) // any other shape has no such keys
	fields := map[string]json.RawMessage{}
	for _, object := range objects {
		maps.Copy(fields, object)
	}
	return fields
}

// roles gives the keys that each kind of file starts with.
func roles() map[string][]string {
	keys := map[string][]string{
		skin.ManifestFile: {"format", "style", "colors", "sprites", "sounds", "scenery", "text"},
		setsFolder:        {"code", "version", "members", "tiers", "rewards"},
	}
	for _, name := range dataFiles() {
		text, _ := fs.ReadFile(assets.Data(), name) // it is embedded
		keys[name], _ = topKeys(name, text)
	}
	return keys
}

// dataFile loads one file in its role, with the data files beside it and the game's own.
func dataFile(path string, text []byte, role string) Report {
	subject := "the " + strings.TrimSuffix(role, ".json") + " file"
	dir, beside := filepath.Dir(path), filepath.Base(path) == role
	if role == setsFolder {
		subject, beside, dir = "the set", filepath.Base(dir) == setsFolder, filepath.Dir(dir)
	}
	data := assets.Data()
	if beside {
		data = content.Over(data, os.DirFS(dir))
	}
	if role == setsFolder {
		role = setFile(data, path, text, beside)
	}
	alone, err := skin.Files{role: text}.Layer()
	if err != nil {
		return failed(subject, err)
	}
	rules, err := content.Load(content.Over(data, alone))
	problems := slices.DeleteFunc(jsonfile.Split(err), func(err error) bool {
		// A neighbour's fault is not this file's, unless this file's species caused it.
		problem, ok := errors.AsType[*jsonfile.Problem](err)
		return ok && problem.File != role && role != "species.json" && role != "tracks.json" && beside
	})
	relocate(problems, func(file string) string {
		if file == role {
			return path
		}
		return within(dir)(file)
	})
	if rules != nil && (role == "species.json" || strings.HasPrefix(role, setsFolder)) {
		edits, _ := lang.ReadEdits(os.DirFS(filepath.Join(dir, "lang"))) // they have a check of their own
		problems = append(problems, unnamed(path, rules, edits)...)
	}
	if rules != nil {
		problems = append(problems, inPlay(path, role, text, rules)...)
	}
	return Report{Subject: subject, Problems: problems}
}

// setFile is the name that a set has in the data. A loose one replaces the set of its code.
func setFile(data fs.FS, path string, text []byte, inPlace bool) string {
	var set struct{ Code string }
	plain, _ := jsonfile.Normalize(path, text)
	_ = json.Unmarshal(plain, &set) // loading it reports any fault
	if inPlace {
		return setsFolder + "/" + strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + ".json"
	}
	known := setsFolder + "/" + set.Code + ".json"
	if _, err := fs.Stat(data, known); err == nil {
		return known
	}
	return setsFolder + "/zz.json" // read last, so that a clash is reported in this file
}
