package pack

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
)

// Strays warns of the data and the words that lie outside their folders, where nothing would read them.
func (p Pack) Strays() (problems []error) {
	for _, file := range slices.Sorted(maps.Keys(p.Files)) {
		if folder := folderFor(strings.ToLower(file)); folder != "" {
			message := fmt.Sprintf("the game does not read this file here; move it to %s%s", folder, file)
			problems = append(problems, jsonfile.Warn(&jsonfile.Problem{Pack: p.Name, File: file, Message: message}))
		}
	}
	return problems
}

func folderFor(file string) string {
	folder := path.Dir(file)
	language, _, _ := strings.Cut(strings.ReplaceAll(folder, "_", "-"), "-")
	switch _, notData := fs.Stat(assets.Data(), file); {
	case path.Ext(file) != ".json":
	case notData == nil, folder == "sets":
		return DataFolder
	case len(language) == len("de") && lang.Code(language).InCLDR(): // "zoo" is a language too
		return WordsFolder
	}
	return ""
}
