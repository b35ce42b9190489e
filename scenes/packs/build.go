package packs

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
	"zooroute/game"
)

// build makes the rules, the words and the skin of some packs. Whatever has a fault stays as it last worked.
func (l *loader) build(stack layers) (next loaded, faults error) {
	next = l.loaded
	next.layers = slices.Clone(stack)
	if next.base, faults = l.reread(Default); faults != nil {
		return l.loaded, faults
	}
	if faults = errors.Join(l.buildRules(&next), l.buildWords(&next)); next.rules != nil {
		faults = errors.Join(faults, l.buildSkin(&next))
	}
	next.problems = jsonfile.Split(faults)
	for _, layer := range append(layers{next.base}, next.layers...) {
		next.problems = append(next.problems, layer.problems...)
	}
	if len(changes(l.base.Files, next.base.Files)) > 0 {
		l.comparer = pack.Comparer{}
	}
	next.conflicts = l.comparer.Conflicts(next.layers.stack(), next.skin)
	return next, faults
}

func (l *loader) buildRules(next *loaded) error {
	now := stampOf(l.config.Data)
	rules, faults, ok := settle(next.layers, pack.IsData, func(s pack.Stack) (*game.Rules, error) {
		if l.rules != nil && now == l.dataStamp && sameParts(s, l.layers.stack(), pack.Pack.Data) {
			return l.rules, nil
		}
		return l.config.Rules(s)
	})
	if ok {
		next.rules, next.dataStamp = rules, now
	}
	return faults
}

func (l *loader) buildWords(next *loaded) error {
	next.words = nil
	words, faults, _ := settle(next.layers, pack.IsWords, pack.Stack.Words)
	for _, edits := range words {
		if len(edits) > 0 {
			next.words = append(next.words, edits)
		}
	}
	var folders []lang.Edits
	for _, dir := range l.wordFolders() {
		edits, err := lang.ReadEdits(os.DirFS(dir))
		if err != nil {
			return errors.Join(faults, fmt.Errorf("in %s: %w", dir, err))
		}
		folders = append(folders, edits)
	}
	next.folders = folders
	return faults
}

func (l *loader) wordFolders() (folders []string) {
	for _, dir := range [...]string{l.config.Assets, l.config.Data} {
		if dir != "" {
			folders = append(folders, filepath.Join(dir, "lang"))
		}
	}
	return folders
}

func (l *loader) buildSkin(next *loaded) error {
	isManifest := func(file string) bool { return strings.EqualFold(path.Base(file), skin.ManifestFile) }
	paint := func(s pack.Stack) (painted *skin.Skin, err error) {
		same := next.rules == l.rules && len(changes(l.base.Files, next.base.Files)) == 0
		if same && sameParts(s, l.layers.stack(), pack.Pack.Looks) && l.skin != nil {
			return l.skin, nil
		}
		base := l.bundled
		if next.base.Files != nil {
			if base, err = next.base.Files.Layer(); err != nil {
				return nil, err
			}
		}
		return s.Skin(base, next.rules)
	}
	fresh := slices.Clone(next.layers)
	painted, faults, ok := settle(next.layers, isManifest, paint)
	if !ok && next.base.before != nil { // the checkout's own manifest is broken
		next.base.restore(isManifest, next.base.before)
		next.layers = fresh
		painted, _, ok = settle(next.layers, isManifest, paint)
	}
	if ok {
		next.skin = painted
	}
	return faults
}
