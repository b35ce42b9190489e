// Package works builds bridges, tunnels and ferries, and tells what one would save.
package works

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/world"
)

// Builders raise each work by an hour for every hour that its good comes in.
type Builders struct {
	*env.Env
	Rules *work.Rules
	List  *List

	CellCost func(world.Crossing) world.Cost
	Supplied func(work.Work) bool
	Refund   func(zoo world.SiteIndex, price ledger.Coins)
	OnOpen   func(zoo world.SiteIndex)
}

// Of lists a zoo's works, the oldest first.
func (b *Builders) Of(zoo world.SiteIndex) List {
	return slices.DeleteFunc(b.List.Clone(), func(w work.Work) bool { return w.Zoo != zoo })
}

// underWay yields the works that are not finished.
func (b *Builders) underWay(yield func(work.Work) bool) {
	for _, w := range *b.List {
		if w.Stage() != work.Finished && !yield(w) {
			return
		}
	}
}

// Yards lists the cells where a zoo's works want a good.
func (b *Builders) Yards(zoo world.SiteIndex) (yards []world.Point) {
	for w := range b.underWay {
		if w.Zoo == zoo {
			yards = append(yards, w.Yard)
		}
	}
	return yards
}

// Find looks up a work that is under way.
func (b *Builders) Find(id work.ID) (work.Work, bool) {
	for w := range b.underWay {
		if w.ID == id {
			return w, true
		}
	}
	return work.Work{}, false
}

// SpanAt is the span that could be built through a cell, or from it. Its errors are those of world.SpanAt.
func (b *Builders) SpanAt(kind world.Crossing, p world.Point, access world.Access) (world.Span, error) {
	span, err := b.World.SpanAt(kind, p, access)
	if err != nil {
		return span, err
	}
	if b.List.touches(span) || slices.ContainsFunc(slices.Collect(work.Ground(span).Cells()), b.occupied) {
		return span, world.ErrTaken
	}
	return span, nil
}

func (b *Builders) occupied(p world.Point) bool {
	_, site := b.World.SiteAt(p)
	_, landmark := b.World.LandmarkAt(p)
	marked := b.World.ZoneAt(p) != world.NoZone || b.World.CounterAt(p) != world.NoCounter
	return site || landmark || marked || b.World.Falls(p)
}

// Draft is a work with its price and its hours, but no yard yet.
func (b *Builders) Draft(zoo world.SiteIndex, span world.Span, good park.Good) work.Work {
	terms, _ := b.Rules.Terms(span.Kind)
	price := terms.Price + terms.CellPrice*ledger.Coins(span.Length())
	return work.Work{
		Zoo: zoo, Span: span, Good: good,
		Price: price.Percent(100 + b.Rules.RisePercent*len(b.Of(zoo))),
		Hours: terms.Hours + terms.CellHours*span.Length(),
	}
}

// Begin stakes out a work that has been paid for.
func (b *Builders) Begin(w work.Work) {
	w.ID = work.ID(b.NextID())
	*b.List = append(*b.List, w)
	b.Tell(w.Zoo, event.WorkBegan{Cell: event.Cell(w.Yard), Kind: w.Span.Kind, Coins: w.Price})
}

// CallOff removes a work that is under way, and gives its price back.
func (b *Builders) CallOff(w work.Work) {
	*b.List = slices.DeleteFunc(*b.List, func(other work.Work) bool { return other.ID == w.ID })
	b.Refund(w.Zoo, w.Price)
	b.Tell(w.Zoo, event.WorkCalledOff{Cell: event.Cell(w.Yard), Kind: w.Span.Kind, Refund: w.Price})
}

// Forfeit ends the refunds, so that no coin passes through a fresh start. The works go on.
func (b *Builders) Forfeit() {
	for i := range *b.List {
		(*b.List)[i].Price = 0
	}
}

// WorkAnHour raises every work that is supplied.
func (b *Builders) WorkAnHour() {
	for _, w := range slices.Collect(b.underWay) {
		if b.Supplied(w) {
			b.raise(w)
		}
	}
}

func (b *Builders) raise(w work.Work) {
	i, before := slices.Index(*b.List, w), w.Stage()
	w.Worked++
	(*b.List)[i] = w
	switch stage := w.Stage(); {
	case stage == before:
		b.ReviseFor(w.Zoo)
	case stage != work.Finished:
		b.Tell(w.Zoo, event.WorkRose{Cell: event.Cell(w.Yard), Kind: w.Span.Kind, Stage: stage})
	case b.World.Open(w.Span) != nil: // only an edited save gets here
		b.CallOff(w)
	default:
		b.AnnounceFor(w.Zoo, event.WorkFinished{Cell: event.Cell(work.Middle(w.Span)), Kind: w.Span.Kind})
		b.OnOpen(w.Zoo)
	}
}
