package title

import (
	"image"
	"image/color"
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/words"
	"zooroute/world"
)

// A sketch's size in pixels: twice what the form shows, for dense screens.
const sketchWidth, sketchHeight = 2 * previewWidth, 2 * previewHeight

// palette is the colours of a sketch, read from the skin before the work begins.
type palette struct {
	biomes          [world.BiomeCount]color.NRGBA
	ink, paper, pin color.NRGBA
}

func paletteOf(s *skin.Skin) palette {
	p := palette{ink: s.Color("minimap_road"), paper: s.Color("ui_paper"), pin: s.Color("ui_bad")}
	for b := range p.biomes {
		p.biomes[b] = s.Color(words.BiomeColour(world.Biome(b)))
	}
	return p
}

// sketcher paints a whole land, turned like the map. It shows the home zoo and no other place:
// those are for the player to find.
type sketcher struct {
	palette
	world     *world.World
	picture   *image.NRGBA
	cell      float64 // half a cell's width, in pixels
	left, top float64 // where the corner of cell 0,0 is
}

func sketch(w *world.World, colours palette, yield func()) *image.NRGBA {
	s := sketcher{palette: colours, world: w, picture: image.NewNRGBA(image.Rect(0, 0, sketchWidth, sketchHeight))}
	s.frame()
	for y := range sketchHeight {
		for x := range sketchWidth {
			s.picture.SetNRGBA(x, y, rounded(s.groundAt(float64(x), float64(y)), x, y))
		}
		yield()
	}
	// However large the land, the marks keep their size and so are further apart.
	every := max(int(math.Round(9/s.cell)), 1)
	for p := range w.Bounds().Cells() {
		if w.Biome(p) == world.Mountain && w.Barrier(p) != world.River && (p.X+p.Y/every)%every == 0 && p.Y%every == 0 {
			s.peak(p)
		}
	}
	s.home(w.Sites()[world.Home].Gate)
	return s.picture
}

// frame fits the land to the picture.
func (s *sketcher) frame() {
	var seen image.Rectangle
	for p := range s.world.Bounds().Cells() {
		if s.world.Biome(p) != world.Ocean {
			seen = seen.Union(image.Rect(p.X-p.Y-1, p.X+p.Y, p.X-p.Y+1, p.X+p.Y+2))
		}
	}
	const margin = 20
	s.cell = min((sketchWidth-2*margin)/float64(seen.Dx()), 2*(sketchHeight-2*margin)/float64(seen.Dy()))
	s.left = (sketchWidth - s.cell*float64(seen.Min.X+seen.Max.X)) / 2
	s.top = (sketchHeight - s.cell*float64(seen.Min.Y+seen.Max.Y)/2) / 2
}

func (s *sketcher) cellAt(x, y float64) world.Point {
	across, down := (x-s.left)/s.cell, 2*(y-s.top)/s.cell
	return world.Point{X: int(math.Floor((down + across) / 2)), Y: int(math.Floor((down - across) / 2))}
}

func (s *sketcher) pixelOf(p world.Point) image.Point {
	return image.Pt(int(s.left+s.cell*float64(p.X-p.Y)), int(s.top+s.cell*float64(p.X+p.Y+1)/2))
}

func (s *sketcher) groundAt(x, y float64) color.NRGBA {
	const bluff, shallows = 4, 7 // pixels
	w, p, sea := s.world, s.cellAt(x, y), s.biomes[world.Ocean]
	landAt := func(dx, dy float64) bool { return w.Biome(s.cellAt(x+dx, y+dy)) != world.Ocean }
	riverAt := func(dy float64) bool { return w.Barrier(s.cellAt(x, y+dy)) == world.River }
	switch {
	case w.Biome(p) != world.Ocean && (riverAt(0) || riverAt(-1.5)): // a stream would be too thin to see
		return mix(sea, color.NRGBA{B: 160}, .15)
	case w.Biome(p) != world.Ocean:
		return s.biomes[w.Biome(p)]
	case w.Crossing(p).Ferry() && int(x/3)%2 == 0:
		return s.paper
	case w.Cliff(s.cellAt(x, y-bluff)) || w.Cliff(s.cellAt(x, y-bluff/2)):
		return mix(s.ink, s.paper, .25)
	case landAt(0, -shallows) || landAt(shallows, 0) || landAt(-shallows, 0) || landAt(0, shallows/2):
		return mix(sea, s.paper, .3)
	}
	return sea
}

// peak draws a mountain lit from the left, with snow on those that are closed.
func (s *sketcher) peak(p world.Point) {
	foot, rock, height := s.pixelOf(p), s.biomes[world.Mountain], 7
	closed := s.world.Barrier(p) == world.Peak
	if closed {
		height = 11 + (p.X*7+p.Y*13)%5
	}
	for row := range height {
		for x := -row * 3 / 4; x <= row*3/4; x++ {
			c := mix(rock, s.paper, .25)
			if closed && row < height/3 {
				c = s.paper
			}
			if x > 0 {
				c = mix(c, color.NRGBA{A: 255}, .3)
			}
			s.picture.SetNRGBA(foot.X+x, foot.Y+2-height+row, c)
		}
	}
}

func (s *sketcher) home(gate world.Point) {
	const radius, rim = 11, 3.5
	centre := s.pixelOf(gate)
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			far, at := math.Hypot(float64(x), float64(y)), centre.Add(image.Pt(x, y))
			dot := mix(s.paper, s.pin, radius-rim-far)
			s.picture.SetNRGBA(at.X, at.Y, mix(s.picture.NRGBAAt(at.X, at.Y), dot, radius-far))
		}
	}
}

// rounded fades a pixel that lies beyond the picture's round corners.
func rounded(c color.NRGBA, x, y int) color.NRGBA {
	const radius = 24
	dx, dy := radius-min(x, sketchWidth-1-x), radius-min(y, sketchHeight-1-y)
	if dx > 0 && dy > 0 {
		c.A = uint8(255 * min(max(radius+1-math.Hypot(float64(dx), float64(dy)), 0), 1))
	}
	return c
}

// mix goes from a to b as share goes from 0 to 1.
func mix(a, b color.NRGBA, share float64) color.NRGBA {
	share = min(max(share, 0), 1)
	part := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share) }
	return color.NRGBA{part(a.R, b.R), part(a.G, b.G), part(a.B, b.B), 255}
}
