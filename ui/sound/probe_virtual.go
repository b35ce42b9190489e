//go:build js || ebitenginevmguest

package sound

// Probe is always true in a browser and under the engine's test host, where
// opening the sound device cannot fail.
func Probe() bool { return true }

// RunProbe is always false, since [Probe] starts no child here.
func RunProbe() (handled bool) { return false }
