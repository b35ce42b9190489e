package iso

// frameRation is how much of the plane's area a frame decodes for a new level.
const frameRation = 1 << 17

// handover spreads a change of level over several frames. A zoom or a step of quality would otherwise
// decode every picture in view at once, which takes a browser most of a second.
type handover struct {
	allowed bool
	begun   bool // a frame has been drawn
	level   int  // of the last frame
	behind  bool
}

// HandingOver reports whether the last frame was drawn at the former level, while the next one loads.
func (s *Stage) HandingOver() bool { return s.handover.behind }

// handOver gives the level to draw this frame at. Further than one level away, the former would look too poor.
func (s *Stage) handOver(wanted int) int {
	h := &s.handover
	adjacent := wanted == h.level-1 || wanted == h.level+1
	if h.behind = h.allowed && h.begun && adjacent && !s.loadRation(wanted); !h.behind {
		h.level, h.begun = wanted, true
	}
	return h.level
}

// loadRation loads some of the pictures that a level lacks, and reports whether that was all of them.
func (s *Stage) loadRation(lod int) (complete bool) {
	left := frameRation
	for _, o := range s.missing(lod, func(p *Prop) bool { return !p.racked() }) {
		if left <= 0 {
			return false
		}
		if sprite := o.layer.sprite; o.layer.store(o.grade, o.layer.cut(o.level)) != nil {
			left -= sprite.Size[0] * sprite.Size[1] * sprite.FrameCount() * sprite.RowCount()
		}
	}
	return true
}
