package terrain

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/ui/iso"
)

// Fit maps a park into the walls of its site. The gates meet, and the land to each side of
// them and behind them shrinks by its own measure, so that a lopsided park still fills the walls.
type Fit struct {
	Low, High         iso.Ground // the corners of the walls
	Left, Right, Back float64    // the side of a park's cell on the map
}

// ParkGate is the middle of a park's threshold, in its own cells.
func ParkGate() iso.Ground {
	gate := park.Gate()
	return iso.Ground{X: float64(gate.Min.X+gate.Max.X) / 2, Y: float64(gate.Max.Y)}
}

// Gate is the middle of the site's threshold.
func (f Fit) Gate() iso.Ground { return iso.Ground{X: (f.Low.X + f.High.X) / 2, Y: f.High.Y} }

// OnMap is where a point of the park shows.
func (f Fit) OnMap(at iso.Ground) iso.Ground {
	gate, across := ParkGate(), f.Right
	if at.X < gate.X {
		across = f.Left
	}
	return f.Gate().Moved((at.X-gate.X)*across, (at.Y-gate.Y)*f.Back)
}

// Box is the part of the plane within the walls.
func (f Fit) Box() (low, high iso.Vec) {
	left, right := iso.Ground{X: f.Low.X, Y: f.High.Y}, iso.Ground{X: f.High.X, Y: f.Low.Y}
	low = iso.Vec{X: left.Project().X, Y: f.Low.Project().Y}
	return low, iso.Vec{X: right.Project().X, Y: f.High.Project().Y}
}

// Inlay is the ground of a park in small: its lawns, floors, water and paths.
type Inlay struct {
	fit   Fit
	cells *ebiten.Image
}

// Lay makes the inlay show a park.
func (in *Inlay) Lay(v park.View, fit Fit) {
	const width = 2 * park.Side
	if in.fit = fit; in.cells == nil {
		options := ebiten.NewImageOptions{Unmanaged: true}
		in.cells = ebiten.NewImageWithOptions(image.Rect(0, 0, width, park.Side), &options)
	}
	floors := map[park.PenID]byte{}
	for _, pen := range v.Pens() {
		floors[pen.ID] = byte(actors.FloorFrame(pen.Habitat) + 1)
	}
	full := map[bool]byte{true: 255}
	pixels := make([]byte, 4*width*park.Side)
	for c := range (park.Rect{Max: park.Cell{X: park.Side, Y: park.Side}}).Cells() {
		tile, texel := v.Tile(c), pixels[4*(c.Y*width+c.X):]
		if tile.Bridge {
			tile.Surface = park.Boardwalk
		}
		if tile.Surface.IsPath() {
			texel[tile.Surface-park.Paving] = 255
		}
		holds := [...]byte{full[tile.Wet()], full[tile.Surface == park.Flowers], full[!tile.Owned], floors[tile.Pen]}
		copy(texel[4*park.Side:], holds[:])
	}
	in.cells.WritePixels(pixels)
}

// PaintInlay is for PaintStill, whose target and origin it takes.
func (t *Terrain) PaintInlay(in *Inlay, target *ebiten.Image, origin iso.Vec, scale float64) {
	if sheetLevel(scale) > coarsestTextured {
		return
	}
	fit, pass := in.fit, t.inlay
	t.setLook(pass, t.painted)
	pass.Set("Scale", scale)
	pass.Set("Cells", park.Side)
	pass.Set("Walls", fit.Low.X, fit.Low.Y, fit.High.X, fit.High.Y)
	pass.Set("Gate", fit.Gate().X, fit.Gate().Y, ParkGate().X, ParkGate().Y)
	pass.Set("Shrink", fit.Left, fit.Right, fit.Back)
	pass.SetColours("Dyes", t.colour("path_gravel"), t.colour("path_brick"), t.colour("path_boardwalk"))
	pass.Add(target.Bounds(), target.Bounds().Min.Sub(origin.Round()))
	pass.DrawAdded(target, in.cells, t.painted.sheet, t.grain)
}
