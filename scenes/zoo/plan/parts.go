package plan

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// Surface is what covers a patch of ground in place of the lawn.
type Surface int

// The surfaces. A floor is that of a pen, and an island is lawn cut out of paving laid before it.
const (
	Paving Surface = iota
	Water
	Dirt
	Floor
	Island
)

// Patch is the ground within a radius of a core, which may be a point, a line or a rectangle.
type Patch struct {
	Surface Surface
	Core    Area
	Radius  float64
	Habitat fauna.Habitat // of a floor
}

// Distance is how far a point is outside the patch, or negative within it.
func (p Patch) Distance(g iso.Ground) float64 {
	dx, dy := max(p.Core.Min.X-g.X, g.X-p.Core.Max.X), max(p.Core.Min.Y-g.Y, g.Y-p.Core.Max.Y)
	if dx > 0 && dy > 0 {
		return math.Sqrt(dx*dx+dy*dy) - p.Radius
	}
	return max(dx, dy) - p.Radius
}

// Kind is a sort of clickable thing.
type Kind int

// The kinds.
const (
	Nothing Kind = iota
	Animal
	Pen
	PenPlot
	Shop
	ShopPlot
	Nursery
	Reception
	Decoration
	kinds
)

// Thing is something that can be pointed at. An animal's index is its id.
type Thing struct {
	Kind  Kind
	Index int64
}

// Owner stands for the thing on a stage.
func (t Thing) Owner() iso.Owner { return iso.Owner(t.Index*int64(kinds) + int64(t.Kind)) }

// ThingOf undoes Thing.Owner.
func ThingOf(o iso.Owner) Thing { return Thing{Kind(int64(o) % int64(kinds)), int64(o) / int64(kinds)} }

// Fixture is a sprite that stays where it is put.
type Fixture struct {
	Sprite skin.Name
	Frame  int
	At     iso.Ground
	Size   float64
	Room   float64 // the radius that it keeps to itself
	Sway   float64 // 1 is a tree in a breeze
	Thing  Thing
}

// Light is a pool of light at night.
type Light struct {
	At            iso.Ground
	Radius, Power float64
	Lamp          bool // a lamp post stands there, and has a halo
}

// LampSize enlarges the map's lamp post for the close-up.
const LampSize = 1.5

// The frames of a fence, a wall or a hedge, and the two ways that an avenue runs.
const (
	alongX = iota
	alongY
)

// put adds a fixture with a frame chosen by chance, which suits a sheet of variants.
func (p *Park) put(sprite skin.Name, at iso.Ground, size, room float64) *Fixture {
	p.Fixtures = append(p.Fixtures, Fixture{Sprite: sprite, Frame: int(60 * luck(at, 1)), At: at, Size: size, Room: room})
	return &p.Fixtures[len(p.Fixtures)-1]
}

// plant adds a plant of uneven size, if there is room for it.
func (p *Park) plant(sprite skin.Name, at iso.Ground, size, room float64) {
	if p.vacant(at, room) {
		p.put(sprite, at, size*(.9+.25*luck(at, 2)), room)
	}
}

func (p *Park) vacant(at iso.Ground, room float64) bool {
	for i := range p.Fixtures {
		f := &p.Fixtures[i]
		if dx, dy, gap := f.At.X-at.X, f.At.Y-at.Y, f.Room+room; f.Room > 0 && dx*dx+dy*dy < gap*gap {
			return false
		}
	}
	return true
}

func (p *Park) lamp(at iso.Ground) {
	p.put("town/lamp", at, LampSize, .04)
	p.Lights = append(p.Lights, Light{At: at, Radius: 1.35, Power: .95, Lamp: true})
}

func (p *Park) light(at iso.Ground, radius, power float64) {
	p.Lights = append(p.Lights, Light{At: at, Radius: radius, Power: power})
}

func (p *Park) cover(s Surface, core Area, radius float64) {
	p.Patches = append(p.Patches, Patch{Surface: s, Core: core, Radius: radius})
}

// Clearance is how far a point is from a surface, or negative on it.
func (p *Park) Clearance(s Surface, g iso.Ground) float64 {
	nearest := math.Inf(1)
	for i := range p.Patches {
		switch patch := &p.Patches[i]; {
		case patch.Surface == s:
			nearest = min(nearest, patch.Distance(g))
		case patch.Surface == Island && s == Paving:
			nearest = max(nearest, -patch.Distance(g))
		}
	}
	return nearest
}

// line sets pieces of fence, wall or hedge end to end. At size 1 a piece is half a cell long.
func (p *Park) line(sprite skin.Name, from, to iso.Ground, size float64) {
	length, frame := from.Distance(to), alongX
	if from.X == to.X {
		frame = alongY
	}
	pieces := math.Round(length / (size / 2))
	for i := .5; i < pieces; i++ {
		p.put(sprite, from.Towards(to, i/pieces), 2*length/pieces, 0).Frame = frame
	}
}

func (p *Park) enclose(sprite skin.Name, a Area, size float64) {
	p.line(sprite, a.At(0, 0), a.At(1, 0), size)
	p.line(sprite, a.At(0, 0), a.At(0, 1), size)
	p.line(sprite, a.At(1, 0), a.At(1, 1), size)
	p.line(sprite, a.At(0, 1), a.At(1, 1), size)
}

// luck is a repeatable number from 0 up to 1 that belongs to a place.
func luck(at iso.Ground, salt int) float64 { return noise.Hash(int(at.X*64), int(at.Y*64), salt) }

func pick(names []skin.Name, at iso.Ground) skin.Name {
	return names[int(luck(at, 3)*float64(len(names)))]
}
