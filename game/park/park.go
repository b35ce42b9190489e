// Package park is the layout of a zoo: land, paths, pens and pieces, who lives where, and which of
// their likes are met.
//
// An Edit is a plain value. Park.Plan tries it on a copy and says what it would cost and do, or why
// not; Park.Commit then adopts that very copy, so a preview cannot differ from its command. Scenes
// read a View. Package game holds the wallet, arranges parks and walks the visitors.
package park

import (
	"maps"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/world"
)

// Park is one zoo's. Its parts are replaced and never edited, so that a copy of it is a snapshot.
type Park struct {
	rules    *Rules
	bestiary *fauna.Bestiary
	seed     int64

	layout     *layout
	residents  []resident
	found      map[fauna.SpeciesID]likeBits
	wear       *grid.Map[uint8]
	undo, redo []Step // the next one last
}

// wildStream keeps the wild features apart from every other use of a seed.
const wildStream = 200

// New is bare land: the four plots by the gate, and the wild features that the seed gives the others.
func New(rules *Rules, bestiary *fauna.Bestiary, seed int64) *Park {
	l := &layout{owned: firstPlots()}
	for c := range Gate().Cells() {
		l.ground.Of(c).surface = Paving
	}
	r := world.NewRand(seed, wildStream)
	for plot := range Plots {
		if !l.owned.Has(plot.Area().Min) && r.Chance(rules.WildPercent) {
			l.grow(plot, rules, &r)
		}
	}
	l.seal(rules)
	return &Park{rules: rules, bestiary: bestiary, seed: seed, layout: l, wear: new(grid.Map[uint8])}
}

// grow gives a plot a wild piece or a pond, clear of its edges.
func (l *layout) grow(plot Plot, rules *Rules, r *world.Rand) {
	const pondCells = 8
	inner := plot.Area().Grown(-1)
	at := inner.Min.Add(Cell{X: r.Intn(PlotSide - 1 - MaxPieceSide), Y: r.Intn(PlotSide - 1 - MaxPieceSide)})
	if i := r.Intn(len(rules.WildPieces) + 1); i < len(rules.WildPieces) {
		kind, _ := rules.Kind(rules.WildPieces[i])
		l.put(Piece{ID: PieceID(l.nextID()), Kind: kind.ID, At: at, Size: kind.Size, Wild: true})
		return
	}
	pond := grid.Fill(grid.Box(at, 2, 2))
	shore := pond.Around(1).And(grid.Fill(inner))
	for pond.Count() < pondCells {
		edge := pond.Beside().And(shore).Without(pond).List()
		pond.Add(edge[r.Intn(len(edge))])
	}
	for c := range pond.All() {
		l.ground.Of(c).surface = Water
	}
}

// Clone returns a copy that goes its own way.
func (p *Park) Clone() *Park { return new(*p) }

// Afresh is bare land again, on the same seed. What is known of likes stays known.
func (p *Park) Afresh() *Park {
	fresh := New(p.rules, p.bestiary, p.seed)
	fresh.found = p.found
	return fresh
}

// CountLandAsGiven makes the next plot cost what the first did.
func (p *Park) CountLandAsGiven() {
	l := p.layout.unsealed()
	l.given += l.plotsBought()
	l.seal(p.rules)
	p.layout = l
}

// View shows the park as it is now. Later edits do not change it.
func (p *Park) View() View { return View{*p} }

func (p *Park) learn(species fauna.SpeciesID, likes likeBits) {
	found := map[fauna.SpeciesID]likeBits{}
	maps.Copy(found, p.found)
	found[species] |= likes
	p.found = found
}

// The wear of a lawn, from 0 to MaxWear. From TrailWear on it is a trail, which can be paved.
const (
	TrailWear = 30
	MaxWear   = 100
)

// Tread wears the lawns for an hour, by the groups that cross each cell. The others grow back.
func (p *Park) Tread(walks []Walk) {
	const regrowth, mostWear = 1, 4
	var feet grid.Map[uint8]
	for _, walk := range walks {
		for _, c := range walk.Cells {
			*feet.Of(c) = min(feet.Get(c)+1, mostWear+regrowth)
		}
	}
	wear := *p.wear
	for i := range wear {
		if wear[i] == 0 && feet[i] == 0 {
			continue
		}
		if p.layout.bare(grid.At(i)) {
			wear[i] = uint8(min(max(int(wear[i])+int(feet[i])-regrowth, 0), MaxWear))
		} else if feet[i] == 0 {
			wear[i] -= regrowth // slowly, so that undoing a paving brings its trail back
		}
	}
	if !slices.Equal(wear[:], p.wear[:]) {
		p.wear = new(wear)
	}
}

func (l *layout) bare(c Cell) bool { return l.tile(c) == Tile{Owned: true} }
