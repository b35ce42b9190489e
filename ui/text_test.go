package ui

import (
	"image"
	"testing"
)

func TestATitleShrinksALittleBeforeItWraps(t *testing.T) {
	height := func(title string) (height int) {
		s := newStage(t, Window("w", "", title, func() {}).Width(300))
		s.root.Visit(func(_ ID, text string, area image.Rectangle) {
			if text == title {
				height = area.Dy()
			}
		})
		return height
	}
	short, long := height("Foire"), height("La Foire mondiale des zoos")
	endless := height("La Foire mondiale des zoos et des villes")
	if long != short || endless <= short {
		t.Errorf("the titles are %d, %d and %d high", short, long, endless)
	}
}
