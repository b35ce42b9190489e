package world

// Rings returns the number of rings: nested squares that bound where the player
// may drive and see. The last is the whole map.
func (w *World) Rings() int { return len(w.rings) }

// Ring returns ring i, counted from 0 and including the rings inside it.
// It is empty if there is no such ring.
func (w *World) Ring(i int) Rect {
	if i < 0 || i >= len(w.rings) {
		return Rect{}
	}
	return w.rings[i]
}

// OpenRings returns how many rings are open: 1 in a new world.
func (w *World) OpenRings() int { return w.openRings }

// OpenArea returns the outermost open ring.
func (w *World) OpenArea() Rect { return w.rings[w.openRings-1] }

// OpenNextRing opens one more ring, still in fog, unless all are open.
func (w *World) OpenNextRing() bool {
	if w.openRings == len(w.rings) {
		return false
	}
	w.openRings++
	return true
}

// layRings centres the rings on the map.
func layRings(size int, cfg RingConfig) []Rect {
	centred := func(side int) Rect {
		low := (size - side) / 2
		return Rect{Point{low, low}, Point{low + side, low + side}}
	}
	first := min(cfg.FirstSide, size)
	rings := []Rect{centred(first)}
	room := size - first
	if room == 0 {
		return rings
	}
	// Rounding down leaves no ring too thin to hold a site.
	outer := min(max(room/cfg.Growth, 1), cfg.Max-1)
	// The outer rings take most of what is left over, so that the early game
	// has the same pace on a large map.
	spare := room - outer*cfg.Growth
	for i := 1; i <= outer; i++ {
		rings = append(rings, centred(first+i*cfg.Growth+spare*i*i*i/(outer*outer*outer)))
	}
	return rings
}
