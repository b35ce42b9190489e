// Package rides sets moving the pieces that visitors ride on. A ride is drawn from parts, the pictures
// rides/PIECE_PART, and where each is follows from the clock alone. Nothing here reaches the game.
package rides

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// model is how one kind of ride works. Its measures are those of internal/forge/pieces.
type model struct {
	parts []string // as draw counts them
	seats []seat
	round float64 // seconds, after which it all repeats
	stay  float64 // seconds on board; whole rounds, if its seats come by
	draw  func(*stand)
}

// seat is a place for one.
type seat struct {
	gate iso.Ground // where it is boarded from, in cells from the piece's middle
	due  float64    // the share of a round at which it comes by, or always
}

// always is when a seat that goes nowhere is due.
const always = -1

func modelOf(kind park.KindID) (m model, ok bool) {
	switch kind {
	case "little_train":
		m = train()
	case "ferris_wheel":
		m = wheel()
	case "carousel":
		m = carousel()
	case "playground":
		m = playground()
	case "swings":
		m = swings()
	case "spring_rider":
		m = springRider()
	case "balloon":
		m = balloon()
	case "flying_carpet":
		m = carpet()
	}
	return m, m.draw != nil
}

// Ride is a kind of piece that moves.
type Ride struct {
	model
	sprites []*iso.Sprite
	puff    *iso.Sprite
}

// Of is nil for a piece that stands still, as any does whose parts the skin lacks.
func Of(kind park.KindID, look *skin.Skin, atlas *iso.Atlas) *Ride {
	m, ok := modelOf(kind)
	if !ok {
		return nil
	}
	r := &Ride{model: m, puff: atlas.Sprite("effects/puff")}
	for _, part := range m.parts {
		name := layout.SpriteOf(kind).Part(part)
		if !look.Has(name) {
			return nil
		}
		r.sprites = append(r.sprites, atlas.Sprite(name))
	}
	return r
}

// Seats is how many ride at once.
func (r *Ride) Seats() int { return len(r.seats) }

// Gate is where a seat is boarded from.
func (r *Ride) Gate(p park.Piece, seat int) iso.Ground {
	gate := r.seats[seat].gate
	if mirrored(p) {
		gate.X, gate.Y = gate.Y, gate.X
	}
	return layout.AreaOf(p.Area()).Centre().Moved(gate.X, gate.Y)
}

// mirrored reports whether a ride is turned, which shows as its mirror image.
func mirrored(p park.Piece) bool { return p.Turn%2 == 1 }

// Turn is a stay on a seat, in seconds of the clock.
type Turn struct{ From, Until float64 }

// NextTurn is the first that begins at a time or later.
func (r *Ride) NextTurn(piece park.PieceID, seat int, after float64) Turn {
	if due := r.seats[seat].due; due != always {
		first := due*r.round - headStart(piece)
		after = first + r.round*math.Ceil((after-first)/r.round)
	}
	return Turn{after, after + r.stay}
}

// headStart keeps two rides of a kind out of step, in seconds.
func headStart(piece park.PieceID) float64 { return 3.7 * float64(piece%16) }

// Aboard goes from 0 to 1 as someone hops on at the start of a turn, and back as they hop off.
func (t Turn) Aboard(clock float64) float64 {
	const hop = .4 // seconds
	return min(max(min(clock-t.From, t.Until-clock)/hop, 0), 1)
}
