//go:build !ebitenginevmguest && !(js && probe)

package scenes

// probe does nothing in a build for players; see probe.go.
func (*app) probe() {}
