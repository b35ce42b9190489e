package park

import (
	"slices"

	"zooroute/game/fauna"
)

// Home is where an animal lives. It keeps its home while it is at reception or in the nursery.
type Home struct {
	Animal fauna.AnimalID `json:"animal"`
	Pen    PenID          `json:"pen,omitempty"`  // 0 is the barn
	Kept   bool           `json:"kept,omitempty"` // put in the barn on purpose, and not waiting for a pen
}

// Resident is an animal of the park.
type Resident struct {
	Home
	Species fauna.SpeciesID
	Hearts  int
}

type resident struct {
	Resident
	habitat fauna.Habitat
	needs   Needs
	met     likeBits
	// homeless is set, until the next settling, on one that has just come or lost its pen.
	homeless bool
}

func (p *Park) newResident(id fauna.AnimalID, species fauna.SpeciesID) resident {
	s, _ := p.bestiary.Find(species)
	return resident{
		Resident: Resident{Home: Home{Animal: id}, Species: species},
		habitat:  s.Habitat,
		needs:    p.rules.Likes.Of(s),
	}
}

// tenancy is how far a pen is taken.
type tenancy struct {
	habitat fauna.Habitat // empty if any may move in
	free    int
}

func (t tenancy) admits(r *resident) bool {
	return (t.habitat == "" || t.habitat == r.habitat) && t.free >= r.needs.Size
}

// housing shares out the pens of a sealed layout.
type housing struct {
	layout *layout
	pens   []tenancy
}

// house gives each resident the pen that it has, in order. Those that it no longer fits go to the barn.
func (l *layout) house(residents []resident) housing {
	h := housing{l, make([]tenancy, len(l.pens))}
	for i := range l.pens {
		if h.pens[i].free = l.pens[i].Room; l.pens[i].Chosen {
			h.pens[i].habitat = l.pens[i].Habitat
		}
	}
	for i := range residents {
		r := &residents[i]
		if n, ok := l.findDeed(r.Pen); ok && h.pens[n].admits(r) {
			h.admit(r, n)
		} else {
			r.Pen, r.homeless = 0, r.homeless || r.Pen != 0
		}
	}
	return h
}

func (h housing) admit(r *resident, pen int) {
	r.Pen, r.Kept = h.layout.pens[pen].ID, false
	h.pens[pen] = tenancy{r.habitat, h.pens[pen].free - r.needs.Size}
}

// choices are the pens that an animal may take. One that is open to any habitat is spared while another will do.
func (h housing) choices(r *resident) []int {
	var own, open []int
	for i, t := range h.pens {
		if t.admits(r) && t.habitat == "" {
			open = append(open, i)
		} else if t.admits(r) {
			own = append(own, i)
		}
	}
	if len(own) > 0 {
		return own
	}
	return open
}

// offers are the pens for an animal that waits for one. Coming from the barn, it leaves a quarter of a
// pen free for pieces, unless it has neither another pen nor a stall.
func (h housing) offers(r *resident, residents []resident) []int {
	if r.Pen != 0 || r.Kept {
		return nil
	}
	choices := h.choices(r)
	roomy := slices.DeleteFunc(slices.Clone(choices), func(i int) bool {
		free, room := h.pens[i].free, h.layout.pens[i].Room
		return free < room && 4*(free-r.needs.Size) < room
	})
	if r.homeless || len(roomy) == 0 && inBarn(residents) > h.layout.stalls {
		return choices
	}
	return roomy
}

// settle gives a pen to everyone who waits for one and can have one, and judges the likes. It returns
// the layout in which pens have the habitat of their tenants.
func (l *layout) settle(residents []resident, rules *Rules) *layout {
	h := l.house(residents)
	for moved := true; moved; { // one move can open another, and settling again must change nothing
		moved = false
		for i := range residents {
			r := &residents[i]
			if choices := h.offers(r, residents); len(choices) > 0 {
				h.admit(r, h.best(residents, r, choices, rules))
				moved = true
			}
			r.homeless = false
		}
	}
	l.judgeAll(residents, rules)

	settled := l
	for i, t := range h.pens {
		if t.habitat != "" && t.habitat != l.deeds[i].Habitat {
			if settled == l {
				settled = l.unsealed()
			}
			settled.deeds[i].Habitat = t.habitat
		}
	}
	if settled != l {
		settled.seal(rules)
	}
	return settled
}

// best is the pen on show that gives everyone the most hearts, and then the one with the newcomer's own kind.
func (h housing) best(residents []resident, newcomer *resident, choices []int, rules *Rules) (best int) {
	if len(choices) == 1 {
		return choices[0]
	}
	most := -1
	for _, i := range choices {
		pen := &h.layout.pens[i]
		newcomer.Pen = pen.ID
		h.layout.judgeAll(residents, rules)
		score, kin := min(pen.Frontage, 1)<<20, 0
		for n := range residents {
			r := &residents[n]
			if score += 2 * r.Hearts; r != newcomer && r.Pen == pen.ID && r.Species == newcomer.Species {
				kin = 1
			}
		}
		if score+kin > most {
			best, most = i, score+kin
		}
	}
	return best
}

// Discovery is a like that has been met for the first time.
type Discovery struct {
	Animal fauna.AnimalID
	Like   Like
}

// Settle makes these the park's animals. Each newcomer gets the pen that suits it best, or else waits in
// the barn, however full. It reports whether anyone has come or gone, and costs little if not.
func (p *Park) Settle(animals []fauna.Animal) bool {
	if p.houses(animals) {
		return false
	}
	residents := make([]resident, len(animals))
	for i, a := range animals {
		if known := find(p.residents, a.ID); known != nil {
			residents[i] = *known
		} else {
			residents[i] = p.newResident(a.ID, a.Species)
			residents[i].homeless = true
		}
	}
	p.layout, p.residents = p.layout.settle(residents, p.rules), residents
	return true
}

func (p *Park) houses(animals []fauna.Animal) bool {
	if len(animals) != len(p.residents) {
		return false
	}
	for i := range animals {
		if animals[i].ID != p.residents[i].Animal {
			return false
		}
	}
	return true
}

// Discover returns the likes that are met and were never met before, and remembers them.
func (p *Park) Discover() (news []Discovery) {
	for i := range p.residents {
		r := &p.residents[i]
		if r.met == 0 || r.met&^p.found[r.Species] == 0 {
			continue
		}
		for n, like := range r.needs.Likes {
			if r.met.has(n) && !p.found[r.Species].has(n) {
				news = append(news, Discovery{r.Animal, like})
			}
		}
		p.learn(r.Species, r.met)
	}
	return news
}

func find(residents []resident, id fauna.AnimalID) *resident {
	for i := range residents {
		if residents[i].Animal == id {
			return &residents[i]
		}
	}
	return nil
}

// Vacancy is the room that is left.
type Vacancy struct {
	Places int // in pens, for the species asked about
	Stalls int // in the barn, for any
	// Expected has the pen that each expected animal would get, or 0.
	Expected []PenID
}

// Total is the places and the stalls.
func (v Vacancy) Total() int { return v.Places + v.Stalls }

// Vacancy is what would be left for a species once some expected animals have their places.
func (p *Park) Vacancy(species fauna.SpeciesID, expected []fauna.SpeciesID) Vacancy {
	residents := slices.Clone(p.residents)
	h := p.layout.house(residents)
	var v Vacancy
	for _, s := range expected {
		r := p.newResident(0, s)
		if choices := h.choices(&r); len(choices) > 0 {
			h.admit(&r, choices[0])
		}
		residents, v.Expected = append(residents, r), append(v.Expected, r.Pen)
	}
	v.Stalls = max(0, p.layout.stalls-inBarn(residents))
	asked := p.newResident(0, species)
	for _, t := range h.pens {
		if t.admits(&asked) {
			v.Places += t.free / asked.needs.Size
		}
	}
	return v
}

// Disturbs lists those who would lose a heart if an animal of a species arrived now.
func (p *Park) Disturbs(species fauna.SpeciesID) (animals []fauna.AnimalID) {
	newcomer := p.newResident(0, species)
	newcomer.homeless = true
	after := append(slices.Clone(p.residents), newcomer)
	p.layout.settle(after, p.rules)
	for i, was := range p.residents {
		if after[i].Hearts < was.Hearts {
			animals = append(animals, was.Animal)
		}
	}
	return animals
}

func inBarn(residents []resident) (animals int) {
	for i := range residents {
		if residents[i].Pen == 0 {
			animals++
		}
	}
	return animals
}
