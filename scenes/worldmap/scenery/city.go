package scenery

import (
	"fmt"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/game/town"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

const mostFloors = 3

// growth is all that changes in a town's look.
type growth struct {
	stage    int
	monument town.StoryID
}

// cityView is what a town's layout was made from, and who lives in its streets.
type cityView struct {
	growth
	revision int
	guests   []fauna.Animal
}

// cityPlan chooses a town's buildings.
type cityPlan struct {
	growth
	skin      *skin.Skin
	character town.Character
	houses    skin.Name // its biome's
}

// followCity lays a town out when it is first seen, and again once it has grown.
func (s *Scenery) followCity(v *siteView) {
	if v.city != nil && v.city.revision == s.game.Revision() {
		return
	}
	m, _ := s.game.Mayor(v.site.Index)
	now := &cityView{growth: growth{m.Stage, m.Monument}, revision: s.game.Revision()}
	for _, guest := range m.Guests {
		now.guests = append(now.guests, guest.Animal)
	}
	if v.city == nil || v.city.growth != now.growth {
		if v.city != nil {
			s.glitter.Confetti(s.skin, s.atlas, Centre(v.site.Gate), 60, s.updates)
		}
		v.props, v.posts, v.pools, v.walks = nil, nil, nil, nil
		v.layCity(cityPlan{now.growth, s.skin, m.Character, s.flora.looks[v.site.Biome].Houses})
	}
	v.city = now
}

// sprite is the character's own, unless the skin has repainted only the plain one that it stands in for.
func (c cityPlan) sprite(part string, plain skin.Name) skin.Name {
	own := skin.Name(fmt.Sprint("town/", c.character, "_", part))
	_, repainted := c.skin.File(own)
	if _, older := c.skin.File(plain); older && !repainted {
		return plain
	}
	return own
}

// house is taller in the heart of a large town, and rises as the town grows. Those on the camera's side
// stay lower, so that the square shows.
func (c cityPlan) house(site world.Site, p world.Point) skin.Name {
	offset := p.Sub(site.Gate)
	behind := offset.X+offset.Y <= 0
	floors, plain := 1+(2*c.stage+noise.Pick(p.X, p.Y, 25, 3))/3, c.houses
	if behind && p.Distance(site.Gate) <= 2*site.Size-2 {
		floors, plain = floors+1, "town/townhouse"
	}
	if floors = min(floors, mostFloors); !behind {
		floors = min(floors, mostFloors-1)
	}
	if floors == mostFloors {
		plain = "town/townhouse"
	}
	return c.sprite(fmt.Sprint(floors), plain)
}

func (c cityPlan) hall(site world.Site) (name skin.Name, frame int) {
	plain := skin.Name("town/clock_tower")
	if site.Size == 3 {
		plain = "town/town_hall"
	}
	if c.stage >= 2 {
		frame = 1
	}
	return c.sprite("hall", plain), frame
}

// plinth is the plot that gives way to a monument: by the square, and as far forward as can be.
func (c cityPlan) plinth(site world.Site) (plot world.Point, name skin.Name, ok bool) {
	name = skin.Name("monuments/" + c.monument)
	if c.monument == "" || !c.skin.Has(name) || len(site.Buildings) == 0 {
		return plot, name, false
	}
	rank := func(p world.Point) int { return p.X + p.Y - 3*p.Distance(site.Gate) }
	return slices.MaxFunc(site.Buildings, func(a, b world.Point) int { return rank(a) - rank(b) }), name, true
}

func (v *siteView) layCity(plan cityPlan) {
	site := v.site
	variant := noise.Pick(site.Gate.X, site.Gate.Y, 20, 12)
	plinth, monument, raised := plan.plinth(site)
	for _, p := range site.Buildings {
		at, offset := Centre(p), p.Sub(site.Gate)
		variant += 5 // shares no factor with a sheet's length, so every house comes up in turn
		switch {
		case offset == world.Point{X: -1, Y: -1}:
			hall, frame := plan.hall(site)
			v.put(hall, frame, at.Moved(.04, .04))
		case raised && p == plinth:
			v.put(monument, 0, at)
			v.light(at, 1.2, .6)
		case offset == world.Point{X: 1, Y: 1}: // kept low, so that the square shows
			v.put("town/fountain", 0, at.Moved(-.22, -.22))
			v.put("town/market_stall", variant, at.Moved(.3, -.2))
			v.put("town/market_stall", variant+1, at.Moved(-.2, .3))
		default:
			v.put(plan.house(site, p), variant, at)
		}
		v.garden(p)
		v.light(at.Moved(.15, .15), 1, .42)
	}
	v.layStreets(plan.stage)
}

// layStreets adds the lamps, then bunting at the first stage of growth and lanterns at the second.
func (v *siteView) layStreets(stage int) {
	site, square := v.site, Centre(v.site.Gate)
	v.light(square, 1.6, .7)
	for _, p := range site.Streets {
		at, away := Centre(p), p.Distance(site.Gate)
		heading := iso.Heading(square, at)
		dx, dy := heading.Step()
		v.walks = append(v.walks, [2]iso.Ground{square.Moved(dx*.3, dy*.3), at.Moved(dx*.1, dy*.1)})
		if away != 2 || site.Size < 3 {
			v.lamp(at.Moved(.35*dy, .35*dx))
		}
		if away <= min(stage, 2) {
			garland := [2]skin.Name{"town/bunting", "town/lanterns"}[away-1]
			v.put(garland, int(heading), at.Moved(dx*.25, dy*.25)).Inner = true
		}
	}
}

// placeGuests lets the animals that a town was given stroll round its square.
func (s *Scenery) placeGuests(v *siteView, fog float32) {
	if v.city == nil || !s.closeUp() {
		return
	}
	for i, a := range v.city.guests {
		home := Centre(v.site.Gate)
		if i > 0 && len(v.site.Streets) > 0 {
			home = Centre(v.site.Streets[len(v.site.Streets)-1-i%len(v.site.Streets)])
		}
		guest := s.cast.Animal(a, actors.Stroll(int(a.ID), home, .35, s.frame.Seconds))
		guest.Owner, guest.Inner, guest.Fade = v.owner, true, fog
		s.add(guest)
	}
}

// garden plants the two side corners of a house's cell, where they hide nothing.
func (v *siteView) garden(p world.Point) {
	plants := [...]skin.Name{"nature/bush", "nature/flowers", "nature/flowers", "nature/berry_bush"}
	if v.site.Biome == world.Desert || v.site.Biome == world.Beach {
		plants = [...]skin.Name{"nature/dry_bush", "nature/barrel_cactus", "nature/straw", "nature/flowers"}
	}
	for i, corner := range [...]iso.Ground{Centre(p).Moved(.43, -.38), Centre(p).Moved(-.38, .43)} {
		plant := v.put(plants[noise.Pick(p.X, p.Y, 21+i, len(plants))], noise.Pick(p.X, p.Y, 23+i, 12), corner)
		plant.Owner = 0
	}
}
