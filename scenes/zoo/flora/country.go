package flora

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// TreeSize enlarges the map's trees for the close-up.
const TreeSize = 1.6

// scatter is one of a biome's, enlarged for the close-up.
type scatter struct {
	sprites        []*iso.Sprite
	perCell, cover float64
	size           float64
	tall, tender   bool
}

func scattersOf(biome skin.BiomeLook, atlas *iso.Atlas) (all []scatter) {
	for _, s := range biome.Scatter {
		if s.Flat || len(s.Sprites) == 0 {
			continue
		}
		next := scatter{cover: s.Cover, size: 1.25, tall: s.Size > skin.Small, tender: s.Tender}
		if next.tall {
			next.size = TreeSize
		}
		next.perCell = s.PerCell / (next.size * next.size)
		for _, name := range s.Sprites {
			next.sprites = append(next.sprites, atlas.Sprite(name))
		}
		all = append(all, next)
	}
	return all
}

// growthAt enlarges the plants far from the park. They show only when the view is so wide that they
// would be specks, and many.
func growthAt(at iso.Ground) float64 { return 1 + 1.4*noise.Step(6, 45, layout.Beyond(at)) }

// growCountry grows the skin's forest in the woods, and its meadow between them and on land for sale.
func (f *Flora) growCountry(c park.Cell) {
	middle := layout.Centre(c)
	scatters, treeShare, growth := f.woods, .8, growthAt(middle)
	if c.Inside() && f.sale[park.PlotAt(c)] {
		scatters, treeShare = f.meadow, 1.2
	} else if layout.Wooded(middle) < 0 {
		scatters, treeShare = f.meadow, .35
	}
	for n := range scatters {
		s, salt := &scatters[n], 100+20*n
		const lushness = .1
		if !s.tall && !f.detailed || s.tender && f.winter {
			continue
		}
		if s.cover > 0 && noise.Smooth(float64(c.X)/2.5, float64(c.Y)/2.5, f.seed+salt) > s.cover+lushness {
			continue
		}
		count := s.perCell / (growth * growth)
		if s.tall {
			count *= treeShare
		} else {
			count *= .55 // a close-up shows each of them larger
		}
		for i := range int(count + f.luck(c, salt)) {
			if at := f.spot(c, salt+1+i); f.wild(at) && !(s.tall && f.hides(at)) {
				f.plant(s.sprites[int(f.luck(c, salt+10+i)*float64(len(s.sprites)))], at, s.size*growth)
			}
		}
	}
}

// wild reports whether nothing has claimed the ground at a point.
func (f *Flora) wild(at iso.Ground) bool {
	const verge, wall = .85, layout.WallGap + .25
	if at.Y > park.Side && at.Y < layout.BrookY+2 {
		gate := layout.Gate()
		forecourt := layout.Area{Min: gate.Moved(-7.5, -1), Max: gate.Moved(2.7, 2)}
		if math.Abs(at.Y-layout.RoadY) < verge || math.Abs(at.Y-layout.Brook(at.X)) < verge || forecourt.Contains(at) {
			return false
		}
	}
	if at.X < -1 || at.Y < -1 || at.X > park.Side+1 || at.Y > park.Side+1 {
		return true
	}
	for _, corner := range [...]iso.Ground{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		if tile := f.view.Tile(layout.CellAt(at.Moved(wall*corner.X, wall*corner.Y))); tile.Owned || tile.Wet() {
			return false
		}
	}
	return true
}

// hides reports whether a tree's crown would cover something that moves or is drawn over the ground.
func (f *Flora) hides(tree iso.Ground) bool {
	growth := growthAt(tree)
	for _, back := range [...]float64{.7, 1.4, 2} {
		crown := tree.Moved(-back*growth, -back*growth)
		if !f.wild(crown) || f.view.Tile(layout.CellAt(crown)).Piece != 0 {
			return true
		}
	}
	if !layout.CellAt(tree).Inside() {
		return false
	}
	for _, sign := range f.signs {
		if crown := tree.Moved(-.7, -.7); math.Abs(crown.X-sign.X) < 1.8 && math.Abs(crown.Y-sign.Y) < 1.8 {
			return true
		}
	}
	return false
}
