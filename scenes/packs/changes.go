package packs

import (
	"bytes"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"zooroute/assets/jsonfile"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/ui/media"
)

// changes lists the files that the game may read and that differ between two versions of a pack.
func changes(before, now skin.Files) []string {
	both := skin.Files{}
	maps.Copy(both, before)
	maps.Copy(both, now)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(file string) bool {
		a, inA := before[file]
		b, inB := now[file]
		read := skin.IsMedia(file) || pack.IsData(file) || strings.EqualFold(path.Ext(file), ".json")
		return inA == inB && bytes.Equal(a, b) || !read
	})
}

// keepGoodMedia puts back each picture, sound or font that has just become unreadable. A pack that has just been
// switched on has nothing to fall back on, and the skin reports each file as it decodes it.
func (l *layer) keepGoodMedia() (problems []error) {
	if l.before == nil {
		return nil
	}
	var broken []string
	for _, file := range changes(l.before, l.Files) {
		if data, exists := l.Files[file]; exists {
			if err := media.Verify(file, data); err != nil {
				if problem, ok := errors.AsType[*jsonfile.Problem](err); ok {
					problem.Pack = l.Name
				}
				problems, broken = append(problems, err), append(broken, file)
			}
		}
	}
	l.restore(func(file string) bool { return slices.Contains(broken, file) }, l.before)
	return problems
}
