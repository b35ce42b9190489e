package zoo

import (
	"bytes"
	_ "embed"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

//go:embed ground.kage
var groundShader []byte

// The shader reads the distance to each surface, which keeps edges sharp at any zoom.
const (
	texelsPerCell = 8
	fieldSide     = plan.Side * texelsPerCell
	fieldRange    = .6 // in cells, either side of an edge
)

// ground is the lawns, paths, ponds and floors of the park.
type ground struct {
	*terrain.Easel
	field *ebiten.Image
	ponds []image.Rectangle // in cells
}

func newGround(land *terrain.Terrain) (*ground, error) {
	field := ebiten.NewImageWithOptions(image.Rect(0, 0, 2*fieldSide, fieldSide), &ebiten.NewImageOptions{Unmanaged: true})
	g := &ground{field: field}
	easel, err := land.NewEasel(groundShader, field, func(cells image.Rectangle) bool { return slices.ContainsFunc(g.ponds, cells.Overlaps) })
	if err != nil {
		return nil, err
	}
	wall := plan.Walled()
	easel.Set("Span", fieldSide)
	easel.Set("Texels", texelsPerCell)
	easel.Set("Range", fieldRange)
	easel.Set("Wall", wall.Min.X, wall.Min.Y, wall.Max.X, wall.Max.Y)
	g.Easel = easel
	return g, nil
}

// bake writes a channel for each surface in the left plane, and the floors in the right one.
func (g *ground) bake(patches []plan.Patch, s *skin.Skin) {
	pixels := bytes.Repeat([]byte{255}, 4*2*fieldSide*fieldSide)
	g.ponds = nil
	for _, patch := range patches {
		reach := patch.Core.Grown(patch.Radius + fieldRange)
		area := image.Rect(int(reach.Min.X*texelsPerCell), int(reach.Min.Y*texelsPerCell), int(reach.Max.X*texelsPerCell)+1, int(reach.Max.Y*texelsPerCell)+1)
		area = area.Intersect(image.Rect(0, 0, fieldSide, fieldSide))
		if patch.Surface == plan.Water {
			g.ponds = append(g.ponds, image.Rectangle{Min: reach.Min.Cell(), Max: reach.Max.Cell().Add(image.Pt(1, 1))})
		}
		var floor [4]byte
		if patch.Surface == plan.Floor {
			floor = floorOf(patch.Habitat, s)
		}
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				texel := pixels[4*(2*fieldSide*y+x):]
				d := patch.Distance(iso.Ground{X: (float64(x) + .5) / texelsPerCell, Y: (float64(y) + .5) / texelsPerCell})
				if patch.Surface == plan.Island {
					texel[plan.Paving] = 255 - melt(255-texel[plan.Paving], d)
					continue
				}
				texel[patch.Surface] = melt(texel[patch.Surface], d)
				if patch.Surface == plan.Floor {
					copy(texel[4*fieldSide:], floor[:])
				}
			}
		}
	}
	g.field.WritePixels(pixels)
	g.Forget()
}

// melt joins a distance to the one in a texel, rounding the corner where two patches meet.
func melt(texel byte, distance float64) byte {
	const softness = 36
	a, b := float64(texel), (distance/fieldRange+1)*255/2
	overlap := max(softness-math.Abs(a-b), 0)
	return byte(min(max(min(a, b)-overlap*overlap/(4*softness), 0), 255) + .5)
}

// floorOf is a habitat's dye, and the biome whose texture it dyes.
func floorOf(h fauna.Habitat, s *skin.Skin) [4]byte {
	floor := [...]struct {
		dye   skin.ColorName
		biome world.Biome
	}{
		{"pen_savanna", world.Savanna}, {"pen_forest", world.Forest}, {"pen_jungle", world.Forest},
		{"pen_desert", world.Desert}, {"pen_polar", world.Beach}, {"pen_wetland", world.Marsh},
	}[actors.FloorFrame(h)]
	dye := s.Color(floor.dye)
	return [4]byte{dye.R, dye.G, dye.B, byte(floor.biome)}
}

// GroundAt names the texture under a screen pixel.
func (z *Zoo) GroundAt(pixel image.Point) ui.Source {
	at := z.Camera.ToGround(iso.PixelCentre(pixel))
	for _, patch := range slices.Backward(z.park.Patches) {
		if patch.Distance(at) < 0 {
			return ui.Source{File: [...]skin.Name{
				plan.Paving: "road_texture", plan.Dirt: "road_texture", plan.Water: "water_texture",
				plan.Floor: "biome_texture", plan.Island: "biome_texture",
			}[patch.Surface]}
		}
	}
	return ui.Source{File: "biome_texture"}
}
