package sound

import (
	"testing"
	"time"
)

// hold asks for the same thing at every tick, as a scene does.
func hold(m *Mixer, duration time.Duration, ask func()) {
	for range duration / m.device.tick() {
		ask()
		m.Update()
	}
}

func TestMusicWaitsForThePieceThenCrossFadesAndResumes(t *testing.T) {
	m, d, files := testMixer(t)
	hold(m, blendTime, func() { m.Music("tone") })
	hold(m, blendTime, func() { m.Music("late") })
	first := d.voices[0]
	if *first != (fakeVoice{true, 1}) {
		t.Fatalf("while the next piece downloads, the first is %+v", first)
	}
	files.revision++
	hold(m, blendTime/2, func() { m.Music("late") })
	second := d.voices[1]
	within(t, "the first, halfway", first.volume, .45, .55)
	within(t, "the second, halfway", second.volume, .45, .55)
	hold(m, blendTime, func() { m.Music("late") })
	if first.playing || *second != (fakeVoice{true, 1}) {
		t.Errorf("afterwards they are %+v and %+v", first, second)
	}
	hold(m, 2*blendTime, func() { m.Music("tone") })
	wantVoices(t, d, 2, "back at the first piece")
	if !first.playing || second.playing {
		t.Errorf("back at the first, they are %+v and %+v", first, second)
	}
}

func TestAmbienceHasItsOwnVolumeAndEndsWhenLeftOut(t *testing.T) {
	m, d := defaultMixer(t)
	m.SetVolumes(0, 0)
	m.SetAmbience(.5)
	woods, river := Layer{"ambience/woods_loop", 1}, Layer{"ambience/river_loop", .5}
	hold(m, 2*blendTime, func() { m.Surround(woods) })
	hold(m, 2*blendTime, func() { m.Surround(river) })
	wantVoices(t, d, 2, "in the second place")
	if d.voices[0].playing || *d.voices[1] != (fakeVoice{true, .25}) {
		t.Errorf("the woods are %+v and the river %+v", d.voices[0], d.voices[1])
	}
}
