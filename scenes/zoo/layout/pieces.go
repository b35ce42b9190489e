package layout

import (
	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// SpriteOf names the picture of a kind of piece.
func SpriteOf(kind park.KindID) skin.Name { return skin.Name("pieces/" + kind) }

// Frame is the one that a piece shows. A plant's frames are variants, so that a row of them differs.
func Frame(p park.Piece, sprite *iso.Sprite) int {
	frame := int(p.Turn)
	if sprite.Sway > 0 && p.Size[0] == p.Size[1] {
		frame += noise.Pick(p.At.X, p.At.Y, 1, sprite.FrameCount())
	}
	return frame % sprite.FrameCount()
}

// Mirrored reports whether a piece turns by its mirror image, for want of a second frame.
func Mirrored(p park.Piece, sprite *iso.Sprite) bool {
	return p.Turn%2 == 1 && sprite.FrameCount() == 1
}

// Use is where, and how, an animal or a visitor uses a piece. With no Pose it is only looked at.
type Use struct {
	Piece      park.Piece
	Pose       skin.Pose
	At         iso.Ground
	Lift, Room float64
}

// UseOf reads a piece's use from its sprite.
func UseOf(p park.Piece, atlas *iso.Atlas) Use {
	sprite := atlas.Sprite(SpriteOf(p.Kind))
	use := sprite.Use
	return Use{p, use.Pose, AreaOf(p.Area()).Centre().Moved(use.Place(Frame(p, sprite))), float64(use.Lift), use.Room}
}

// Ahead is the iso.Prop.Ahead that draws someone at a point just after the piece.
func (u Use) Ahead(at iso.Ground) float64 {
	const clear = .3 // of whatever Depths has put before the piece
	return max(depth(AreaOf(u.Piece.Area()).Centre())+clear-depth(at), 0)
}

func depth(g iso.Ground) float64 { return g.X + g.Y }

// Depths corrects the order of drawing around oblong pieces. A stage sorts by X+Y, which is right for
// squares, but would put what stands at one end of a long front behind it.
type Depths struct {
	oblongs []Area
	beside  [park.Side][park.Side][2]uint16 // by Y, then X: indexes into oblongs, from 1
}

// Read finds the oblong pieces of a park.
func (d *Depths) Read(v park.View) {
	*d = Depths{oblongs: d.oblongs[:0]}
	for p := range v.Pieces() {
		if p.Size[0] == p.Size[1] {
			continue
		}
		d.oblongs = append(d.oblongs, AreaOf(p.Area()))
		for c := range p.Area().Grown(1).Cells() {
			slots := &d.beside[c.Y][c.X]
			slots[0], slots[1] = uint16(len(d.oblongs)), slots[0]
		}
	}
}

// Ahead is the iso.Prop.Ahead of something that stands at a point.
func (d *Depths) Ahead(at iso.Ground) float64 {
	c := CellAt(at)
	if !c.Inside() {
		return 0
	}
	const gap, edge = .1, .01
	sorted := depth(at)
	for _, n := range d.beside[c.Y][c.X] {
		if n == 0 {
			break
		}
		piece := d.oblongs[n-1].Grown(-edge)
		middle := depth(piece.Centre())
		before, behind := at.X > piece.Max.X || at.Y > piece.Max.Y, at.X < piece.Min.X || at.Y < piece.Min.Y
		// Those that are moved keep their order among themselves.
		switch near := (sorted - middle) * gap / park.MaxPieceSide; {
		case before && !behind:
			sorted = max(sorted, middle+gap+near)
		case behind && !before:
			sorted = min(sorted, middle-gap+near)
		}
	}
	return sorted - depth(at)
}
