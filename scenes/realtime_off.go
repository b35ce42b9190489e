//go:build ebitenginevmguest

package scenes

const realTime = false
