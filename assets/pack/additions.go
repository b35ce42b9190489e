package pack

import (
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/game"
)

// Addition is a thing that a pack brings to the game.
type Addition struct {
	Group string // such as "species", "piece" or "set"
	ID    string
	File  string // of the pack, the first that has the id
}

// Title is the key of the thing's name.
func (a Addition) Title() lang.Key { return lang.Key(a.Group + "." + a.ID) }

// Additions lists those of each pack, given the stack's rules. A thing is the lowest pack's that speaks of it.
func (s Stack) Additions(rules *game.Rules) [][]Addition {
	titles, known := Wants(rules).Titles, lang.Originals()
	for _, track := range rules.Tracks.Names() {
		titles = append(titles, lang.Key("track."+track))
	}
	additions := make([][]Addition, len(s))
	for i, p := range s {
		files := map[lang.Key]string{}
		for _, f := range slices.Backward(p.dataFiles()) {
			for _, m := range f.Outline().Mentions {
				files[Addition{Group: m.Group, ID: m.ID}.Title()] = f.Path
			}
		}
		for _, title := range titles {
			if _, taken := known[title]; !taken && files[title] != "" {
				group, id, _ := strings.Cut(string(title), ".")
				known[title], additions[i] = lang.Message{}, append(additions[i], Addition{group, id, files[title]})
			}
		}
		slices.SortStableFunc(additions[i], func(a, b Addition) int { return rank(a.Group) - rank(b.Group) })
	}
	return additions
}

// rank puts what has a picture first.
func rank(group string) int {
	first := []string{"species", "piece", "landmark", "story", "happening", "set"}
	if i := slices.Index(first, group); i >= 0 {
		return i
	}
	return len(first)
}
