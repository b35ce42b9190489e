package icons

import (
	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/sdf"
)

// market is a price tag with a paw on it.
func market(m sdf.Pen) {
	m = tilted(m).Pitch(-32)
	label := geom.Polygon(.12, -1, 0, -.45, -.58, .85, -.58, .85, .58, -.45, .58)
	plate(m, label.Minus(geom.Disc(-.58, 0, .14)), .13, sunlit(paint.Orange))
	cushion(m.At(.24, 0, .14).Pitch(32).Scale(.52), pawOutline(), .14, paint.Cream)
	cushion(m.At(0, 0, .1), geom.Arc(.06, -.9, .12, .34, -20, 290), .06, paint.Cocoa)
}
