package jsonfile

import "strings"

// Suggest returns the entry of known that word is most likely a misspelling
// of, or "" if none is close. The order of known does not matter.
func Suggest(word string, known []string) string {
	const maxEdits = 3
	typed := []rune(strings.ToLower(word))
	best, bestEdits := "", min(maxEdits, max(1, len(typed)/3))
	for _, candidate := range known {
		meant := []rune(strings.ToLower(candidate))
		if max(len(meant)-len(typed), len(typed)-len(meant)) > bestEdits {
			continue
		}
		edits := distance(typed, meant)
		if edits < bestEdits || edits == bestEdits && (best == "" || candidate < best) {
			best, bestEdits = candidate, edits
		}
	}
	return best
}

// distance counts the insertions, deletions, replacements and swaps of
// neighbours that turn a into b.
func distance(a, b []rune) int {
	older, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range b {
			replace := previous[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
