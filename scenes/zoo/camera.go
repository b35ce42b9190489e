package zoo

import (
	"image"

	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/outdoors"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

func (z *Zoo) fitCamera(screen play.Screen) {
	z.Camera.Resize(screen.Size, screen.Density)
	if !z.framed {
		z.framed = true
		z.Camera.JumpTo(z.openingView())
	}
}

// openingView frames what is owned. Where the animals would then be specks, as on a phone, it shows
// the way from the gate to the first pen instead.
func (z *Zoo) openingView() (iso.Ground, float64) {
	const leastZoom, crop = .55, 1.15 // the corners of the land may go off the screen
	owned := layout.Owned(z.census.park).Grown(0, iso.CellHeight/2)
	zoom := crop * z.zoomToFit(owned, z.Camera.Viewport()) / z.Camera.Density()
	if zoom >= leastZoom {
		return owned.Centre(), min(zoom, 1.4)
	}
	at := layout.Gate().Moved(0, -park.PlotSide)
	if pens := z.census.park.Pens(); len(pens) > 0 {
		share := .6
		if z.HUD.Narrow {
			share = 1
		}
		at = at.Towards(layout.AreaOf(pens[0].Bounds).Centre(), share)
	}
	return at, leastZoom
}

func (z *Zoo) zoomToFit(b layout.Box, screen image.Point) float64 {
	return min(float64(screen.X)/b.Size().X, float64(screen.Y)/b.Size().Y)
}

// Middle is that of the ground that the camera can roam.
func (z *Zoo) Middle() iso.Ground { return layout.Roam(z.census.park).Centre() }

func (z *Zoo) goHome() {
	home, _ := z.openingView()
	z.followed = 0
	z.HUD.Glide(z.Camera, home)
}

// Follow keeps the camera on an animal until the player moves it, or the animal leaves. Zero stops.
func (z *Zoo) Follow(id fauna.AnimalID) {
	z.followGame()
	z.followed = id
	if zoom := z.Camera.Zoom(); id != 0 && zoom < 1 {
		z.Camera.ZoomBy(1/zoom, iso.VecOf(z.Camera.Viewport()).Mul(.5))
	}
}

// Following is the animal that the camera follows, or 0.
func (z *Zoo) Following() fauna.AnimalID { return z.followed }

func (z *Zoo) steer(in *input.State, capture ui.Capture) {
	moved := in.Dragging && !capture.Pointer || in.Pan != (image.Point{}) && !capture.Keyboard
	if a := z.herd.Find(z.followed); a == nil || moved {
		z.followed = 0
	} else {
		const body = .5 // from its feet to its middle, in cells of the ground behind it
		var aside iso.Vec
		if low, high := z.HUD.Clearing(z.Camera); !z.posing {
			aside = iso.VecOf(z.Camera.Viewport()).Sub(low).Sub(high).Mul(.5 / z.Camera.Scale())
		}
		to := a.At().Moved(-body, -body).Project().Add(aside).Unproject()
		if z.Settings().ReducedMotion {
			z.Camera.Pan(z.Camera.Target().Project().Sub(to.Project()).Mul(z.Camera.Scale()))
		} else {
			z.Camera.GlideTo(to)
		}
	}
	outdoors.Steer(z.Camera, in, capture, z.Settings().Keys)
}

// revealSelection brings a thing into view when its panel opens, from the park or from a list.
func (z *Zoo) revealSelection() {
	selected := z.selected()
	if selected == z.revealed {
		return
	}
	z.revealed = selected
	if at, ok := z.spot(selected); ok && (z.followed == 0 || z.followed != selected.Animal()) {
		if z.followed = 0; !z.Camera.Sees(at, 0) {
			z.Camera.JumpTo(at, z.Camera.Zoom())
		}
		z.HUD.KeepInView(z.Camera, at)
	}
}
