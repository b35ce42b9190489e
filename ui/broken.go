package ui

import (
	"slices"
	"strings"
)

// BrokenWords lists the words that were cut across two lines for want of room, for tests of layouts.
func (r *Root) BrokenWords() (broken []string) {
	r.tree.each(func(n *Node) {
		text, ok := n.widget.(*textWidget)
		if !ok || text.oneLine {
			return
		}
		words := strings.Fields(n.text)
		for _, line := range text.lines {
			if shown := strings.Fields(line.text); len(shown) > 0 && !slices.Contains(words, shown[len(shown)-1]) {
				broken = append(broken, shown[len(shown)-1])
			}
		}
	})
	return broken
}

// Shortened lists the texts that end in an ellipsis for want of room, for tests of layouts.
func (r *Root) Shortened() (texts []string) {
	r.tree.each(func(n *Node) {
		text, ok := n.widget.(*textWidget)
		if ok && text.oneLine && len(text.lines) > 0 && text.lines[0].text != strings.ReplaceAll(n.text, "\n", " ") {
			texts = append(texts, n.text)
		}
	})
	return texts
}
