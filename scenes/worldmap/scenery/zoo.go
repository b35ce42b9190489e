package scenery

import (
	"zooroute/assets/skin"
	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// layZoo builds the wall and the gate. What they enclose is the park's miniature.
func (v *siteView) layZoo() {
	const segment = .5 // the length of a piece of wall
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
	v.light(heart.Moved(-.2, -.2), half*2, .5)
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
