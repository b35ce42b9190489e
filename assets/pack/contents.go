package pack

import (
	"path"
	"slices"
	"strings"

	"zooroute/assets/skin"
)

// Contents sums a pack up, for a list.
type Contents struct {
	Species   int    `json:"species,omitempty"` // that its data names
	DataFiles int    `json:"data,omitempty"`    // the others
	Media     int    `json:"media,omitempty"`   // pictures, sounds and fonts
	Languages string `json:"languages,omitempty"`
}

// Contents counts what the pack holds.
func (p Pack) Contents() (c Contents) {
	files := p.dataFiles()
	for _, f := range files {
		for _, m := range f.Outline().Mentions {
			if m.Group == "species" {
				c.Species++
			}
		}
	}
	c.DataFiles = len(files) - min(c.Species, 1)
	for file := range p.Files {
		if skin.IsMedia(file) {
			c.Media++
		}
	}
	var codes []string
	for file := range p.Texts() {
		codes = append(codes, path.Dir(file))
	}
	slices.Sort(codes)
	c.Languages = strings.Join(slices.Compact(codes), ", ")
	return c
}
