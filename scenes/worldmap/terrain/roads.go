package terrain

import (
	"math"

	"zooroute/scenes/view"
	"zooroute/ui/iso"
	"zooroute/world"
)

// What kindChannel holds. Values from 1 to 100 are ruts, by their wear.
const (
	dirtKind = 101 + iota
	pavedKind
	streetKind
)

// paving is what a site lays on a cell. It is decoration: the rules see no road there.
type paving byte

// leastWear is where ruts begin to show: two round trips, where a third makes a road. Any less, and
// every errand would scratch the land.
const leastWear = 55

// All but street are also the values of squareChannel.
const (
	unpaved paving = iota
	roundSquare
	fullSquare
	wading // no site's: the cell is a crossing, whose road stops at the water
	street
)

func (p paving) square() bool { return p == roundSquare || p == fullSquare }

func townPaving(w *view.Land) map[world.Point]paving {
	town := map[world.Point]paving{}
	for _, site := range w.Sites() {
		for _, p := range site.Streets {
			town[p] = street
		}
		town[site.Gate] = roundSquare
		if site.Type == world.Zoo {
			for p := range site.Bounds.Cells() {
				town[p] = fullSquare
			}
		}
	}
	depot, gate := w.ZoneCell(world.TruckDepot), w.Sites()[world.Home].Gate
	for p := depot; p.X < gate.X; p.X++ {
		town[p] = street
	}
	town[depot] = roundSquare
	return town
}

func (c *cells) kind(p world.Point) byte {
	switch road := c.world.Road(p); {
	case !c.world.Explored(p):
		return 0
	case c.world.Crossing(p).Ferry() && c.world.Traffic(p) > 0:
		return dirtKind // the sea wears no road, but those on its shores lead down to it
	case road == world.PavedRoad:
		return pavedKind
	case c.town[p] != unpaved:
		return streetKind
	case road == world.WornRoad:
		return dirtKind
	case c.world.Wear(p) >= leastWear:
		return byte(c.world.Wear(p))
	}
	return 0
}

// joins reports whether two neighbouring cells' tracks meet. Two tracks that run side by
// side would make a ladder, so the least driven side of each square of four stays open.
func (c *cells) joins(a, b world.Point) bool {
	if c.kind(b) == 0 || c.town[b] == fullSquare {
		return false
	}
	across := world.Point{X: b.Y - a.Y, Y: b.X - a.X}
	for _, side := range [...]world.Point{across, {X: -across.X, Y: -across.Y}} {
		a2, b2 := a.Add(side), b.Add(side)
		around := c.drawn(a2) && c.drawn(b2)
		if around && c.strength(a, b) < min(c.strength(a, a2), c.strength(b, b2), c.strength(a2, b2)) {
			return false
		}
	}
	return true
}

func (c *cells) drawn(p world.Point) bool { return c.kind(p) != 0 && c.town[p] != fullSquare }

// strength guesses how much a link is driven, since the world counts only cells: much if
// both cells are busy, then if they are alike, then if it runs straight on. Its place breaks ties.
func (c *cells) strength(a, b world.Point) int64 {
	const most = 1<<14 - 1
	use := func(p world.Point) int64 {
		if c.town[p] != unpaved {
			return most
		}
		return int64(min(c.world.Traffic(p), most))
	}
	var straight int64
	for _, beyond := range [...]world.Point{a.Add(a.Sub(b)), b.Add(b.Sub(a))} {
		if c.drawn(beyond) {
			straight++
		}
	}
	least, gap := min(use(a), use(b)), max(use(a)-use(b), use(b)-use(a))
	return least<<32 | (most-gap)<<18 | straight<<16 | int64(3*(a.X+b.X)+a.Y+b.Y)
}

// mark writes a cell's tracks. The low four bits of its links are roads, the high four ruts.
func (c *cells) mark(p world.Point) {
	marks := [4]byte{kindChannel: c.kind(p)}
	if square := c.town[p]; square != street {
		marks[squareChannel] = byte(square)
	}
	if c.world.Crossing(p) != world.NoCrossing {
		marks[squareChannel] = byte(wading)
	}
	for bit, d := range Ways() {
		if marks[kindChannel] == 0 || !c.joins(p, p.Add(d)) {
			continue
		}
		if min(marks[kindChannel], c.kind(p.Add(d))) < dirtKind {
			bit += 4
		}
		marks[linkChannel] |= 1 << bit
	}
	if c.heat != nil && (c.world.Drivable(p) || c.world.Barrier(p) == world.NoBarrier) { // a river stays in view
		marks[heatChannel] = toByte(float32(c.heat(p)))
	}
	*c.texel(markPlane, p) = marks
}

// Track says what lies near a point: ruts, or a road, street or square.
type Track int

// The tracks.
const (
	NoTrack Track = iota
	Ruts
	Road
)

// TrackAt is the track whose drawn surface is within a margin of a point of the same cell.
func (c *cells) TrackAt(g iso.Ground, margin float64) Track {
	p := world.Point(g.Cell())
	if !c.world.Contains(p) {
		return NoTrack
	}
	marks, reach := c.texel(markPlane, p), .24+margin
	switch links := marks[linkChannel]; {
	case marks[kindChannel] >= dirtKind && (c.town[p].square() || distanceToTrack(g, links) < reach):
		return Road
	case links>>4 != 0 && distanceToTrack(g, links>>4) < reach:
		return Ruts
	}
	return NoTrack
}

// distanceToTrack mirrors the shader's track function.
func distanceToTrack(g iso.Ground, links byte) float64 {
	centre := iso.Centre(g.Cell())
	x, y := g.X-centre.X, g.Y-centre.Y
	east, south, west, north := float64(links&1), float64(links>>1&1), float64(links>>2&1), float64(links>>3&1)
	if east+west == 1 && south+north == 1 {
		return math.Abs(math.Hypot(x-(east-west)/2, y-(south-north)/2) - .5)
	}
	return min(math.Hypot(x-min(max(x, -west), east), y), math.Hypot(x, y-min(max(y, -north), south)))
}
