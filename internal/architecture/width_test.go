package architecture

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

const maxColumns, tabColumns = 120, 4

func TestNoLineIsTooWide(t *testing.T) {
	eachGoFile(t, os.DirFS("../.."), func(name string, code []byte) {
		for _, line := range wideLines(string(code)) {
			t.Errorf("%s:%d passes %d columns; give each of its thoughts a line", name, line, maxColumns)
		}
	})
}

func TestWidthIsCountedInColumns(t *testing.T) {
	full := "\t" + strings.Repeat("é", maxColumns-tabColumns)
	if got := wideLines(full + "\r\n" + full + "x\n" + full); !slices.Equal(got, []int{2}) {
		t.Errorf("the wide lines are %v", got)
	}
}

func wideLines(code string) (numbers []int) {
	for i, line := range slices.Collect(strings.Lines(code)) {
		line = strings.TrimRight(line, "\r\n")
		if utf8.RuneCountInString(line)+(tabColumns-1)*strings.Count(line, "\t") > maxColumns {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
