package architecture

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	project := os.DirFS("../..")
	pages, _ := fs.Glob(project, "docs/*.md")
	if len(pages) == 0 {
		t.Fatal("the manual was not found")
	}
	for _, page := range append(pages, "README.md") {
		for _, link := range brokenLinks(project, page) {
			t.Errorf("%s links to %s, which does not exist", page, link)
		}
	}
}

func TestABrokenLinkIsFound(t *testing.T) {
	manual := fstest.MapFS{
		"docs/a.md": {Data: []byte("# A\n[1](b.md#the-zoos-gate) [2](#a) [3](https://x) [4](b.md#door) ![5](c.png)")},
		"docs/b.md": {Data: []byte("## The zoo's `gate`\n")},
	}
	if got := brokenLinks(manual, "docs/a.md"); !slices.Equal(got, []string{"b.md#door", "c.png"}) {
		t.Errorf("got %q", got)
	}
}

func brokenLinks(project fs.FS, page string) (broken []string) {
	text, _ := fs.ReadFile(project, page) // a missing page is a broken link of another
	for _, link := range regexp.MustCompile(`\]\(([^):\s]+)\)`).FindAllStringSubmatch(string(text), -1) {
		file, anchor, _ := strings.Cut(link[1], "#")
		target := page
		if file != "" {
			target = path.Join(path.Dir(page), file)
		}
		_, err := fs.Stat(project, target)
		if err != nil || anchor != "" && !slices.Contains(anchors(project, target), anchor) {
			broken = append(broken, link[1])
		}
	}
	return broken
}

// anchors names a page's headings as Markdown hosts do.
func anchors(project fs.FS, page string) (names []string) {
	text, _ := fs.ReadFile(project, page)
	dropped := regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(string(text), -1) {
		names = append(names, strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return names
}
