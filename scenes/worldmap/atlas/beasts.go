package atlas

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// The room that a beast takes at its own size.
const beastWidth, beastHeight = 220, 150

// beast is a drawing for the blank parts, and whether it has a caption.
type beast struct {
	name   string
	warned bool
}

// beasts are dealt in this order, which keeps two of a kind apart.
func beasts() []beast {
	return []beast{
		{"serpent", true}, {"ship", false}, {"whale", true}, {"giraffe", true}, {"kraken", true},
		{"wind", true}, {"turtle", true}, {"ship", false}, {"narwhal", true}, {"penguin", true},
	}
}

// planBeasts fills what is unexplored, and the open sea. They go by the seed and by the known land alone, so
// a monster is as likely over a hidden town as over water. On a lattice, they stay put as the camera moves.
func (d *draft) planBeasts() {
	const tries = 6
	pitch := d.pitch(33, min(240*d.script, .3*float64(d.bounds.Dx()))/d.unit)
	kinds, salt := beasts(), int(uint16(d.Game.Land().Seed()))
	d.lattice(iso.Vec{X: pitch, Y: .66 * pitch}, 1, func(column, row int, at iso.Vec) {
		random := func(n int) float64 { return noise.Hash(column, row, 64*salt+n) }
		kind := kinds[((column+row>>1+3*row+salt)%len(kinds)+len(kinds))%len(kinds)]
		for try := 0; try < tries; try++ {
			nudge := iso.Vec{X: random(2*try+2) - .5, Y: .6 * (random(2*try+3) - .5)}.Mul(.45 * pitch)
			if d.release(kind, figure{at: at.Add(nudge), scale: .38 * pitch / beastWidth, mirror: random(1) < .4}) {
				return
			}
		}
	})
}

// planMenagerie gives a poster the few beasts that it has room for, each well away from the others.
func (d *draft) planMenagerie() {
	const gap, apart = 16, 300 // in units
	kinds, salt := beasts(), int(uint16(d.Game.Land().Seed()))
	var spots []iso.Vec
	d.lattice(iso.Vec{X: gap * d.unit, Y: gap * d.unit}, 0, func(_, _ int, at iso.Vec) { spots = append(spots, at) })
	random := rand.New(rand.NewPCG(uint64(salt), 0))
	random.Shuffle(len(spots), func(i, j int) { spots[i], spots[j] = spots[j], spots[i] })
	const most = 7
	var placed []iso.Vec
	for _, scale := range [...]float64{.85, .7, .56} {
		for _, at := range spots {
			near := func(other iso.Vec) bool { return math.Hypot(at.X-other.X, at.Y-other.Y) < apart*scale*d.unit }
			// Each faces the middle of the map. The wind blows to the right, and the rest swim to the left.
			kind := kinds[(len(placed)+salt)%len(kinds)]
			f := figure{at: at, scale: scale * d.unit, mirror: 2*int(at.X) < d.bounds.Dx() != (kind.name == "wind")}
			if len(placed) < most && !slices.ContainsFunc(placed, near) && d.release(kind, f) {
				placed = append(placed, at)
			}
		}
	}
}

// release adds a beast, if there is room for it and its caption.
func (d *draft) release(kind beast, f figure) bool {
	const captionSize = 19
	box := boxAround(f.at, iso.Vec{X: beastWidth, Y: beastHeight}.Mul(f.scale))
	h := hand{size: min(captionSize*f.scale, 17*d.unit), slant: .2, tracking: .04, ink: "atlas_region", bare: true}
	line := inscription{hand: h, bend: -.3, middle: iso.Vec{X: f.at.X, Y: float64(box.Max.Y)}}
	box.Max.Y += int(h.size)
	if d.framed && !box.In(d.room.bounds) || !d.landless(box) || !d.room.take(box) {
		return false
	}
	f.name = skin.Name("atlas/" + kind.name)
	d.figures = append(d.figures, f)
	if kind.warned && h.size >= 9*d.unit {
		line.text = d.Text(lang.Key("atlas.blank." + kind.name))
		d.inscriptions = append(d.inscriptions, line)
	}
	return true
}

func (d *draft) landless(box image.Rectangle) bool {
	const across, down = 7, 6
	size := iso.VecOf(box.Size())
	least := max(size.X/across/d.cell.X, size.Y/down/d.cell.Y) // so that no islet slips between two probes
	for i := range (across + 1) * (down + 1) {
		probe := iso.Vec{X: size.X * float64(i%(across+1)) / across, Y: size.Y * float64(i/(across+1)) / down}
		if d.survey.clear(d.under(iso.VecOf(box.Min).Add(probe))) < min(least, 3*float64(d.survey.step)) {
			return false
		}
	}
	return true
}
