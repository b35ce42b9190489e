// Package herd brings a park's animals to life: they wander in their pens, use what they like and
// sleep at night. Nothing here reaches the game.
package herd

import (
	"zooroute/assets/poses"
	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui/iso"
)

// Herd is the animals on show in one park. Those in the barn are not.
type Herd struct {
	animals    []*Animal
	byID       map[fauna.AnimalID]*Animal
	pens       map[park.PenID]*pen
	view       park.View
	atlas      *iso.Atlas
	ways       ways
	performers []*Animal                 // that began a trick in this update
	musing     float64                   // the clock of the thoughts, which go on while the game is paused
	pictures   map[park.Like]*iso.Sprite // of the thoughts
}

// pen is what its animals know of their home.
type pen struct {
	park.Pen
	open    []park.Cell // that nothing stands on
	uses    []layout.Use
	animals []*Animal
}

// All lists the animals. The caller must not change the list.
func (h *Herd) All() []*Animal { return h.animals }

// Find is the animal with an id, or nil.
func (h *Herd) Find(id fauna.AnimalID) *Animal { return h.byID[id] }

// ApplySkin has the next Follow read the pieces' sprites afresh.
func (h *Herd) ApplySkin() { h.atlas = nil }

// Follow takes on a park and its animals as they are now. One that keeps its home goes on as it was.
// It returns those that have more hearts than before.
func (h *Herd) Follow(
	v park.View, animals []fauna.Animal, pairs []fauna.Pair, atlas *iso.Atlas, cast *actors.Cast,
) (glad []*Animal) {
	edited := h.atlas == nil || v.Revision() != h.view.Revision()
	known, oldPens := h.byID, h.pens
	h.view, h.atlas = v, atlas
	if edited {
		h.readPens()
	}
	for _, p := range h.pens {
		p.animals = p.animals[:0]
	}

	h.animals, h.byID = nil, make(map[fauna.AnimalID]*Animal, len(animals))
	var homeless []*Animal
	arrivals := 0
	for _, own := range animals {
		resident, _ := v.Resident(own.ID)
		home, housed := h.pens[resident.Pen], own.Place != fauna.AtReception && own.Place != fauna.InNursery
		if home == nil && housed {
			continue
		}
		a := known[own.ID]
		if a == nil {
			a = &Animal{hearts: resident.Hearts}
			for n, like := range v.Needs(own.Species).Likes {
				a.likings[n].Like = like
			}
		}
		if resident.Hearts > a.hearts {
			glad = append(glad, a)
		}
		a.Animal, a.hearts, a.moves = own, resident.Hearts, cast.Moves(own)
		a.performing = min(a.performing, a.trickTime())
		h.animals, h.byID[own.ID] = append(h.animals, a), a
		switch {
		case own.Place == fauna.AtReception:
			h.waitAt(a, park.Reception, arrivals)
			arrivals++
		case own.Place == fauna.InNursery:
			h.waitAt(a, park.Nursery, placeAmong(pairs, own.ID))
		default:
			a.judged, a.swims = false, home.Habitat == "wetland" || a.lovesWater(v.Rules())
			if !h.keepHome(a, home, edited) {
				homeless = append(homeless, a)
			}
			a.pen, home.animals = home, append(home.animals, a)
		}
	}
	for _, a := range h.animals {
		a.leader = leaderOf(a)
	}
	for _, a := range homeless {
		h.settle(a, oldPens == nil)
	}
	return glad
}

func placeAmong(pairs []fauna.Pair, id fauna.AnimalID) int {
	for i, pair := range pairs {
		switch id {
		case pair.Female.ID:
			return 2 * i
		case pair.Male.ID:
			return 2*i + 1
		}
	}
	return 0
}

func (h *Herd) readPens() {
	h.pens, h.pictures = map[park.PenID]*pen{}, map[park.Like]*iso.Sprite{}
	for _, p := range h.view.Pens() {
		h.pens[p.ID] = &pen{Pen: p}
	}
	h.ways.read(h.view)
	for piece := range h.view.Pieces() {
		if p := h.pens[h.view.Tile(piece.At).Pen]; p != nil {
			p.uses = append(p.uses, layout.UseOf(piece, h.atlas))
		}
	}
	for _, p := range h.pens {
		for c := range p.Bounds.Cells() {
			if tile := h.view.Tile(c); tile.Pen == p.ID && tile.Piece == 0 {
				p.open = append(p.open, c)
			}
		}
	}
}

// judge brings an animal's likings up to date. It is slow for a whole herd, so each waits until it is needed.
func (h *Herd) judge(a *Animal) {
	if !a.judged {
		a.likings, a.judged = h.view.Likings(a.ID), true
	}
}

// keepHome reports whether an animal can stay where it is. It goes along with a pen that has moved.
func (h *Herd) keepHome(a *Animal, home *pen, edited bool) bool {
	if a.pen == nil || a.pen.ID != home.ID {
		return false
	}
	if !edited {
		return true
	}
	dx, dy := moveOf(a.pen.Pen, home.Pen)
	a.at, a.route = a.at.Moved(dx, dy), a.route[:0]
	piece, _ := h.view.Piece(a.use.Piece.ID)
	if piece != a.use.Piece || a.mount == 0 || !h.ways.within(home.ID, a.at, a.use.At) {
		a.using, a.mount = false, 0
	}
	return h.ways.open(layout.CellAt(a.at), home.ID, true)
}

// moveOf is how far a pen has been moved. One that has been reshaped has not.
func moveOf(from, to park.Pen) (dx, dy float64) {
	by := to.Bounds.Min.Sub(from.Bounds.Min)
	if from.Cells != to.Cells || to.Bounds.Max.Sub(from.Bounds.Max) != by {
		return 0, 0
	}
	return float64(by.X), float64(by.Y)
}

// waitAt stands an animal at the reception or the nursery: in its yard, then in a row before its door.
func (h *Herd) waitAt(a *Animal, service park.KindID, place int) {
	piece, _ := h.view.PieceOf(service)
	use, area := layout.UseOf(piece, h.atlas), layout.AreaOf(piece.Area())
	const yardPlaces, spacing = 2, .62
	inYard := use.Pose != "" && place < yardPlaces
	if use.Pose != "" {
		place -= yardPlaces
	}
	perRow := 1 + piece.Size[piece.Turn%2]
	along, out := .2+spacing*float64(place%perRow), .2+.5*float64(place/perRow)
	at := area.At(0, 1).Moved(along, out)
	if piece.Turn%2 == 1 {
		at = area.At(1, 0).Moved(out, along)
	}
	a.use, a.mount = layout.Use{}, 0
	if inYard {
		side := .27 * float64(2*(place+yardPlaces)-1)
		at = use.At.Moved(side+.1, .1-side)
		a.use, a.mount = layout.Use{Piece: piece, Pose: skin.Sit, At: at}, 1
	}
	a.pen, a.at, a.route, a.using, a.wet = nil, at, a.route[:0], inYard, 0
	a.facing, a.pastime = iso.Direction(place&1), poses.Stand
}

// leaderOf is whom an animal follows in its pen: a baby its mother, an adult its friend, and a cuddly one anybody.
func leaderOf(a *Animal) (leader *Animal) {
	if a.pen == nil {
		return nil
	}
	for _, b := range a.pen.animals {
		switch {
		case b.Age == fauna.Baby:
		case a.Age == fauna.Baby:
			if b.Species == a.Species && (leader == nil || b.Sex == fauna.Female) {
				leader = b
			}
		// Friends who like each other would chase in circles, so only one of them follows.
		case a.befriends(b) && (!b.befriends(a) || b.ID < a.ID) && (leader == nil || (a.ID+b.ID)%2 == 0):
			leader = b
		case leader == nil && a.Temper() == fauna.Cuddly && (b.Temper() != fauna.Cuddly || b.ID < a.ID):
			leader = b
		}
	}
	return leader
}

// Update moves the animals on. Those that are watched keep still, so that they are easy to click.
// It lists, until the next call, those that begin their trick.
func (h *Herd) Update(seconds, night float64, watched [2]thing.Thing) []*Animal {
	const entranceTime = .6
	h.musing, h.performers = h.musing+play.UpdateSeconds, h.performers[:0]
	for _, a := range h.animals {
		h.live(a, seconds, night, a.Thing() == watched[0] || a.Thing() == watched[1])
		// These answer the player, so they run even while the game is paused.
		a.leaping = max(a.leaping-play.UpdateSeconds, 0)
		a.performing = max(a.performing-max(seconds, play.UpdateSeconds), 0)
		a.entrance = max(a.entrance-play.UpdateSeconds/entranceTime, 0)
		a.shift.follow(a.stance())
	}
	return h.performers
}

// Notice brings the animals near a new piece to look at it.
func (h *Herd) Notice(piece park.Piece) {
	const sight = 3.5 // in cells, for those outside its pen
	area := layout.AreaOf(piece.Area())
	for _, a := range h.animals {
		if a.pen != nil && (a.pen.ID == h.view.Tile(piece.At).Pen || area.Clamp(a.at).Distance(a.at) < sight) {
			a.novelty, a.route, a.rest, a.pastime = piece, a.route[:0], .2+.9*a.luck(1), poses.Stand
			a.using = a.using && a.mount > 0
		}
	}
}
