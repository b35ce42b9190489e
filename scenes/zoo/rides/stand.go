package rides

import (
	"math"

	"zooroute/assets/poses"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// Rider is someone on a seat.
type Rider struct {
	Piece  park.PieceID
	Seat   int
	Who    int         // for actors.Cast.Person
	Step   actors.Step // at the gate
	Aboard float64     // as Turn.Aboard
	Owner  iso.Owner
}

// Fair is what all the rides of a park go by.
type Fair struct {
	Clock  float64 // seconds
	Riders []Rider
	Cast   *actors.Cast

	stand stand // scratch, so that placing allocates nothing
}

// Place puts a ride on a stage in place of its still, whose size and paint it takes.
func (f *Fair) Place(stage *iso.Stage, r *Ride, piece park.Piece, still iso.Prop) {
	seconds := f.Clock + headStart(piece.ID)
	f.stand = stand{f, stage, r, piece.ID, still, mirrored(piece), seconds, noise.Fract(seconds / r.round)}
	r.draw(&f.stand)
}

// stand is one ride as it is drawn. All that it adds has one depth, so what comes later is in front.
type stand struct {
	*Fair
	stage    *iso.Stage
	ride     *Ride
	piece    park.PieceID
	still    iso.Prop
	mirrored bool
	seconds  float64
	share    float64 // of its round
}

// spot is a point of a ride's model, in cells from the ground at its middle.
type spot struct{ x, y, up float64 }

func (p spot) moved(x, y, up float64) spot { return spot{p.x + x, p.y + y, p.up + up} }

func (p spot) towards(to spot, share float64) spot {
	return p.moved((to.x-p.x)*share, (to.y-p.y)*share, (to.up-p.up)*share)
}

func (p spot) near() bool { return p.x+p.y > 0 }

// rise is the height of one cell, on the plane.
const rise = 78.4

func (p spot) project() iso.Vec {
	return iso.Ground{X: p.x, Y: p.y}.Project().Sub(iso.Vec{Y: rise * p.up})
}

// around is on a circle, some turns from +X towards +Y.
func around(radius, turns, up float64) spot {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return spot{radius * cos, radius * sin, up}
}

func wave(turns float64) float64 { return math.Sin(2 * math.Pi * turns) }

// headed is the direction nearest to some turns from +X.
func headed(turns float64) iso.Direction { return iso.Direction(int(4*noise.Fract(turns)+.5) % 4) }

// part is a prop that has yet to be added.
func (s *stand) part(n int, at spot) iso.Prop {
	p := s.still
	p.Sprite, p.Frame, p.Offset, p.Turn, p.Mirror = s.ride.sprites[n], 0, at.project(), 0, false
	return p
}

// turned is a part in the frame nearest to a share of its sheet, which loops.
func (s *stand) turned(n int, at spot, share float64) iso.Prop {
	p := s.part(n, at)
	frames := p.Sprite.FrameCount()
	p.Frame = int(float64(frames)*noise.Fract(share)+.5) % frames
	return p
}

// swung is a part whose frames go from -1 to 1. It also returns the nearest that they show.
func (s *stand) swung(n int, at spot, way float64) (iso.Prop, float64) {
	p := s.part(n, at)
	last := float64(max(p.Sprite.FrameCount()-1, 1))
	p.Frame = int(last*(way+1)/2 + .5)
	return p, 2*float64(p.Frame)/last - 1
}

func (s *stand) fixed(n int) { s.add(s.part(n, spot{})) }

func (s *stand) add(p iso.Prop) {
	if p.Offset = p.Offset.Mul(s.still.Size); s.mirrored {
		p.Offset.X, p.Turn, p.Mirror = -p.Offset.X, -p.Turn, true
	}
	s.stage.Add(p)
}

// dyed gives a white part the nth of the fair's colours, unless it is a ghost.
func dyed(p iso.Prop, n int) iso.Prop {
	colours := [...]iso.Colour{
		{R: .36, G: .6, B: .95, A: 1}, {R: 1, G: .82, B: .26, A: 1}, {R: 1, G: .58, B: .74, A: 1},
	}
	if p.Tint == (iso.Colour{}) {
		p.Tint = colours[n%len(colours)]
	}
	return p
}

func (s *stand) rider(seat int) *Rider {
	for i := range s.Riders {
		if r := &s.Riders[i]; r.Piece == s.piece && r.Seat == seat {
			return r
		}
	}
	return nil
}

// load is how far someone is on a seat, from 0 to 1.
func (s *stand) load(seat int) float64 {
	if r := s.rider(seat); r != nil {
		return r.Aboard
	}
	return 0
}

// perch is how someone is shown on a seat.
type perch struct {
	at      spot // the seat itself, or the rim of what they stand in
	facing  iso.Direction
	size    float64 // at most
	inside  bool    // hidden from the chest down
	walking bool
	lean    float64 // radians, clockwise
	gloom   float64 // from 0 to 1, in a tunnel
	fade    float64
}

// seat adds whoever is on one.
func (s *stand) seat(seat int, on perch) {
	const chest, hips, hop = 6.5, 3.5, 14 // on the plane, at size 1
	r := s.rider(seat)
	if r == nil {
		return
	}
	step, place := r.Step, on.at.project()
	step.Size = noise.Lerp(step.Size, min(step.Size, on.size), r.Aboard)
	if step.Facing = on.facing; s.mirrored {
		step.Facing, place.X, on.lean = on.facing^1, -place.X, -on.lean
	}
	sunk := 0.
	switch {
	case on.walking:
		step.Walking, step.Covered = true, s.seconds
	case on.inside:
		step, sunk = step.Gesturing(poses.Point, math.Mod(step.Phase, 3*actors.GestureSeconds)), chest
		if math.Mod(step.Phase, 3*actors.GestureSeconds) > actors.GestureSeconds { // they wave now and then
			step.Act = poses.Stand
		}
	case step.Facing.View() == poses.Front:
		step.Act = poses.Lie
	default: // there is no picture of sitting, from behind
		sunk = hips
	}
	p := s.Cast.Person(r.Who, step)
	p.Draught = sunk * r.Aboard
	place.Y += p.Draught * step.Size
	gate := step.At.Project().Sub(s.still.At.Project())
	p.Offset = gate.Add(place.Sub(gate).Mul(r.Aboard)).Sub(iso.Vec{Y: hop * math.Sin(math.Pi*r.Aboard)})
	p.At, p.Ahead, p.Owner, p.Airborne, p.Turn = s.still.At, s.still.Ahead, r.Owner, true, on.lean*r.Aboard
	p.Paint = shaded(iso.Paint{Fade: s.still.Fade}, on.gloom, on.fade)
	s.stage.Add(p)
}

// shaded darkens a paint and fades it, each by a share.
func shaded(p iso.Paint, gloom, fade float64) iso.Paint {
	if gloom > 0 {
		if p.Tint == (iso.Colour{}) {
			p.Tint = iso.White()
		}
		p.Tint = p.Tint.Mix(iso.Colour{R: .2, G: .15, B: .22, A: 1}, gloom)
	}
	p.Fade = 1 - (1-p.Fade)*float32(1-fade)
	return p
}
