package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/work"
)

// buildsWorks sees to one work at a time: it sends a line to the one under way, or looks for the next.
func (p *player) buildsWorks() bool {
	const supplyPeriod, surveyPeriod = 20 * calendar.Second, 4 * calendar.Minute
	if p.Now()%supplyPeriod != 0 || !p.WorksOpen() {
		return false
	}
	if i := slices.IndexFunc(p.Works(), func(w work.Work) bool { return w.Stage() != work.Finished }); i >= 0 {
		return p.supplies(p.Works()[i])
	}
	asked := p.Goal().Place == goal.InWorks
	if p.Now()%surveyPeriod != 0 || p.style == Casual && !asked || p.coins() < p.Rules().Works.Bridge.Price {
		return false
	}
	const weighed = 3
	ideas := p.WorkIdeas(work.Kinds()...)
	return slices.ContainsFunc(ideas[:min(len(ideas), weighed)], func(idea work.Idea) bool {
		q, err := p.QuoteWork(game.WorkFor(idea))
		return err == nil && (asked || p.repays(q)) && p.try(game.WorkFor(idea))
	})
}

// repays reports whether a work's visitors soon pay for it, or it costs little and cuts a trip by a third.
func (p *player) repays(q work.Quote) bool {
	const days, third = 60, 33
	var visitors int64
	for _, saving := range q.Savings {
		visitors += saving.Visitors
	}
	cheap := len(q.Savings) > 0 && q.Savings[0].Percent() >= third && p.coins() >= 4*q.Work.Price
	return cheap || ledger.Coins(days*visitors)*p.Rules().Visitors.Ticket >= q.Work.Price
}

func (p *player) supplies(w work.Work) bool {
	if by, supplied := p.WorkSupply(w); by != 0 || supplied {
		return false
	}
	c, made := p.RoundFor(w.Good, w.Yard)
	if !made || p.try(c) {
		return made
	}
	// Every round is full, or one more line is too dear: the last line is turned.
	return p.try(game.RunLine{Line: line.ID(len(p.Lines())), Round: line.To(p.Makers(w.Good)[0].Gate, w.Yard)})
}
