package atlas

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
	"zooroute/world"
)

// cover is the symbols that stand for a kind of ground, and the share of the lattice that they fill.
type cover struct {
	symbols [3]skin.Name
	share   float64
}

func coverOf(b world.Biome, c world.Character) cover {
	const tree, pine, palm, grass, dune = "atlas/tree", "atlas/pine", "atlas/palm", "atlas/grass", "atlas/dune"
	switch {
	case b == world.Forest && c == world.Jungle:
		return cover{[...]skin.Name{tree, palm, tree}, .8}
	case b == world.Forest && (c == world.Snows || c == world.Moors):
		return cover{[...]skin.Name{pine, pine, pine}, .9}
	}
	return [world.BiomeCount]cover{
		world.Ocean:   {[...]skin.Name{"atlas/waves", "atlas/waves", "atlas/waves"}, .012},
		world.Plain:   {[...]skin.Name{grass, grass, tree}, .17},
		world.Savanna: {[...]skin.Name{grass, "atlas/acacia", "atlas/acacia"}, .22},
		world.Forest:  {[...]skin.Name{tree, tree, pine}, .85},
		world.Tundra:  {[...]skin.Name{"atlas/snow_pine", "atlas/snow_pine", pine}, .27},
		world.Desert:  {[...]skin.Name{dune, dune, "atlas/cactus"}, .22},
		world.Marsh:   {[...]skin.Name{"atlas/reeds", "atlas/reeds", "atlas/reeds"}, .25},
	}[b]
}

// drawRelief scatters mountains, woods and dunes, from the back to the front.
func (d *draft) drawRelief() {
	const nominal = 15.5 // the pitch at which symbols have their own size
	w, pitch := d.Game.Land(), d.pitch(1, min(max(7.2+d.cell.X/d.unit/4, 9.5), 15))
	d.lattice(iso.Vec{X: pitch, Y: .58 * pitch}, 4, func(column, row int, at iso.Vec) {
		random := func(n int) float64 { return noise.Hash(column, row, 90+n) }
		at = at.Add(iso.Vec{X: random(0) - .5, Y: (random(1) - .5) * .5}.Mul(.6 * pitch))
		p := world.Point(d.under(at).Cell())
		if !w.Explored(p) || w.Barrier(p) == world.River || w.Road(p) != world.NoRoad {
			return
		}
		symbol := figure{at: at, frame: int(12 * random(2)), scale: pitch / nominal * (.88 + .24*random(3))}
		if w.Biome(p) == world.Mountain {
			symbol.name = d.mountainAt(p, column, row)
			symbol.at.Y += .3 * pitch // it covers its ground, rather than standing behind it
		} else if region, _ := w.RegionAt(p); random(4) < coverOf(w.Biome(p), region.Character).share {
			symbol.name, symbol.fade = coverOf(w.Biome(p), region.Character).symbols[int(3*random(5))], .14
		}
		if w.Biome(p) == world.Ocean && d.survey.clear(centre(p)) < 5*float64(d.survey.step) {
			return // the ripples are there
		}
		crown := boxAround(at.Sub(iso.Vec{Y: .4 * pitch}), iso.Vec{X: .3, Y: .3}.Mul(pitch))
		if symbol.name != "" && d.room.free(crown) {
			d.stamp(symbol)
		}
	})
}

// mountainAt draws closed ranges as snowy peaks, and what trucks can climb as hills. Both are wider than a
// tree, and so skip some of the lattice.
func (d *draft) mountainAt(p world.Point, column, row int) skin.Name {
	w := d.Game.Land()
	lofty := w.Barrier(p) == world.Peak
	if w.Land() == world.Classic { // nothing is closed there, so the heart of a range stands for its height
		lofty = true
		for _, way := range [...]world.Point{{X: 2}, {X: -2}, {Y: 2}, {Y: -2}} {
			lofty = lofty && w.Explored(p.Add(way)) && w.Biome(p.Add(way)) == world.Mountain
		}
	}
	switch sparse := (column+row>>1)&1 == 0; {
	case lofty && (sparse || row&1 == 1 && noise.Hash(column, row, 97) < .3):
		return "atlas/peak"
	case !lofty && sparse && row&1 == 0:
		return "atlas/hill"
	}
	return ""
}

// drawFalls leaves them off a coarse survey, where they are too small to show.
func (d *draft) drawFalls() {
	if d.survey.step > 1 {
		return
	}
	for _, p := range d.notes.rivers {
		if at := d.at(centre(p)); d.sees(at, 20) && d.Game.Land().Falls(p) {
			d.stamp(figure{name: "atlas/falls", at: at, scale: .7 * d.size})
		}
	}
}
