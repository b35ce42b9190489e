package icons

import (
	"image"

	"zooroute/internal/forge/geom"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/skin"
)

// plates are the templates of the interface's surfaces, in grey for the game to dye.
func plates() []skin.Image {
	return []skin.Image{
		{Name: "interface/panel", Paint: lipped(20, 3, 0)},
		{Name: "interface/header", Paint: lipped(20, 3, 30)},
		{Name: "interface/card", Paint: lipped(14, 1, 0)},
		{Name: "interface/button", Paint: lipped(13, 4, 0)},
	}
}

// lipped is a rounded square with a darker lip along its bottom. A skirt runs the shape on
// below the picture, which squares its lower corners.
func lipped(radius, lip, skirt float64) skin.Painter {
	const half, rim = 36, .72
	outer := geom.Rect(0, skirt, half, half+skirt, radius)
	inner := geom.Rect(0, skirt-(lip-1)/2, half-1, half+skirt-(lip+1)/2, radius-1)
	return func() *paint.Layer {
		reach := image.Pt(half, half).Mul(skin.Zoom)
		layer := paint.NewLayer(image.Rectangle{Min: reach.Mul(-1), Max: reach})
		return layer.Fill(func(x, y float64) (geom.Vec, float64) {
			x, y = x/skin.Zoom, y/skin.Zoom
			face := geom.Clamp(.5 - max(inner(x, y), y-half+lip)*skin.Zoom)
			grey := rim + (1-rim)*face
			return geom.Vec{X: grey, Y: grey, Z: grey}, geom.Clamp(.5 - outer(x, y)*skin.Zoom)
		})
	}
}
