package grounds

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/arrange"
	"zooroute/game/internal/stroll"
	"zooroute/game/park"
	"zooroute/world"
)

// Rival is the few figures from which a rival's park follows. There can be hundreds of rivals, so none
// has a layout until someone looks, and the rules never depend on it.
type Rival struct {
	Site    world.SiteIndex
	Pens    []fauna.Habitat
	Shops   int
	Animals []fauna.Animal
}

const (
	rivalsKept     = 48
	rivalStreams   = 1 << 41
	rivalExtraRoom = 2 // a rival's pen counts heads, not cells
)

type rivalMemory struct {
	pens        []fauna.Habitat
	shops       int
	empty, full *park.Park
	animals     []fauna.AnimalID
	survey      surveyMemory
}

func (g *Grounds) recall(r Rival) *rivalMemory {
	// The park stays the same while animals come and go, for as long as it needs the same pens.
	pens := slices.Sorted(slices.Values(r.Pens))
	m := g.rivals[r.Site]
	if m == nil || m.shops != r.Shops || !slices.Equal(m.pens, pens) {
		m = &rivalMemory{pens: pens, shops: r.Shops, empty: g.layOut(r, pens)}
		if len(g.rivals) == 0 || len(g.rivals) >= rivalsKept {
			g.rivals = map[world.SiteIndex]*rivalMemory{}
		}
		g.rivals[r.Site] = m
	}
	same := func(id fauna.AnimalID, a fauna.Animal) bool { return id == a.ID }
	if m.full == nil || !slices.EqualFunc(m.animals, r.Animals, same) {
		m.full, m.animals = m.empty.Clone(), nil
		m.full.Settle(r.Animals)
		for _, a := range r.Animals {
			m.animals = append(m.animals, a.ID)
		}
	}
	return m
}

func (g *Grounds) layOut(r Rival, pens []fauna.Habitat) *park.Park {
	stream := world.NewRand(g.World.Seed(), rivalStreams+uint64(r.Site))
	p := park.New(g.Rules, g.Bestiary, int64(stream.Uint64()>>1))
	z := arrange.Zoo{Room: g.penRoom() + rivalExtraRoom, Shops: r.Shops}
	// One pen of each habitat comes first, in an order of the rival's own, and the empty ones last.
	habitats := fauna.Habitats()
	first := stream.Intn(len(habitats))
	for left := slices.Clone(pens); len(left) > 0; {
		for _, habitat := range slices.Concat(habitats[first:], habitats[:first], []fauna.Habitat{""}) {
			if i := slices.Index(left, habitat); i >= 0 {
				z.Pens, left = append(z.Pens, arrange.Tenants{Habitat: habitat}), slices.Delete(left, i, i+1)
			}
		}
	}
	arrange.Whole(p, g.Bestiary, z)
	return p
}

// RivalView is a rival's park.
func (g *Grounds) RivalView(r Rival) park.View { return g.recall(r).full.View() }

// RivalRating takes it that a rival's visitors see all its animals.
func (g *Grounds) RivalRating(animals []fauna.Animal) park.Rating {
	return stroll.Rate(g.Rules, g.Bestiary.Appeal(animals))
}

// RivalSurvey is a day in a rival's park.
func (g *Grounds) RivalSurvey(r Rival, towns []park.Town) *park.Survey {
	m := g.recall(r)
	s := m.survey.of(stroll.Park{View: m.full.View(), Bestiary: g.Bestiary, Animals: r.Animals, Towns: towns})
	s.Rating = g.RivalRating(r.Animals)
	return s
}
