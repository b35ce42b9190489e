package scenery

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// layCity builds from the biome's sheet of houses. Larger cities add a tall centre.
func (v *siteView) layCity(houses skin.Name) {
	site := v.site
	variant := noise.Pick(site.Gate.X, site.Gate.Y, 20, 12)
	for _, p := range site.Buildings {
		at, offset := Centre(p), p.Sub(site.Gate)
		variant += 5 // shares no factor with a sheet's length, so every house comes up in turn
		switch {
		case offset == world.Point{X: -1, Y: -1} && site.Size == 3:
			v.put("town/town_hall", 0, at)
		case offset == world.Point{X: -1, Y: -1}:
			v.put("town/clock_tower", 0, at.Moved(.1, .1))
		case offset == world.Point{X: 1, Y: 1}: // kept low, so that the square shows
			v.put("town/fountain", 0, at.Moved(-.22, -.22))
			v.put("town/market_stall", variant, at.Moved(.3, -.2))
			v.put("town/market_stall", variant+1, at.Moved(-.2, .3))
		case offset.X+offset.Y <= 0 && p.Distance(site.Gate) <= 2*site.Size-2:
			v.put("town/townhouse", variant, at)
		default:
			v.put(houses, variant, at)
		}
		v.garden(p)
		v.light(at.Moved(.15, .15), 1, .42)
	}
	square := Centre(site.Gate)
	v.light(square, 1.6, .7)
	for _, p := range site.Streets {
		at := Centre(p)
		dx, dy := iso.Heading(square, at).Step()
		v.walks = append(v.walks, [2]iso.Ground{square.Moved(dx*.3, dy*.3), at.Moved(dx*.1, dy*.1)})
		if p.Distance(site.Gate) != 2 || site.Size < 3 {
			v.lamp(at.Moved(.35*dy, .35*dx))
		}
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
