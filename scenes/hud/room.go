package hud

import (
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Update shares the screen between the open panel, the fanfares and the toasts. It comes before the interface's own.
func (h *HUD) Update(screen play.Screen, root *ui.Root) {
	h.Panels.Update(screen, root)
	log := &h.play.Log
	_, inNursery := h.Showing().(zoo.Nursery) // where a birth is what the player waits for
	log.Cramped = h.covered() && !inNursery
	log.SetRoom(h.roomForToasts())
}

// covered reports whether a panel takes half of a phone's screen, or more.
func (h *HUD) covered() bool { return h.Narrow && h.Showing() != nil }

// toastsHidden reports whether something lies over the toasts' usual place.
func (h *HUD) toastsHidden() bool {
	log := &h.play.Log
	return log.Hushed || h.Narrow && log.Fanfare().IsCard() || h.covered() && log.Fanfare().ID != 0
}

func (h *HUD) roomForToasts() int {
	switch {
	case h.toastsHidden():
		return 0
	case h.covered(), h.play.Log.Fanfare().ID != 0:
		return 1
	case h.Narrow:
		return 2
	}
	return play.MostToasts
}
