package scenery

import (
	"cmp"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// A zoo is a walled square that two paths cut into four pens.
const (
	pathWidth = .5
	floorSide = 2.2 // of the floor sprite, in cells
	segment   = .5  // the length of a piece of wall or fence
)

// pen is one quarter of a zoo, and the enclosure that it shows.
type pen struct {
	game.Enclosure
	centre iso.Ground
	side   float64
}

func (v *siteView) layZoo() {
	wall, gate := skin.Name("zoo/rival_wall"), skin.Name("zoo/rival_gate")
	if v.site.Index == world.Home {
		wall, gate = "zoo/wall", "zoo/gate"
	}
	heart, half := Heart(v.site), float64(v.site.Bounds.Max.X-v.site.Bounds.Min.X)/2
	for along := -half + segment/2; along < half; along += segment {
		v.put(wall, 0, heart.Moved(along, -half))
		v.put(wall, 1, heart.Moved(-half, along))
		v.put(wall, 1, heart.Moved(half, along))
		if along < -segment || along > segment {
			v.put(wall, 0, heart.Moved(along, half))
		}
	}
	v.put(gate, 0, heart.Moved(0, half+.02))
	v.light(heart.Moved(0, half+.2), 1.5, .85)
	v.light(heart.Moved(-.2, -.2), half*2, .66)

	for along := segment; along < half-.2; along += segment {
		for _, way := range [...]float64{-1, 1} {
			for _, side := range [...]float64{-pathWidth / 2, pathWidth / 2} {
				v.put("zoo/fence", 0, heart.Moved(way*along, side)).Inner = true
				v.put("zoo/fence", 1, heart.Moved(side, way*along)).Inner = true
			}
		}
	}
	v.lamp(heart.Moved(-.2, -.2))
	reach := half - .3
	v.walks = [][2]iso.Ground{{heart.Moved(0, half+.5), heart.Moved(0, -reach)}, {heart.Moved(-reach, 0), heart.Moved(reach, 0)}}

	// The pen at the back comes first: neither the gate nor another pen hides it.
	side := half - pathWidth/2 - .05
	out := (side + pathWidth) / 2
	for _, corner := range [...]iso.Ground{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}} {
		v.pens = append(v.pens, pen{centre: heart.Moved(corner.X*out, corner.Y*out), side: side})
	}
}

// layYard adds what stands around the player's zoo.
func (v *siteView) layYard(w *view.Land) {
	v.put("zoo/garage", 0, Centre(garageCell(w))).Owner = Thing{Zone, int(world.TruckDepot)}.Owner()
	v.lamp(Centre(w.ZoneCell(world.TruckDepot)).Moved(-.45, .3))
	post := Centre(w.ZoneCell(world.MapExpansion))
	v.put("zoo/survey_post", 0, post.Moved(-.25, -.25)).Owner = Thing{Zone, int(world.MapExpansion)}.Owner()
	v.light(post, 1, .6)
	for c := world.BabiesForSale; c <= world.Cities; c++ {
		v.put("zoo/signboard", 0, Signboard(w, c)).Owner = CounterThing(c).Owner()
		v.light(Signboard(w, c), .8, .6)
	}
}

// Signboard is where a counter's board stands.
func Signboard(w *view.Land, c world.Counter) iso.Ground {
	return Centre(w.CounterCell(c)).Moved(.3, 0)
}

// placePens shows a zoo's most appealing enclosures, with the animals that it really owns.
func (s *Scenery) placePens(v *siteView, fog float32) {
	if v.housed != s.game.Revision() {
		v.housed = s.game.Revision()
		shown := showcase(s.game, v.site.Index, len(v.pens))
		for i := range v.pens {
			v.pens[i].Enclosure = game.Enclosure{}
			if i < len(shown) {
				v.pens[i].Enclosure = shown[i]
			}
		}
	}
	add := func(p iso.Prop) {
		p.Owner, p.Inner, p.Fade = v.owner, true, fog
		s.add(p)
	}
	gardens := [...]fauna.Habitat{"garden", "water_garden", "orchard"} // the skin's entries for pens where nobody lives
	for n, pen := range v.pens {
		s.furnish(pen, gardens[n%len(gardens)], add)
		spots := [...]iso.Ground{{X: -.12, Y: .2}, {X: .2, Y: -.12}, {X: .24, Y: .24}, {X: -.14, Y: -.14}}
		for i, a := range pen.Animals {
			spot := spots[i%len(spots)]
			step := actors.Stroll(int(a.ID), pen.centre.Moved(spot.X*pen.side, spot.Y*pen.side), .11*pen.side, s.frame.Seconds)
			animal := s.cast.Animal(a, step)
			animal.Size = .62 + .2*pen.side
			add(animal)
		}
	}
}

func showcase(g *view.Game, zoo world.SiteIndex, pens int) []game.Enclosure {
	all := g.Enclosures(zoo)
	if len(all) > pens {
		appeal := g.Rules().Bestiary.Appeal
		slices.SortStableFunc(all, func(a, b game.Enclosure) int { return cmp.Compare(appeal(b.Animals), appeal(a.Animals)) })
	}
	return all[:min(pens, len(all))]
}

func (s *Scenery) furnish(pen pen, garden fauna.Habitat, add func(iso.Prop)) {
	floor := iso.Prop{Sprite: s.atlas.Sprite("zoo/floor"), At: pen.centre, Floor: true, Ahead: -4}
	floor.Size, floor.Frame = pen.side/floorSide, actors.FloorFrame(cmp.Or(pen.Habitat, fauna.Forest))
	add(floor)
	// Furniture is listed tallest first, and goes from the back corner to the front.
	spots := [...]iso.Ground{{X: -.34, Y: -.34}, {X: .35, Y: -.36}, {X: -.36, Y: .35}, {X: .02, Y: -.38}, {X: -.38, Y: .02}, {X: .38, Y: .38}, {X: .05, Y: .08}, {X: .36, Y: .05}, {X: .02, Y: .37}}
	furniture := s.skin.Manifest().Scenery.Habitats[skin.Habitat(cmp.Or(pen.Habitat, garden))]
	for i, name := range furniture[:min(len(furniture), len(spots))] {
		p := iso.Prop{Sprite: s.atlas.Sprite(name), Frame: i + int(pen.centre.X), Floor: name == actors.Pond}
		p.At, p.Size = pen.centre.Moved(spots[i].X*pen.side, spots[i].Y*pen.side), .4+.27*pen.side
		add(p)
	}
}
