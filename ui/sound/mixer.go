package sound

import (
	"time"

	"zooroute/assets/skin"
	"zooroute/ui/sound/pcm"
)

// Mixer plays the sounds of a skin. Call its methods from the game loop.
type Mixer struct {
	skin     *skin.Skin
	device   device        // nil when silent
	output   func() device // gives the device of the moment
	effects  map[take]*effect
	loops    map[skin.Name]*loop
	volumes  [ambience + 1]float64
	now      time.Duration // counted in updates, so that a replay sounds alike
	nextCall time.Duration // when one may be overheard
	problems *problemLog
}

// New returns a mixer at full volume. Unless enabled, it is silent and never
// touches the sound device. It does not wait for one: sound joins when a device answers.
// A process has one device, so it may enable only one mixer.
func New(s *skin.Skin, enabled bool) *Mixer {
	m := &Mixer{loops: map[skin.Name]*loop{}, volumes: [...]float64{1, 1, 1}}
	if enabled {
		m.output = openOutput()
		m.device = m.output()
	}
	m.SetSkin(s)
	return m
}

// SetSkin changes where the sounds come from. A loop starts again only if its
// file has changed.
func (m *Mixer) SetSkin(s *skin.Skin) {
	for name, l := range m.loops {
		if l.voice == nil || !s.SameSound(m.skin, name) {
			l.pause()
			m.loops[name] = &loop{target: l.target}
		}
	}
	m.skin, m.effects, m.problems = s, map[take]*effect{}, &problemLog{}
}

// SetVolumes sets the volume of the music and of the effects, from 0 to 1.
// Loops in the sounds folder are effects, and those in the ambience folder neither.
func (m *Mixer) SetVolumes(ofMusic, ofEffects float64) {
	m.volumes[music], m.volumes[effects] = unit(ofMusic), unit(ofEffects)
}

// SetAmbience sets the volume of the loops in the ambience folder, from 0 to 1.
func (m *Mixer) SetAmbience(volume float64) { m.volumes[ambience] = unit(volume) }

// Update starts, fades and stops the loops. Call it once a tick.
func (m *Mixer) Update() {
	if m.device == nil {
		return
	}
	m.followOutput()
	elapsed := m.device.tick()
	m.now += elapsed
	for name, l := range m.loops {
		m.updateLoop(name, l, elapsed)
	}
}

// followOutput starts the loops again when the device has changed.
func (m *Mixer) followOutput() {
	if m.output == nil {
		return
	}
	if now := m.output(); now != m.device {
		m.device = now
		for name, l := range m.loops {
			l.pause()
			m.loops[name] = &loop{target: l.target}
		}
	}
}

// open returns a nil track and no error for a sound that is missing or still
// downloading, which is no fault of the file.
func (m *Mixer) open(name skin.Name) (track *pcm.Track, file string, err error) {
	data, ext, err := m.skin.Bytes(name)
	if err != nil {
		return nil, "", nil
	}
	track, err = pcm.Open(data)
	return track, string(name) + ext, err
}

// unit brings a level within 0 to 1, even one that is not a number.
func unit(level float64) float64 {
	if level > 0 {
		return min(level, 1)
	}
	return 0
}
