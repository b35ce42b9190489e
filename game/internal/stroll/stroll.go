// Package stroll walks a sample of visitors through a park, and sums up their day.
package stroll

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/park"
)

// sampleGroups is the size of the sample.
const sampleGroups = 24

// Park is what is visited.
type Park struct {
	View     park.View
	Bestiary *fauna.Bestiary
	Animals  []fauna.Animal
	Towns    []park.Town // that send the groups, in turn
	Shops    bool        // may be built, and so wished for

	hearts map[fauna.AnimalID]int
}

func (p *Park) percent(a fauna.Animal) int { return p.View.Rules().HeartPercent[p.hearts[a.ID]] }

// Survey walks the sample.
func Survey(p Park) *park.Survey {
	p.hearts = map[fauna.AnimalID]int{}
	for r := range p.View.Residents() {
		p.hearts[r.Animal] = r.Hearts
	}
	if len(p.Towns) == 0 {
		p.Towns = []park.Town{{Wish: park.WishGardens}}
	}
	g := newGrounds(&p)
	s := &park.Survey{Custom: map[park.PieceID]int{}, Views: g.views()}
	var pleasure fauna.Appeal
	var wants []park.Want
	for n := range sampleGroups {
		v := g.walk(n, p.Towns[n%len(p.Towns)])
		s.Walks, pleasure, wants = append(s.Walks, v.Walk), pleasure+v.pleasure(), append(wants, v.wants...)
		for c := range v.trodden.All() {
			s.Traffic[c.Y][c.X]++
		}
		for _, stop := range v.Stops {
			if stop.Act == park.Buy {
				s.Custom[stop.Piece]++
			}
		}
	}
	for y := range s.Traffic {
		for x, groups := range s.Traffic[y] {
			s.Traffic[y][x] = uint8(percent(int(groups)))
		}
	}
	for shop, groups := range s.Custom {
		s.Custom[shop] = percent(groups)
	}
	s.Rating, s.Wants = Rate(g.rules, pleasure/sampleGroups), commonest(wants)
	return s
}

func percent(groups int) int { return 100 * groups / sampleGroups }

// Rate turns what a group saw into stars.
func Rate(rules *park.Rules, pleasure fauna.Appeal) park.Rating {
	var below fauna.Appeal
	for stars, needed := range rules.Stars {
		if pleasure < needed {
			return park.Rating(stars)*park.Star + park.Rating(fauna.Appeal(park.Star)*(pleasure-below)/(needed-below))
		}
		below = needed
	}
	return park.MaxRating
}

// commonest keeps the three wants that most groups have, each at the place that most of them name.
func commonest(all []park.Want) (top []park.Want) {
	groups, votes := map[park.Thought]int{}, map[park.Want]int{}
	for _, w := range all {
		groups[w.Thought]++
		votes[w]++
	}
	slices.SortStableFunc(all, func(a, b park.Want) int {
		return cmp.Or(cmp.Compare(groups[b.Thought], groups[a.Thought]), cmp.Compare(votes[b], votes[a]))
	})
	for _, w := range all {
		if len(top) < 3 && !slices.ContainsFunc(top, func(t park.Want) bool { return t.Thought == w.Thought }) {
			w.Percent = percent(groups[w.Thought])
			top = append(top, w)
		}
	}
	return top
}
