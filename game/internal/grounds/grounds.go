// Package grounds joins the player's park to the rest of the game: the herd, the wallet, the career
// and the towns. It also lays out the parks of rivals, when someone looks.
package grounds

import (
	"fmt"
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/arrange"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/world"
)

// Grounds run the player's park.
type Grounds struct {
	*env.Env
	Rules  *park.Rules
	Places *int // the animals that an arranged pen is made for
	Record *Record

	Herd   func() []fauna.Animal
	Terms  func() park.Terms
	Towns  func() []park.Town
	Report func(career.Deed) int64
	Tally  func(career.Verb) int64

	park     *park.Park
	survey   surveyMemory
	arranged arrangedMemory
	rivals   map[world.SiteIndex]*rivalMemory
}

// cellsPerPlace is the room of an arranged pen for each of its places: that of a fairly large animal.
const cellsPerPlace = 4

func (g *Grounds) penRoom() int { return max(cellsPerPlace**g.Places, arrange.SnugRoom) }

// View is the park as it is.
func (g *Grounds) View() park.View { return g.park.View() }

// Vacancy is the room that is left for a species, once some expected animals have theirs.
func (g *Grounds) Vacancy(species fauna.SpeciesID, expected []fauna.SpeciesID) park.Vacancy {
	return g.park.Vacancy(species, expected)
}

// Disturbs lists those who would lose a heart to a newcomer.
func (g *Grounds) Disturbs(species fauna.SpeciesID) []fauna.AnimalID { return g.park.Disturbs(species) }

// Found arranges a park for nothing: a new zoo's, or one that had none. Its first hearts are no news.
func (g *Grounds) Found(z arrange.Zoo) {
	if g.park == nil {
		g.park = park.New(g.Rules, g.Bestiary, g.World.Seed())
	} else {
		g.park = g.park.Afresh()
	}
	z.Room = g.penRoom()
	arrange.Whole(g.park, g.Bestiary, z)
	g.park.Settle(g.Herd())
	g.park.Discover()
	g.Record.Pens, g.Record.Shops, g.Record.Prizes = len(z.Pens), z.Shops, len(z.Prizes)
}

// Grow arranges pens and shops for nothing, until there are some number of each.
func (g *Grounds) Grow(pens, shops int) {
	v := g.View()
	z := arrange.Zoo{Room: g.penRoom(), Shops: max(0, shops-v.Shops())}
	z.Pens = make([]arrange.Tenants, max(0, pens-len(v.Pens())))
	if len(z.Pens)+z.Shops > 0 {
		arrange.More(g.park, g.Bestiary, z)
	}
}

// Retire keeps the park and its animals to be visited, before a fresh start.
func (g *Grounds) Retire() {
	former := g.park.Clone()
	former.Forget()
	g.Record.Former = &Former{Park: former.Snapshot(), Animals: slices.Clone(g.Herd())}
}

// Former is the park from before the last fresh start.
func (g *Grounds) Former() (park.View, []fauna.Animal, bool) {
	f := g.Record.Former
	if f == nil {
		return park.View{}, nil, false
	}
	p, _ := park.Restore(g.Rules, g.Bestiary, f.Park, f.Animals) // it was audited with the rest
	return p.View(), slices.Clone(f.Animals), true
}

// Snapshot copies the park.
func (g *Grounds) Snapshot() *park.Snapshot { return new(g.park.Snapshot()) }

// Restore goes on from a snapshot.
func (g *Grounds) Restore(s park.Snapshot) (err error) {
	if g.park, err = park.Restore(g.Rules, g.Bestiary, s, g.Herd()); err != nil {
		return fmt.Errorf("park.%w", err)
	}
	return nil
}

// Settle houses the animals that have come, forgets those that have gone, and reports whether there were any.
func (g *Grounds) Settle() bool {
	if !g.park.Settle(g.Herd()) {
		return false
	}
	g.tellLikes()
	return true
}

func (g *Grounds) tellLikes() (found bool) {
	for _, news := range g.park.Discover() {
		herd := g.Herd()
		a := herd[slices.IndexFunc(herd, func(a fauna.Animal) bool { return a.ID == news.Animal })]
		g.Emit(event.LikeMet{Animal: a, Like: news.Like, Hearts: g.Hearts(a.ID)})
		g.Report(career.Deed{Verb: career.LikeMet, Facts: career.Facts{"species": string(a.Species)}})
		found = true
	}
	return found
}

// Hearts counts an animal's.
func (g *Grounds) Hearts(id fauna.AnimalID) int {
	r, _ := g.park.View().Resident(id)
	return r.Hearts
}

// AllHearts adds up those of every animal.
func (g *Grounds) AllHearts() (hearts int) {
	for r := range g.View().Residents() {
		hearts += r.Hearts
	}
	return hearts
}

// Plan tries edits on the player's terms.
func (g *Grounds) Plan(edits ...park.Edit) park.Plan { return g.park.Plan(g.Terms(), edits...) }

// Commit carries out a plan that the wallet can pay for.
func (g *Grounds) Commit(plan park.Plan, wallet *ledger.Ledger) {
	g.park.Commit(plan)
	wallet.Pay(g.Now(), ledger.Building, max(plan.Price, 0))
	wallet.Earn(g.Now(), ledger.Refunds, max(-plan.Price, 0))
	if pen, ok := plan.After.Pen(plan.Pen); ok {
		g.Emit(event.PenBuilt{Pen: pen.ID, Habitat: pen.Habitat, Cells: pen.Cells})
	}
	g.tellPieces(plan)
	// Only a park that is larger than ever counts, so that nothing is gained by building twice.
	for ; g.Record.Pens < len(plan.After.Pens()); g.Record.Pens++ {
		g.Report(career.Deed{Verb: career.EnclosureBuilt})
	}
	for ; g.Record.Shops < plan.After.Shops(); g.Record.Shops++ {
		g.Report(career.Deed{Verb: career.ShopBuilt})
	}
	g.tellLikes()
	if slices.ContainsFunc(plan.Hearts, func(h park.HeartChange) bool { return h.To > h.From }) {
		g.Learn(career.HeartWon)
	}
}

func (g *Grounds) tellPieces(plan park.Plan) {
	for _, p := range plan.Pieces {
		g.Emit(event.PiecePlaced{Piece: p.ID, Kind: p.Kind, At: p.At})
	}
}

// Learn reports one of the park's lessons, once in a career.
func (g *Grounds) Learn(lesson career.Verb) {
	if g.Tally(lesson) == 0 {
		g.Report(career.Deed{Verb: lesson})
	}
}

// SetUpPrizes places each newly won prize, if there is room, so that it is seen.
func (g *Grounds) SetUpPrizes() {
	terms := g.Terms()
	for ; g.Record.Prizes < len(terms.Prizes); g.Record.Prizes++ {
		kind, _ := g.Rules.Kind(terms.Prizes[g.Record.Prizes])
		site := arrange.Survey(g.View(), terms.Level)
		if kind.Class != park.Prize || !site.Piece(kind, nil, false) {
			continue
		}
		terms.Free = true // its path too
		if plan := g.park.Plan(terms, site.Edits...); plan.Err == nil {
			g.park.Commit(plan)
			g.tellPieces(plan)
			g.tellLikes()
		}
	}
}
