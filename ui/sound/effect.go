package sound

import (
	"bytes"
	"io"
	"time"

	"zooroute/assets/skin"
	"zooroute/ui/sound/pcm"
)

const (
	// A sound waits for its own end before it plays again, within these bounds,
	// so that a burst of events is neither one loud blast nor a rattle.
	minRepeatGap, maxRepeatGap = 80 * time.Millisecond, 300 * time.Millisecond
	// maxEffectSeconds bounds the decoding that one call of Play may do.
	maxEffectSeconds = 30
)

type effect struct {
	samples []byte        // nil if the file is broken
	next    time.Duration // when it may play again
}

// Play plays a sound once, unless it has only just played. A sound that is
// missing or still downloading is skipped.
func (m *Mixer) Play(name skin.Name) {
	// Before the device is ready, sounds would queue up and then all play at once.
	if m.device == nil || !m.device.ready() || m.volumes[effects] == 0 {
		return
	}
	e := m.effects[name]
	if e == nil {
		if e = m.decodeEffect(name); e == nil {
			return
		}
		m.effects[name] = e
	}
	if e.samples == nil || m.now < e.next {
		return
	}
	length := time.Duration(len(e.samples)/pcm.FrameSize) * time.Second / pcm.Rate
	e.next = m.now + min(max(length, minRepeatGap), maxRepeatGap)
	v, err := m.device.newVoice(bytes.NewReader(e.samples))
	if err != nil {
		m.problems.add(string(name), "cannot be played (%v); restart the game", err)
		return
	}
	v.SetVolume(m.volumes[effects])
	v.Play()
}

// decodeEffect returns nil if the skin does not have the file yet.
func (m *Mixer) decodeEffect(name skin.Name) *effect {
	track, file, err := m.open(name)
	switch {
	case err != nil:
		m.problems.broken(file, err)
		return &effect{}
	case track == nil:
		return nil
	case track.Seconds() > maxEffectSeconds:
		m.problems.add(file, "lasts %.0f seconds and the limit for an effect is %d; shorten it",
			track.Seconds(), maxEffectSeconds)
		return &effect{}
	}
	samples, err := io.ReadAll(track.Once())
	if err != nil {
		m.problems.broken(file, err)
		return &effect{}
	}
	return &effect{samples: samples}
}
