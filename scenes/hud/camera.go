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

// underPanel is a camera as it was when a phone's panel opened.
type underPanel struct {
	camera *iso.Camera
	target iso.Ground
	middle iso.Vec // of what the panel leaves free
}

// Recentre follows a phone's panel as it closes. What was brought into the strip beside the panel goes to the
// middle of the screen, or it would stay under the bars and the toasts.
func (h *HUD) Recentre(c *iso.Camera) {
	low, high := h.Clearing(c)
	middle, was := low.Add(high).Mul(.5), h.under
	if h.covered() && h.panelStays() {
		if was.camera != c {
			h.under = underPanel{c, c.Target(), middle}
		}
		return
	}
	h.under = underPanel{}
	if was.camera == c && was.target != c.Target() && !c.Moving() {
		h.Glide(c, c.ToGround(iso.VecOf(c.Viewport()).Mul(.5).Add(was.middle).Sub(middle)))
	}
}
