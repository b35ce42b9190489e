package game

import (
	"maps"
	"slices"

	"zooroute/game/arc"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/park"
	"zooroute/game/town"
)

// MissingPack is a pack that the game was played with, and now lacks.
type MissingPack struct {
	Pack
	Left
	Fresh   bool // it was there when the game was last saved
	Changed bool // another edition is in use, which lacks what is left
}

// Left counts what the player has of a pack, and the data lacks.
type Left struct {
	Animals, Pieces               int // in the zoo
	Released, Stickers, Prizes    int
	Reserves                      int // that have been found
	Stories, Happenings, Finished int // the last are sets and goals
}

// Newsworthy reports whether to tell the player: once, and after that for as long as the zoo has crates.
func (m MissingPack) Newsworthy() bool { return m.Fresh || m.Animals+m.Pieces > 0 }

// MissingPacks lists them in their old order.
func (g *Game) MissingPacks() (missing []MissingPack) {
	for i, p := range g.packs {
		if p.Away {
			fresh, changed := slices.Contains(g.justMissed, i), g.rules.hasPack(p.Pack, g.packs)
			missing = append(missing, MissingPack{p.clone().Pack, g.leftBy(p.Pack), fresh, changed})
		}
	}
	return missing
}

// Awaits reports whether the data lacks a thing, and gives the pack that had it, if one did.
func (g *Game) Awaits(t Thing) (from Pack, crated bool) {
	if g.rules.defines(t) {
		return from, false
	}
	for _, p := range g.packs {
		if slices.Contains(p.Things, t) {
			return p.clone().Pack, true
		}
	}
	return from, true
}

// Crates lists what the game may show and the data lacks, with the size of each piece.
func (g *Game) Crates() map[Thing]park.Size {
	crates := map[Thing]park.Size{}
	note := func(animals ...fauna.Animal) {
		for _, a := range animals {
			crates[ThingOf(SpeciesThing, a.Species)] = park.Size{}
		}
	}
	measure := func(v park.View) {
		for piece := range v.Pieces() {
			crates[ThingOf(PieceThing, piece.Kind)] = piece.Size.Turned(piece.Turn)
		}
	}
	for _, p := range g.packs {
		for _, t := range p.Things {
			crates[t] = park.Size{1, 1}
		}
	}
	for _, z := range g.state.Zoos {
		note(z.everyAnimal()...)
	}
	for species := range g.state.Looks { // which has all that the player has released or given away
		note(fauna.Animal{Species: species})
	}
	for _, record := range g.state.Wilds.Found {
		for _, photo := range record.Photos {
			note(fauna.Animal{Species: photo.Species})
		}
	}
	for _, l := range g.env.World.Landmarks() {
		crates[ThingOf(ReserveThing, l.ID)] = park.Size{}
	}
	if former, _, ok := g.grounds.Former(); ok {
		measure(former)
	}
	measure(g.grounds.View())
	maps.DeleteFunc(crates, func(t Thing, _ park.Size) bool { return g.rules.defines(t) })
	return crates
}

func (g *Game) leftBy(p Pack) (left Left) {
	lost := slices.DeleteFunc(slices.Clone(p.Things), g.rules.defines)
	if len(lost) == 0 {
		return left
	}
	count := func(counter *int, t Thing, amount int) {
		if slices.Contains(lost, t) {
			*counter += amount
		}
	}
	countCoat := func(counter *int, species fauna.SpeciesID, look fauna.Look) {
		t := ThingOf(SpeciesThing, species)
		if !slices.Contains(lost, t) {
			t = ThingOf(ColourThing, look.Colour.String())
		}
		count(counter, t, 1)
	}
	s := &g.state
	for _, a := range g.Player().everyAnimal() {
		countCoat(&left.Animals, a.Species, a.Look())
	}
	for piece := range g.grounds.View().Pieces() {
		count(&left.Pieces, ThingOf(PieceThing, piece.Kind), 1)
	}
	for _, record := range s.Wilds.Found {
		count(&left.Reserves, ThingOf(ReserveThing, record.Landmark), 1)
		for _, a := range record.Released {
			countCoat(&left.Released, a.Species, a.Look())
		}
	}
	for species, grid := range s.Looks {
		for _, look := range grid.Looks() {
			countCoat(&left.Stickers, species, look)
		}
	}
	for _, item := range g.Decorations() {
		count(&left.Prizes, ThingOf(PieceThing, item), 1)
	}
	for _, tale := range s.Stories.Tales {
		if tale.Chapter > 0 || tale.Phase != town.Waiting {
			count(&left.Stories, ThingOf(StoryThing, tale.Story), 1)
		}
	}
	for _, h := range s.Happenings.All() {
		count(&left.Happenings, ThingOf(HappeningThing, h.Kind), 1)
	}
	for _, id := range s.Goals {
		count(&left.Finished, ThingOf(GoalThing, id), 1)
	}
	for _, c := range g.album.Registry.Export().Completions {
		if c.Tier == "" {
			count(&left.Finished, ThingOf(SetThing, c.Set), 1)
		}
	}
	return left
}

// crated reports whether the data lacks a species. Its animals live on, but nothing is bred from them, asked of
// them or done with them unless the player says so.
func (g *Game) crated(species fauna.SpeciesID) bool {
	_, known := g.rules.Bestiary.Find(species)
	return !known && species != ""
}

func (g *Game) uncrated(animals []fauna.Animal) []fauna.Animal {
	isCrated := func(a fauna.Animal) bool { return g.crated(a.Species) }
	if !slices.ContainsFunc(animals, isCrated) {
		return animals
	}
	return slices.DeleteFunc(slices.Clone(animals), isCrated)
}

// holdCratedLitters is due every second. It stops their clocks, so that the birth is there to be seen.
func (g *Game) holdCratedLitters() {
	z := g.Player()
	for i := range z.Nursery.Litters {
		if litter := &z.Nursery.Litters[i]; g.crated(z.Parents(*litter).Female.Species) {
			held := min(calendar.Second, g.Now()-litter.Since)
			litter.Since, litter.Due = litter.Since+held, max(litter.Due+held, g.Now()+1)
		}
	}
}

// withAbsentPack reports whether a thing is to be expected back.
func (g *Game) withAbsentPack(t Thing) bool {
	from, crated := g.Awaits(t)
	return crated && len(from.Things) > 0
}

func (g *Game) happeningAway(h *happening.Happening) bool {
	return g.withAbsentPack(ThingOf(HappeningThing, h.Kind)) || g.withAbsentPack(ThingOf(SpeciesThing, h.Star.Species))
}

func (g *Game) chapterAway(id arc.ChapterID) bool { return g.withAbsentPack(ThingOf(ChapterThing, id)) }
