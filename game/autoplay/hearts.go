package autoplay

import (
	"slices"

	"zooroute/game/aim"
	"zooroute/game/fauna"
	"zooroute/game/nursery"
	"zooroute/game/park"
)

// affordsLikes reports whether a species' favourite piece is within the player's level and means.
func (p *player) affordsLikes(species fauna.SpeciesID) bool {
	v := p.park()
	likes := v.Needs(species).Likes
	return !slices.ContainsFunc(likes[:], func(l park.Like) bool {
		kind, isPiece := v.Rules().Kind(l.Piece)
		return isPiece && (kind.Level > p.Level().Number || !p.isCheap(kind.Price))
	})
}

// spoilt is the species that the aim needs three hearts of, if any.
func (p *player) spoilt() fauna.SpeciesID {
	for _, s := range p.plan() {
		if s.Kind == aim.Please || s.Kind == aim.AwaitSeason || s.Kind == aim.AwaitNight {
			return s.Animal.Species
		}
	}
	return ""
}

func (p *player) holdsSpoilt(pen park.Pen) bool {
	spoilt := p.spoilt()
	for r := range p.park().Residents() {
		if r.Pen == pen.ID && r.Species == spoilt {
			return true
		}
	}
	return false
}

// spoils goes out of its way for one more heart of an animal that a new pattern waits for.
func (p *player) spoils(a fauna.Animal) bool {
	v := p.park()
	r, _ := v.Resident(a.ID)
	pen, housed := v.Pen(r.Pen)
	if !housed {
		return p.makesRoom(a.Species)
	}
	if p.pleases(pen) {
		return true
	}
	for _, l := range v.Likings(a.ID) {
		var done bool
		switch {
		case l.Met:
		case l.Company == park.Herd:
			done = p.gathers(a.Species, pen, v.Rules().HerdAnimals)
		case l.Friend != "":
			done = p.gathers(l.Friend, pen, 1)
		case l.Company == park.Quiet:
			done = p.hushes(pen)
		case l.Company == park.Crowd:
			done = p.rings(pen) || p.movesToLarger(r, pen)
		default:
			done = p.ousts(pen, a.Species)
		}
		if done {
			return true
		}
	}
	return false
}

// gathers brings one more of a species into a pen, and gets one if the zoo has too few.
func (p *player) gathers(species fauna.SpeciesID, pen park.Pen, needed int) bool {
	if len(p.owned[species]) < needed {
		steps := p.PlanFor(aim.Aim{Species: species, Looks: nursery.Every(p.Rules().Bestiary.Palette)}).Steps
		return len(steps) > 0 && steps[0].Kind != aim.Please && p.takes(steps)
	}
	for r := range p.park().Residents() {
		if r.Species == species && r.Pen != pen.ID {
			move := park.MoveAnimal{Animal: r.Animal, Pen: pen.ID, Kin: needed > 1}
			if hearts, fits := p.gain(move); fits {
				return hearts > 0 && p.edits(move)
			}
			return p.ousts(pen, species)
		}
	}
	return false
}

// ousts frees some room in a pen: it moves another species out, or else sells one of them.
func (p *player) ousts(pen park.Pen, stays fauna.SpeciesID) bool {
	current, _ := p.Aim()
	for r := range p.park().Residents() {
		if r.Pen != pen.ID || r.Species == stays || r.Species == current.Species {
			continue
		}
		harmless := func(_ park.Pen, hearts int) bool { return hearts > -aimsHeart/2 }
		if p.movesFor(r, pen, harmless) || p.makesRoom(r.Species) {
			return true
		}
		a, _ := p.zoo.Animal(r.Animal)
		return len(p.zoo.Queue) == 0 && p.sells(a)
	}
	return false
}

func (p *player) movesToLarger(r park.Resident, from park.Pen) bool {
	return slices.ContainsFunc(p.park().Pens(), func(to park.Pen) bool {
		return to.Frontage >= p.Rules().Park.CrowdCells && to.Habitat == from.Habitat &&
			p.editsFor(1, park.MoveAnimal{Animal: r.Animal, Pen: to.ID, Kin: true})
	})
}

// hushes grasses over the paths on as few sides of a pen as will make it quiet.
func (p *player) hushes(pen park.Pen) bool {
	v, inner := p.park(), pen.Bounds
	sideOf := func(c park.Cell) int {
		return slices.Index([]bool{c.Y < inner.Min.Y, c.X < inner.Min.X, c.X >= inner.Max.X, true}, true)
	}
	for lastSide := range 4 {
		erase := park.Paint{Surface: park.Lawn}
		for c := range inner.Grown(park.Reach).Cells() {
			if v.Tile(c).Surface.IsPath() && sideOf(c) <= lastSide {
				erase.Cells = append(erase.Cells, c)
			}
		}
		if p.editsFor(aimsHeart/2, erase) {
			return true
		}
	}
	return false
}
