package scenery

import (
	"cmp"
	"slices"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// turning is the frame of a feature whose sheet is an animation.
const turning = -1

// planCountryside gives each city its countryside: fields and a mill, or a pier and a lighthouse.
func (f *flora) planCountryside() map[world.Point]plant {
	features := map[world.Point]plant{}
	for _, site := range f.world.Sites() {
		if site.Type != world.City {
			continue
		}
		// The corner in front of the square stays low, so that the square shows.
		corner := site.Gate.Add(world.Point{X: 1, Y: 1})
		at := Centre(corner).Moved(-.12, -.12)
		features[corner] = plant{sprite: f.atlas.Sprite("town/fountain"), at: at, size: 1.2}
		cells := f.outskirts(site)
		put := func(name skin.Name, count int, suits func(world.Point) (frame int, ok bool)) {
			for _, p := range cells {
				_, taken := features[p]
				if frame, ok := suits(p); ok && !taken && count > 0 {
					sprite := f.atlas.Sprite(name)
					feature := plant{sprite: sprite, at: Centre(p), frame: frame, size: 1, bulk: skin.Large}
					if name == "town/pier" { // its anchor is its landward end
						dx, dy := iso.Direction(frame).Step()
						feature.at = feature.at.Moved(dx*.2, dy*.2)
					}
					features[p] = feature
					count--
				}
			}
		}
		put("town/windmill", 1, func(p world.Point) (int, bool) { return turning, f.farmland(p) })
		put("town/field", 1+site.Size, func(p world.Point) (int, bool) { return p.X + p.Y, f.farmland(p) })
		put("town/pier", 1, f.waterfront)
		put("town/parasol", 2, func(p world.Point) (int, bool) {
			return p.X, f.world.Biome(p) == world.Beach && f.ground.Inland(Centre(p)) > .72
		})
		slices.Reverse(cells)
		put("town/lighthouse", 1, func(p world.Point) (int, bool) {
			inland := f.ground.Inland(Centre(p))
			return 0, inland > .1 && inland < .32 && f.world.Biome(p) == world.Ocean
		})
	}
	return features
}

// outskirts lists the free cells around a city, roughly nearest first.
func (f *flora) outskirts(city world.Site) (cells []world.Point) {
	const reach = 3
	for p := range city.Bounds.Grow(reach).Cells() {
		// Trucks come in along the axes, and nothing tall may stand just in front of a site.
		offAxis := p.X != city.Gate.X && p.Y != city.Gate.Y
		if f.world.Contains(p) && offAxis && !f.occupied(p) && !f.occupied(p.Sub(world.Point{X: 1, Y: 1})) {
			cells = append(cells, p)
		}
	}
	side := noise.Hash(city.Gate.X, city.Gate.Y, f.salt)*2 - 1
	heart := Centre(city.Gate).Moved(3*side, 3-3*side*side)
	slices.SortStableFunc(cells, func(a, b world.Point) int {
		return cmp.Compare(Centre(a).Distance(heart), Centre(b).Distance(heart))
	})
	return cells
}

func (f *flora) farmland(p world.Point) bool {
	b := f.world.Biome(p)
	return (b == world.Plain || b == world.Savanna) && f.ground.Inland(Centre(p)) > .95
}

// waterfront finds a direction in which open water lies off a land cell.
func (f *flora) waterfront(p world.Point) (frame int, ok bool) {
	for d := iso.SouthEast; d <= iso.NorthEast && f.world.Drivable(p) && !f.world.Cliff(p); d++ {
		dx, dy := d.Step()
		if f.ground.Inland(Centre(p).Moved(dx, dy)) < .32 && f.ground.Inland(Centre(p).Moved(2*dx, 2*dy)) < .2 {
			return int(d), true
		}
	}
	return 0, false
}
