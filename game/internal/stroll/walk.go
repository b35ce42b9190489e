package stroll

import (
	"cmp"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/park"
)

const (
	maxSteps      = 500 // before a group heads home, however rested
	gardenPerStop = 14  // of the gardens passed
	restGap       = 8   // steps between two rests
	appetiteGap   = 60  // steps before a group buys the same ware again
)

// group is a visit under way.
type group struct {
	park.Walk
	*grounds
	number  int
	leaning [4]int // towards each side, where ways are equal
	taste   []int  // for each goal: the higher, the less

	legs, fresh int // effort left, and at the start
	done        []bool
	trodden     grid.Set
	seen        map[fauna.SpeciesID]fauna.Appeal // the finest show of each
	tried       []park.KindID
	joy         fauna.Appeal
	bought      map[park.Ware]int // at which step
	lastRest    int
	garden      int

	retraced, onLawn []park.Cell
	wants            []park.Want
}

// whim is a number from 0 to n-1 that depends on the group and a subject alone. Unlike a stream, it lets
// an edit change only the walks that it touches.
func (v *group) whim(subject, n int) int {
	d := grid.Digest(v.View.Seed())
	d.Add(v.number, subject)
	return int(uint64(d) % uint64(n))
}

func (g *grounds) walk(number int, town park.Town) *group {
	v := &group{grounds: g, number: number, done: make([]bool, len(g.sights)), bought: map[park.Ware]int{}}
	v.Town, v.People = town, 1+v.whim(-1, 4)
	v.fresh = pathEffort * g.rules.Legs * (80 + v.whim(-2, 41)) / 100
	v.legs, v.seen = v.fresh, make(map[fauna.SpeciesID]fauna.Appeal, len(g.goals))
	for side := range v.leaning {
		v.leaning[side] = v.whim(-3-side, 3)
	}
	for _, i := range g.goals {
		s := &g.sights[i]
		taste := 2 * (100 + v.whim(int(s.pen)+int(s.piece), 150))
		if met, _ := v.wishesMet(s); met > 0 {
			taste /= 2
		}
		v.taste = append(v.taste, taste)
	}
	v.Cells, v.Stops = g.cells[:0], g.stops[:0]
	v.step(wayOut().First().Add(park.Cell{X: number % 2}))
	for goal := v.choose(); goal >= 0; goal = v.choose() {
		for !v.done[goal] {
			v.descend(g.sights[goal].way, &g.effort)
		}
	}
	turned := v.here()

	// People would sooner go home by a way that they have not seen.
	effort := g.effort
	for c := range v.trodden.All() {
		*effort.Of(c) = max(effort.Get(c), retraceEffort)
	}
	for home := g.spread(&g.wayHome, &effort, wayOut(), grid.Index(turned)); home.Get(v.here()) > 0; {
		v.descend(home, &effort)
	}
	v.reflect(turned)
	g.cells, g.stops = v.Cells, v.Stops
	v.Cells, v.Stops = slices.Clone(v.Cells), slices.Clone(v.Stops)
	return v
}

func (v *group) here() park.Cell { return v.Cells[len(v.Cells)-1] }

// choose is the next sight: near, to the group's taste, and within what its legs have left, the way
// home counting half. It is -1 if there is none.
func (v *group) choose() int {
	best, least := -1, 0
	for n, i := range v.goals {
		s := &v.sights[i]
		away := int(s.way.Get(v.here()))
		if v.done[i] || len(v.Cells) > maxSteps || away+s.home/2 > v.legs {
			continue
		}
		reluctance := (away + 4*pathEffort) * v.taste[n]
		if best < 0 || reluctance < least {
			best, least = i, reluctance
		}
	}
	return best
}

// descend takes a step down a field: on to new ground if it can, and else straight on.
func (v *group) descend(f *field, effort *grid.Map[uint8]) {
	here := v.here()
	ahead := here.Add(here.Sub(v.Cells[max(0, len(v.Cells)-2)]))
	var next park.Cell
	most := -1
	for side, c := range here.Neighbours() {
		if effort.Get(c) == 0 || int(f.Get(c))+int(effort.Get(c)) != int(f.Get(here)) {
			continue
		}
		score := v.leaning[side]
		if c == ahead {
			score += 2
		}
		if !v.trodden.Has(c) {
			score += 5
		}
		if score > most {
			next, most = c, score
		}
	}
	v.step(next)
}

func (v *group) step(c park.Cell) {
	v.Cells, v.legs = append(v.Cells, c), v.legs-int(v.effort.Get(c))
	if v.effort.Get(c) == lawnEffort {
		v.onLawn = append(v.onLawn, c)
	}
	if !v.trodden.Has(c) {
		v.garden += int(v.gardens.Get(c))
	} else if c.Distance(park.Gate().Min) > park.PlotSide { // everyone crosses the forecourt twice
		v.retraced = append(v.retraced, c)
	}
	v.trodden.Add(c)
	for _, i := range v.from.Get(c) {
		if !v.done[i] {
			v.done[i] = v.enjoy(&v.sights[i])
		}
	}
	if v.garden >= gardenPerStop {
		v.admireGarden()
	}
}

// enjoy stops for a sight, if the group is in the mood.
func (v *group) enjoy(s *sight) bool {
	now := len(v.Cells)
	if s.act == park.Rest && (v.legs > v.fresh*3/4 || now-v.lastRest < restGap) {
		return false
	}
	thought := park.Thought{Piece: s.kind.ID}
	switch s.act {
	case park.Watch:
		thought = v.watch(s)
	case park.Buy:
		if last, ok := v.bought[s.kind.Sells]; ok && now-last < appetiteGap {
			return false
		}
		v.bought[s.kind.Sells], thought.Topic = now, park.Treat
		if s.kind.Sells == park.Food || s.kind.Sells == park.Drink {
			v.recover(v.rules.RestCells / 3)
		}
	case park.Rest:
		thought.Topic, v.lastRest = park.Rested, now
		v.recover(v.rules.RestCells / 3)
	default:
		if slices.Contains(v.tried, s.kind.ID) {
			return true
		}
		v.tried, v.joy, thought.Topic = append(v.tried, s.kind.ID), v.joy+s.joy, park.Fun
	}
	if s.kind.Has(park.TagRest) {
		v.recover(v.rules.RestCells - v.rules.RestCells/3)
	}
	stop := park.Stop{Step: now - 1, Act: s.act, Toward: s.at, Pen: s.pen, Piece: s.piece, Thought: thought}
	v.Stops = append(v.Stops, stop)
	return true
}

func (v *group) recover(cells int) { v.legs = min(v.legs+pathEffort*cells, v.fresh) }

func (v *group) watch(s *sight) park.Thought {
	for i := range s.shows {
		// A species that has been seen already counts as its duplicates do.
		show := &s.shows[i]
		before := v.seen[show.Species.ID]
		v.joy += max(show.Appeal-before, 0) + min(show.Appeal, before).Percent(v.Bestiary.DuplicatePercent)
		v.seen[show.Species.ID] = max(before, show.Appeal)
	}
	star := s.animals[v.whim(int(s.pen), len(s.animals))]
	if met, tip := v.wishesMet(s); met > 0 {
		v.Met, v.Tip = v.Met+met, v.Tip+tip
		return park.Thought{Topic: park.WishMet, Species: star.Species, Wish: v.Wish, Craze: v.Craze}
	}
	if v.hearts[star.ID] == park.MaxHearts {
		return park.Thought{Topic: park.Happy, Species: star.Species}
	}
	return park.Thought{Topic: park.Lovely, Species: star.Species}
}

// wishesMet counts the species of a pen that the group came for. It pays more for those with hearts.
func (v *group) wishesMet(s *sight) (met, tip int) {
	for i := range s.shows {
		if show := &s.shows[i]; v.wishesFor(show, s.animals) {
			one := slices.IndexFunc(s.animals, func(a fauna.Animal) bool { return a.Species == show.Species.ID })
			met, tip = met+1, tip+v.rules.WishPercent*v.percent(s.animals[one])
		}
	}
	return met, tip
}

func (v *group) wishesFor(show *fauna.Exhibit, pen []fauna.Animal) bool {
	switch v.Wish {
	case park.WishCraze:
		return v.Craze.Covers(show.Species)
	case park.WishHerds:
		return show.Animals >= v.rules.HerdAnimals
	}
	for i := range pen {
		a := &pen[i]
		baby, rare := a.Age == fauna.Baby, a.Coat > fauna.CommonCoat
		if (v.Wish == park.WishBabies && baby || v.Wish == park.WishCoats && rare) && a.Species == show.Species.ID {
			return true
		}
	}
	return false
}

func (v *group) admireGarden() {
	stop := park.Stop{Step: len(v.Cells) - 1, Act: park.Admire, Toward: v.here()}
	stop.Thought = park.Thought{Topic: park.Pretty}
	for c := range grid.Box(v.here(), 1, 1).Grown(1).Cells() {
		if v.pretty.Has(c) {
			stop.Toward = c
		}
	}
	if v.Wish == park.WishGardens {
		v.Met, v.Tip = v.Met+1, v.Tip+100*v.rules.WishPercent
		stop.Thought = park.Thought{Topic: park.WishMet, Wish: v.Wish}
	}
	v.Stops, v.joy, v.garden = append(v.Stops, stop), v.joy+gardenJoy, 0
}

// reflect notes what the group missed, the gravest first, and what it says on leaving.
func (v *group) reflect(turned park.Cell) {
	const longWalk, fewSteps = 40, 3
	miss := func(topic park.Topic, at park.Cell) {
		v.wants = append(v.wants, park.Want{Thought: park.Thought{Topic: topic}, At: at})
	}
	if len(v.hidden) > 0 {
		v.wants = append(v.wants, v.hidden[0])
	} else if len(v.seen) == 0 {
		miss(park.WantsAnimals, park.Gate().Min)
	}
	if slices.ContainsFunc(v.goals, func(i int) bool { return !v.done[i] }) {
		miss(park.WantsBench, turned)
	}
	if len(v.onLawn) >= fewSteps {
		miss(park.WantsPath, v.onLawn[len(v.onLawn)/2])
	}
	if 4*len(v.retraced) > len(v.Cells) {
		miss(park.WantsLoop, turned)
	}
	if len(v.bought) == 0 && len(v.Cells) > longWalk && v.Shops {
		miss(park.WantsShop, v.Cells[len(v.Cells)/4])
	}
	if v.Met == 0 {
		wish := park.Thought{Topic: park.WantsWish, Wish: v.Wish}
		if v.Wish == park.WishCraze {
			wish.Craze = v.Craze
		}
		v.wants = append(v.wants, park.Want{Thought: wish, At: turned})
	}
	if len(v.wants) > 0 {
		v.Thought = v.wants[0].Thought
	}
	v.Thought.Topic = cmp.Or(v.Thought.Topic, park.GreatDay)
}

// pleasure is what the group saw. A step on old ground or across a lawn is half wasted.
func (v *group) pleasure() fauna.Appeal {
	wasted := min(len(v.retraced)+len(v.onLawn), len(v.Cells))
	return v.joy.Percent(100 - 50*wasted/len(v.Cells))
}
