package zoo

import (
	"testing"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/rides"
	"zooroute/ui/iso"
)

func TestEveryRideMovesAndCarriesVisitors(t *testing.T) {
	r := newRig(t, gametest.Fairground(t, 1))
	r.Camera.JumpTo(r.Middle(), r.Camera.MinZoom())
	const people, stride = 200, .4
	r.crowd.Fill(people)
	type look struct {
		part   skin.Name
		frame  int
		offset iso.Vec
		pose   iso.Pose
	}
	looks, carried := map[look]bool{}, map[park.PieceID]bool{}
	for range 300 {
		r.crowd.Update(people, stride)
		for p := range r.Props() {
			if p.Sprite.Name.Whole() != "" {
				looks[look{p.Sprite.Name, p.Frame, p.Offset, p.Pose}] = true
			}
		}
		taken := map[rides.Rider]bool{}
		for _, rider := range r.fair.Riders {
			seat := rides.Rider{Piece: rider.Piece, Seat: rider.Seat}
			if taken[seat] {
				t.Fatalf("two share seat %d of piece %d", seat.Seat, seat.Piece)
			}
			taken[seat], carried[rider.Piece] = true, true
		}
	}
	counts, found := map[skin.Name]int{}, 0
	for l := range looks {
		counts[l.part.Whole()]++
	}
	for p := range r.census.park.Pieces() {
		if rides.Of(p.Kind, r.Skin, r.Atlas) == nil {
			continue
		}
		const still = 4 // parts, at most
		seen := counts[layout.SpriteOf(p.Kind)]
		if found++; seen <= 2*still || !carried[p.ID] {
			t.Errorf("%s was seen in %d ways, and carried is %v", p.Kind, seen, carried[p.ID])
		}
	}
	if found != 8 {
		t.Errorf("%d rides", found)
	}
}
