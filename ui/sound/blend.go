package sound

import (
	"slices"
	"time"

	"zooroute/assets/skin"
)

// blendTime is how long one piece of music, or one place's sound, takes to give way to another.
const blendTime = 4 * time.Second

// Layer is a loop at a level from 0 to 1.
type Layer struct {
	Name  skin.Name
	Level float64
}

// Music cross-fades to a piece. The one before plays on until it has arrived. Call it every tick.
func (m *Mixer) Music(name skin.Name) {
	m.Loop(name, 1)
	next := m.loops[name]
	if next == nil || next.voice == nil {
		return
	}
	for other, l := range m.loops {
		if l != next && channelOf(other) == music && l.target > 0 {
			l.target, l.slow, next.slow = 0, true, true
		}
	}
}

// Surround cross-fades to some loops of the ambience folder, and away from the others. Call it every tick.
func (m *Mixer) Surround(layers ...Layer) {
	for _, layer := range layers {
		m.Loop(layer.Name, layer.Level)
	}
	for name, l := range m.loops {
		if channelOf(name) != ambience {
			continue
		}
		if l.slow = true; !slices.ContainsFunc(layers, func(layer Layer) bool { return layer.Name == name }) {
			l.target = 0
		}
	}
}
