package hud

import "zooroute/ui/iso"

// Glide takes a camera to a point, at once for a player who prefers less motion.
func (h *HUD) Glide(c *iso.Camera, to iso.Ground) {
	if h.play.Settings().ReducedMotion {
		c.JumpTo(to, c.Zoom())
	} else {
		c.GlideTo(to)
	}
}

// KeepInView glides just enough for a point to show clear of the interface and the open panel.
func (h *HUD) KeepInView(c *iso.Camera, g iso.Ground) {
	low, high := h.Clearing(c)
	room, at := iso.Vec{X: 150, Y: 70}.Mul(c.Density()*h.Scale), c.ToScreen(g)
	beyond := func(v, low, high, room float64) float64 {
		room = min(room, (high-low)/2)
		return v - min(max(v, low+room), high-room)
	}
	hidden := iso.Vec{X: beyond(at.X, low.X, high.X, room.X), Y: beyond(at.Y, low.Y, high.Y, room.Y)}
	if hidden != (iso.Vec{}) {
		h.Glide(c, c.ToGround(iso.VecOf(c.Viewport()).Mul(.5).Add(hidden)))
	}
}
