package autoplay

import (
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/line"
	"zooroute/game/park"
	"zooroute/world"
)

// nextLine is a new line to the nearest town that has none, or else to the nearest of all.
func (p *player) nextLine() (c game.RunLine, price ledger.Coins, ok bool) {
	towns, price := p.townGates(), p.BusPrice(p.NextLine())
	if len(towns) == 0 {
		return c, 0, false
	}
	unserved := slices.IndexFunc(towns, func(gate world.Point) bool { return !p.onALine(gate) })
	return game.RunLine{Line: p.NextLine(), Round: line.To(towns[max(0, unserved)])}, price, unserved >= 0
}

func (p *player) townGates() []world.Point {
	return slices.DeleteFunc(p.LineStops(), func(stop world.Point) bool { return p.GoodsMadeAt(stop) == nil })
}

func (p *player) onALine(stop world.Point) bool {
	return slices.ContainsFunc(p.Lines(), func(l line.Line) bool { return l.Round.Index(stop) >= 0 })
}

// tendsLines looks over the lines now and then: first for the goods that animals wait for, then for visitors.
func (p *player) tendsLines() bool {
	const period = 40 * calendar.Second
	if p.Now()%period != 0 || p.style == Casual && !p.seeksLikes() || len(p.Lines()) == 0 {
		return false
	}
	wanted, short := p.wantedGoods()
	if slices.ContainsFunc(short, func(good park.Good) bool { return p.sendsFor(good, wanted) }) {
		return true
	}
	return p.style != Casual &&
		slices.ContainsFunc(p.Lines(), func(l line.Line) bool { return p.isSpare(l, wanted) && p.lengthens(l) })
}

// wantedGoods lists those of the favourite pieces that are still to be built, and those of them that fall short.
func (p *player) wantedGoods() (wanted, short []park.Good) {
	v := p.park()
	for r := range v.Residents() {
		for _, l := range v.Likings(r.Animal) {
			kind, known := v.Rules().Kind(l.Piece)
			if !p.seeksLikes() || !known || l.Met || kind.Level > p.Level().Number || !p.isCheap(kind.Price) {
				continue
			}
			for _, good := range park.Goods() {
				if kind.Goods[good] > 0 && !slices.Contains(wanted, good) {
					wanted = append(wanted, good)
				}
			}
			if s, lacks := p.Shortage(kind.ID); lacks && s.Coming == 0 && !slices.Contains(short, s.Good) {
				short = append(short, s.Good)
			}
		}
	}
	return wanted, short
}

// sendsFor takes the game's own proposal, or else turns a line whose goods nobody waits for.
func (p *player) sendsFor(good park.Good, wanted []park.Good) bool {
	c, made := p.RoundFor(good)
	if !made || p.try(c) {
		return made
	}
	i := slices.IndexFunc(p.Lines(), func(l line.Line) bool { return p.isSpare(l, wanted) })
	return i >= 0 && p.try(game.RunLine{Line: p.Lines()[i].ID, Round: line.To(p.Makers(good)[0].Gate)})
}

// isSpare reports whether a line calls only at towns, and brings no good that is wanted.
func (p *player) isSpare(l line.Line, wanted []park.Good) bool {
	return l.Running() && !slices.ContainsFunc(l.Round.Stops, func(stop line.Stop) bool {
		goods := p.GoodsMadeAt(stop.Cell)
		return goods == nil || slices.ContainsFunc(goods, func(g park.Good) bool { return slices.Contains(wanted, g) })
	})
}

// lengthens adds the town that brings most, if a longer round brings clearly more.
func (p *player) lengthens(l line.Line) bool {
	const tried, gainPercent = 4, 110
	worth := func(q line.Quote) int64 { return q.Visitors*int64(p.Rules().Visitors.Ticket) - int64(q.Tolls) }
	now, _ := p.LineCard(l.ID)
	var best game.RunLine
	most, towns := worth(now)*gainPercent/100, slices.DeleteFunc(p.townGates(), p.onALine)
	for _, gate := range towns[:min(len(towns), tried)] {
		c := game.RunLine{Line: l.ID, Round: l.Round.With(gate, p.Site(world.Home).Gate)}
		if q, err := p.QuoteLine(c); err == nil && worth(q) > most {
			best, most = c, worth(q)
		}
	}
	return best.Line != 0 && p.try(best)
}
