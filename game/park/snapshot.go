package park

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
)

// Snapshot is a park as plain data.
type Snapshot struct {
	Seed   int64                   `json:"seed"`
	LastID int32                   `json:"last_id"`
	Layout Step                    `json:"layout"`
	Given  int                     `json:"given_plots,omitempty"` // which do not raise the price of the next
	Trails []Trail                 `json:"trails,omitempty"`
	Found  map[fauna.SpeciesID]int `json:"found,omitempty"` // a bit for each like that has been met
	Undo   []Step                  `json:"undo,omitempty"`
	Redo   []Step                  `json:"redo,omitempty"`
}

// Trail is a worn cell.
type Trail struct {
	At   Cell `json:"at"`
	Wear int  `json:"wear"`
}

// Snapshot copies the park.
func (p *Park) Snapshot() Snapshot {
	s := Snapshot{
		Seed: p.seed, LastID: p.layout.lastID, Layout: between(&layout{}, p.layout), Given: p.layout.given,
		Undo: cloneSteps(p.undo), Redo: cloneSteps(p.redo),
	}
	for i := range p.residents {
		s.Layout.Homes = append(s.Layout.Homes, p.residents[i].Home)
	}
	for i, wear := range p.wear {
		if wear > 0 {
			s.Trails = append(s.Trails, Trail{grid.At(i), int(wear)})
		}
	}
	if len(p.found) > 0 {
		s.Found = map[fauna.SpeciesID]int{}
	}
	for species, likes := range p.found {
		s.Found[species] = int(likes)
	}
	return s
}

// Clone returns a copy that shares no memory.
func (s Snapshot) Clone() Snapshot {
	s.Layout, s.Undo, s.Redo = cloneSteps([]Step{s.Layout})[0], cloneSteps(s.Undo), cloneSteps(s.Redo)
	s.Trails, s.Found = slices.Clone(s.Trails), maps.Clone(s.Found)
	return s
}

func cloneSteps(steps []Step) (copies []Step) {
	for _, s := range steps {
		s.Plots, s.Ground, s.Homes = slices.Clone(s.Plots), slices.Clone(s.Ground), slices.Clone(s.Homes)
		s.Pens, s.ClearPens = slices.Clone(s.Pens), slices.Clone(s.ClearPens)
		s.Pieces, s.ClearPieces = slices.Clone(s.Pieces), slices.Clone(s.ClearPieces)
		copies = append(copies, s)
	}
	return copies
}

// Restore goes on from a snapshot, with the zoo's animals. It refuses what Validate does. The rules
// may have been edited since: an animal that no longer fits its pen gets another home.
func Restore(rules *Rules, bestiary *fauna.Bestiary, s Snapshot, animals []fauna.Animal) (*Park, error) {
	l, err := s.open(func() {})
	if err != nil {
		return nil, err
	}
	l.seal(rules)
	p := &Park{
		rules: rules, bestiary: bestiary, seed: s.Seed, wear: new(grid.Map[uint8]),
		undo: cloneSteps(s.Undo), redo: cloneSteps(s.Redo),
	}
	for _, trail := range s.Trails {
		*p.wear.Of(trail.At) = uint8(trail.Wear)
	}
	for species, likes := range s.Found {
		p.learn(species, likeBits(likes))
	}
	for _, a := range animals {
		r := p.newResident(a.ID, a.Species)
		if i := slices.IndexFunc(s.Layout.Homes, func(h Home) bool { return h.Animal == a.ID }); i >= 0 {
			r.Home = s.Layout.Homes[i]
		}
		p.residents = append(p.residents, r)
	}
	p.layout = l.settle(p.residents, rules)
	return p, nil
}

// Validate finds what no play could have built, and names the field.
func (s Snapshot) Validate() error { return s.ValidatePaced(func() {}) }

// ValidatePaced is Validate with a pause before each step of the history, in which a browser can draw a frame.
func (s Snapshot) ValidatePaced(pause func()) error {
	_, err := s.open(pause)
	return err
}

func (s Snapshot) open(pause func()) (*layout, error) {
	if s.LastID < 0 || s.LastID > maxID {
		return nil, fmt.Errorf("last_id: %d is out of range", s.LastID)
	}
	if s.Given < 0 || s.Given > int(Plots) {
		return nil, fmt.Errorf("given_plots: %d is out of range", s.Given)
	}
	l := &layout{lastID: s.LastID, given: s.Given}
	if err := l.checkedFollow(s.Layout); err != nil {
		return nil, fmt.Errorf("layout.%w", err)
	}
	for i, home := range s.Layout.Homes {
		if home.Pen != 0 && l.deed(home.Pen) == nil {
			return nil, fmt.Errorf("layout.homes[%d].pen: there is no pen %d", i, home.Pen)
		}
	}
	for i, trail := range s.Trails {
		if !trail.At.Inside() || trail.Wear < 1 || trail.Wear > MaxWear {
			return nil, fmt.Errorf("trails[%d]: a wear of %d at %v is impossible", i, trail.Wear, trail.At)
		}
	}
	for _, species := range slices.Sorted(maps.Keys(s.Found)) {
		if likes := s.Found[species]; likes < 1 || likes >= 1<<MaxHearts {
			return nil, fmt.Errorf("found.%.40s: %d is out of range", species, likes)
		}
	}
	return l, errors.Join(l.checkHistory("undo", s.Undo, pause), l.checkHistory("redo", s.Redo, pause))
}

// checkHistory takes every step on a copy, so that none can lead to an impossible park later.
func (l *layout) checkHistory(field string, steps []Step, pause func()) error {
	if len(steps) > HistorySteps {
		return fmt.Errorf("%s: there are more than %d steps", field, HistorySteps)
	}
	l = l.unsealed()
	for i, step := range slices.Backward(steps) {
		pause()
		if err := l.checkedFollow(step); err != nil {
			return fmt.Errorf("%s[%d].%w", field, i, err)
		}
	}
	return nil
}
