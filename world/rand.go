package world

import "math/bits"

// Rand is a small random stream (SplitMix64) whose whole state is one exported
// integer, so it can be saved and resumed. It is not for secrets.
type Rand struct {
	State uint64 `json:"state"`
}

const goldenRatio = 0x9e3779b97f4a7c15

// NewRand starts a stream. Different stream numbers on one seed are unrelated,
// so drawing more from one never disturbs another.
func NewRand(seed int64, stream uint64) Rand {
	return Rand{scramble(scramble(uint64(seed)+goldenRatio) + stream)}
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	r.State += goldenRatio
	return scramble(r.State)
}

// Intn returns a number from 0 to n-1, or 0 if n is not positive.
// It always advances the stream by one draw.
func (r *Rand) Intn(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(max(n, 0)))
	return int(high)
}

// Chance is true percent times in a hundred.
func (r *Rand) Chance(percent int) bool { return r.Intn(100) < percent }

func (r *Rand) between(low, high int) int { return low + r.Intn(high-low+1) }

func pick[T any](r *Rand, from []T) T { return from[r.Intn(len(from))] }

func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// The package's own streams lie far from the small numbers callers choose.
const (
	weatherStream = 1<<40 + iota
	identityStream
	firstAttemptStream
)

// Attempts take the streams that follow those, so later ones start afresh.
const (
	regionStream = 1<<40 + 1<<20
	landStreams  = 1<<40 + 1<<21 // maxAttempts for each land
)
