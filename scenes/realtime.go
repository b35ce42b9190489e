//go:build !ebitenginevmguest

package scenes

// realTime is false only when a test drives the updates.
const realTime = true
