package iso

import (
	"image"
	"math"
)

// MaxZoom is the closest view, where sprites painted at 2× show pixel for pixel.
const MaxZoom = 2

// easing is the part of the remaining way that a glide or a zoom covers each update.
const easing = .2

// Camera looks at a square of ground.
type Camera struct {
	side     float64 // of the ground, in cells
	centre   Vec     // on the plane
	zoom     float64
	viewport image.Point
	density  float64 // physical pixels for a logical one
	shrunk   float64 // the share of the resolution that a Lens has taken away

	hidden hidden

	confined  bool
	low, high Ground // what the middle of a confined view stays over

	gliding  bool
	glideTo  Vec
	zoomTo   float64
	zoomOver Vec // the screen point that stays still while zooming
}

// NewCamera looks at a point of a ground that is side cells wide.
func NewCamera(side int, at Ground, zoom float64) *Camera {
	return &Camera{side: float64(side), centre: at.Project(), zoom: zoom, zoomTo: zoom, density: 1}
}

// Resize tells the camera the screen's size in physical pixels, and its density.
func (c *Camera) Resize(viewport image.Point, density float64) {
	c.viewport, c.density = viewport, density
	if c.confined {
		c.zoom, c.zoomTo = c.clampZoom(c.zoom), c.clampZoom(c.zoomTo)
		c.moveTo(c.centre)
	}
}

// Confine keeps the middle of the view over a rectangle of the ground, and zooms out no farther than shows it all.
func (c *Camera) Confine(low, high Ground) { c.confined, c.low, c.high = true, low, high }

// Viewport is the screen's size.
func (c *Camera) Viewport() image.Point { return c.viewport }

// Zoom is the magnification that the player chose, whatever the display.
func (c *Camera) Zoom() float64 { return c.zoom }

// Density is the number of physical pixels in a logical one.
func (c *Camera) Density() float64 { return c.density }

// Scale is the number of screen pixels in a pixel of the plane.
func (c *Camera) Scale() float64 { return c.zoom * c.density }

// Target is the ground in the middle of the screen.
func (c *Camera) Target() Ground { return c.centre.Unproject() }

// MinZoom fits the whole ground on the screen, or else the confines.
func (c *Camera) MinZoom() float64 {
	side := c.side
	if c.confined {
		side = (c.high.X - c.low.X + c.high.Y - c.low.Y) / 2
	}
	fit := min(float64(c.viewport.X)/CellWidth, float64(c.viewport.Y)/CellHeight) / side / c.density
	return min(max(fit, 1e-3), 1)
}

// Origin is where the plane's origin lies on the screen. It is a whole pixel, so that
// textures do not shimmer while the view pans.
func (c *Camera) Origin() Vec {
	o := c.middle().Sub(c.centre.Mul(c.Scale()))
	return Vec{math.Round(o.X), math.Round(o.Y)}
}

// ToScreen is where a point of the ground shows.
func (c *Camera) ToScreen(g Ground) Vec { return g.Project().Mul(c.Scale()).Add(c.Origin()) }

// ToGround is the ground under a point of the screen.
func (c *Camera) ToGround(screen Vec) Ground {
	return screen.Sub(c.Origin()).Mul(1 / c.Scale()).Unproject()
}

// Sees reports whether a point of the ground is on the screen, or within a margin of it
// measured on the plane.
func (c *Camera) Sees(g Ground, margin float64) bool {
	d, half := g.Project().Sub(c.centre), c.middle().Mul(1/c.Scale())
	return math.Abs(d.X) < half.X+margin && math.Abs(d.Y) < half.Y+margin
}

// VisitCells calls visit for each cell of the ground whose sprites may reach the screen,
// given how far they spread sideways and upwards on the plane.
func (c *Camera) VisitCells(spread, height float64, visit func(cell image.Point)) {
	c.VisitLattice(1, spread, height, visit)
}

// VisitLattice is VisitCells for only the cells whose coordinates are multiples of step.
func (c *Camera) VisitLattice(step int, spread, height float64, visit func(cell image.Point)) {
	half := c.middle().Mul(1 / c.Scale())
	c.VisitBox(c.centre.Sub(half), c.centre.Add(half), step, spread, height, visit)
}

// VisitBox is VisitLattice for any box of the plane, in view or not.
func (c *Camera) VisitBox(low, high Vec, step int, spread, height float64, visit func(cell image.Point)) {
	side := (int(c.side)-1)/step + 1
	spanOf(low, high, step, spread, height).Visit(side, func(cell image.Point) { visit(cell.Mul(step)) })
}

// Pan drags the ground by some screen pixels, and ends a glide where it is.
func (c *Camera) Pan(by Vec) {
	c.gliding = false
	c.moveTo(c.centre.Sub(by.Mul(1 / c.Scale())))
}

// ZoomBy starts a smooth zoom that keeps the ground under a screen point still.
func (c *Camera) ZoomBy(factor float64, over Vec) {
	c.gliding = false
	if over != c.zoomOver {
		// Start from the view as shown: zooming in would magnify the rounding of Origin.
		c.centre = c.middle().Sub(c.Origin()).Mul(1 / c.Scale())
	}
	c.zoomTo, c.zoomOver = c.clampZoom(c.zoomTo*factor), over
}

// Pinch zooms at once, to follow fingers.
func (c *Camera) Pinch(factor float64, over Vec) {
	c.ZoomBy(factor, over)
	c.applyZoom(c.zoomTo)
}

// GlideTo starts a smooth move to a point.
func (c *Camera) GlideTo(g Ground) { c.gliding, c.glideTo = true, c.confine(g.Project()) }

// JumpTo looks at a point at once.
func (c *Camera) JumpTo(g Ground, zoom float64) {
	c.gliding, c.zoom, c.zoomTo = false, zoom, zoom
	c.moveTo(g.Project())
}

// AfterGlide is a copy of the camera, as it will be once any glide has ended.
func (c *Camera) AfterGlide() *Camera {
	after := *c
	if c.gliding {
		after.JumpTo(c.glideTo.Unproject(), c.zoom)
	}
	return &after
}

// Stop ends a glide where it is.
func (c *Camera) Stop() { c.gliding = false }

// FinalZoom is the zoom once any that is under way has ended.
func (c *Camera) FinalZoom() float64 { return c.zoomTo }

// Moving reports whether a glide or a zoom is under way.
func (c *Camera) Moving() bool { return c.gliding || c.zoom != c.zoomTo }

// Update advances a glide and a zoom.
func (c *Camera) Update() {
	if ratio := c.zoomTo / c.zoom; math.Abs(ratio-1) > .002 {
		c.applyZoom(c.zoom * math.Pow(ratio, easing))
	} else if ratio != 1 {
		c.applyZoom(c.zoomTo)
	}
	if c.gliding {
		left := c.glideTo.Sub(c.centre)
		c.centre = c.centre.Add(left.Mul(easing * .6))
		c.gliding = math.Hypot(left.X, left.Y)*c.Scale() > 1
	}
}

func (c *Camera) applyZoom(zoom float64) {
	offset := c.zoomOver.Sub(c.middle())
	still := c.centre.Add(offset.Mul(1 / c.Scale()))
	c.zoom = zoom
	c.moveTo(still.Sub(offset.Mul(1 / c.Scale())))
}

func (c *Camera) clampZoom(zoom float64) float64 { return min(max(zoom, c.MinZoom()), MaxZoom) }

// moveTo keeps the centre within the ground's bounding box, so the map is never lost.
func (c *Camera) moveTo(centre Vec) {
	reach := c.side * CellWidth / 2
	c.centre = c.confine(Vec{min(max(centre.X, -reach), reach), min(max(centre.Y, 0), c.side*CellHeight)})
}

func (c *Camera) confine(centre Vec) Vec {
	if !c.confined {
		return centre
	}
	at := centre.Unproject()
	if held := (Ground{min(max(at.X, c.low.X), c.high.X), min(max(at.Y, c.low.Y), c.high.Y)}); held != at {
		return held.Project()
	}
	return centre
}

func (c *Camera) middle() Vec { return VecOf(c.viewport).Mul(.5) }
