package sound

import (
	"time"

	"zooroute/assets/skin"
	"zooroute/ui/sound/pcm"
)

// Mixer plays the sounds of a skin. Call its methods from the game loop.
type Mixer struct {
	skin          *skin.Skin
	device        device // nil when silent
	effects       map[skin.Name]*effect
	loops         map[skin.Name]*loop
	musicVolume   float64
	effectsVolume float64
	now           time.Duration // counted in updates, so that a replay sounds alike
	problems      *problemLog
}

// New returns a mixer at full volume. Unless enabled, it is silent and never
// touches the sound device.
func New(s *skin.Skin, enabled bool) *Mixer {
	m := &Mixer{loops: map[skin.Name]*loop{}, musicVolume: 1, effectsVolume: 1}
	if enabled {
		m.device = openEngine()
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
	m.skin, m.effects, m.problems = s, map[skin.Name]*effect{}, &problemLog{}
}

// SetVolumes sets the volume of the music and of the effects, from 0 to 1.
// Loops in the sounds folder are effects; any other loop is music.
func (m *Mixer) SetVolumes(music, effects float64) {
	m.musicVolume, m.effectsVolume = unit(music), unit(effects)
}

// Update starts, fades and stops the loops. Call it once a tick.
func (m *Mixer) Update() {
	if m.device == nil {
		return
	}
	elapsed := m.device.tick()
	m.now += elapsed
	for name, l := range m.loops {
		m.updateLoop(name, l, elapsed)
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
