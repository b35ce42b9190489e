package sound

import (
	"encoding/binary"
	"io"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"zooroute/assets/skin"
	"zooroute/ui/sound/pcm"
)

// recording is interleaved stereo, with full scale at ±1.
type recording []float64

const (
	channels = 2
	second   = channels * pcm.Rate
	moment   = second / 10
)

func decibels(level float64) float64 { return 20 * math.Log10(level) }

func (r recording) peak() float64 { return max(slices.Max(r), -slices.Min(r)) }

func (r recording) mean(of func(float64) float64) (sum float64) {
	for _, x := range r {
		sum += of(x)
	}
	return sum / float64(len(r))
}

func (r recording) rms() float64 {
	return decibels(math.Sqrt(r.mean(func(x float64) float64 { return x * x })))
}

// levels gives the RMS of each moment.
func (r recording) levels() (levels []float64) {
	for part := range slices.Chunk(r, moment) {
		levels = append(levels, part.rms())
	}
	return levels
}

func (r recording) minus(other recording) recording {
	difference := make(recording, min(len(r), len(other)))
	for i := range difference {
		difference[i] = r[i] - other[i]
	}
	return difference
}

func (r recording) steps() recording { return r.minus(r[channels:]) }

func record(t *testing.T, samples io.Reader) recording {
	t.Helper()
	data, err := io.ReadAll(samples)
	if err != nil {
		t.Fatal(err)
	}
	r := make(recording, len(data)/2)
	for i := range r {
		r[i] = float64(int16(binary.LittleEndian.Uint16(data[2*i:]))) / (1 << 15)
	}
	return r
}

func defaultTrack(t *testing.T, name skin.Name) (*pcm.Track, skin.Sound) {
	t.Helper()
	m, _ := defaultMixer(t)
	track, _, err := m.open(name)
	if track == nil {
		t.Fatalf("cannot be opened: %v", err)
	}
	return track, m.skin.Manifest().Sounds[name]
}

func within(t *testing.T, what string, got, low, high float64) {
	t.Helper()
	t.Logf("%s: %.4g", what, got)
	if !(got >= low && got <= high) {
		t.Errorf("%s is %.4g, want %.4g to %.4g", what, got, low, high)
	}
}

// The bands put the hover far under everything, and the music under the rewards.
func TestDefaultSoundsAreCleanAndBalanced(t *testing.T) {
	type class struct{ shortest, longest, quietest, loudest float64 }
	var (
		whisper  = class{.05, .2, -44, -37}
		frequent = class{.05, .8, -30, -20}
		action   = class{.4, 1.5, -22, -16}
		fanfare  = class{1, 2.5, -18.2, -13}
	)
	for name, want := range map[skin.Name]class{
		"hover_soft":   whisper,
		"sounds/click": frequent, "sounds/toll": frequent, "sounds/refusal": frequent, "sounds/pet": frequent,
		"sounds/order": action, "sounds/coins": action, "sounds/build": action,
		"sounds/delivery": fanfare, "sounds/discovery": fanfare, "sounds/level_up": fanfare,
		"sounds/reward": fanfare, "sounds/birth": fanfare,
		"sounds/thunder":         {3, 5, -21, -15},
		"sounds/rain_loop":       {10, 20, -32, -26},
		"world_exploration_loop": {70, 90, -23, -18.3},
	} {
		t.Run(string(name), func(t *testing.T) {
			track, _ := defaultTrack(t, name)
			r := record(t, track.Once())
			t.Logf("RMS: %.4g", r.rms())
			within(t, "length", track.Seconds(), want.shortest, want.longest)
			within(t, "peak", decibels(r.peak()), -40, -1)
			within(t, "loudest moment", slices.Max(r.levels()), want.quietest, want.loudest)
			within(t, "offset", r.mean(func(x float64) float64 { return x }), -.0005, .0005)
			within(t, "ends", slices.Concat(r[:channels], r[len(r)-channels:]).peak(), 0, .003)
		})
	}
}

// defaultLoops lists them all for a long run. Decoding is slow, so a short one takes one of each kind.
func defaultLoops(t *testing.T) []skin.Name {
	if os.Getenv("ZOOROUTE_LONG") == "" {
		return []skin.Name{"world_exploration_loop", "sounds/rain_loop", "ambience/surf_loop"}
	}
	m, _ := defaultMixer(t)
	return slices.Sorted(maps.Keys(m.skin.Manifest().Sounds))
}

// A loop is as long as its file, but for a margin at each end.
func TestEveryLoopHasItsPoints(t *testing.T) {
	m, _ := defaultMixer(t)
	for _, name := range m.skin.Names() {
		if strings.HasSuffix(string(name), "_loop") {
			track, points := defaultTrack(t, name)
			within(t, string(name), track.Seconds()-2*points.LoopStart-points.LoopLength, -.002, .002)
		}
	}
}

func TestDefaultLoopsHaveNoSeam(t *testing.T) {
	for _, name := range defaultLoops(t) {
		t.Run(string(name), func(t *testing.T) {
			track, points := defaultTrack(t, name)
			at := func(seconds float64) int { return channels * int(math.Round(seconds*pcm.Rate)) }
			start, seam := at(points.LoopStart), at(points.LoopStart+points.LoopLength)
			looped, err := track.Loop(points.LoopStart, points.LoopLength)
			if err != nil || seam == 0 {
				t.Fatalf("loop points %+v: %v", points, err)
			}
			r := record(t, io.LimitReader(looped, int64(2*(seam+second))))
			within(t, "peak", decibels(r.peak()), -40, -1)
			inside, across := r[start:seam-moment], r[seam-moment/10:seam+moment/10]
			within(t, "step across the seam", across.steps().peak(), 0, inside.steps().peak())

			levels := recording(inside.levels())
			leap := r[seam:seam+moment].rms() - r[seam-moment:seam].rms()
			within(t, "leap of level across the seam", math.Abs(leap), 0, levels.minus(levels[1:]).peak())

			// What leads into the start must be what leads into the end, give or take the encoding.
			// Unrelated sound would differ by +3 dB.
			before, last := r[start-moment:start], r[seam-moment:seam]
			within(t, "mismatch of the loop points", before.minus(last).rms()-last.rms(), math.Inf(-1), -3)
		})
	}
}
