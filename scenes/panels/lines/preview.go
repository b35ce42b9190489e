package lines

import (
	"zooroute/game/line"
	"zooroute/scenes/panels/internal/pace"
	"zooroute/scenes/panels/kit"
	"zooroute/world"
)

// restUpdates keeps a finished search from starting again with every change of the game.
const restUpdates = 30

// preview is the quote of the open panel: a draft's, found a share at a time, or a running line's.
type preview struct {
	panel    kit.Panel
	round    line.Round // of a draft
	pacer    pace.Pacer[pace.Answer[line.Quote]]
	revision int // of the game, when the quote was begun

	quote   line.Quote
	err     error
	changes int
}

func (p *preview) update(g *Group) {
	p.pacer.Tick()
	p.follow(g)
}

// follow catches up with the open panel. Most rounds are short, and show in its first frame.
func (p *preview) follow(g *Group) {
	fresh := p.panel != g.Showing()
	if fresh {
		*p = preview{panel: g.Showing(), err: world.ErrUnfinished, changes: p.changes + 1, pacer: p.pacer}
		p.pacer.Drop()
	}
	stale := fresh || p.revision != g.Network.Revision()
	switch panel := p.panel.(type) {
	case Card:
		if stale {
			p.revision, p.err = g.Network.Revision(), nil
			p.quote, _ = g.Network.LineCard(panel.Line)
		}
	case Draft:
		if stale && p.pacer.Ready() {
			c := panel.Command()
			p.round, p.revision = c.Round, g.Network.Revision()
			p.pacer.Begin(pace.Of(g.Network.BeginLineQuote(c)))
		}
		if found, done := p.pacer.Advance(restUpdates); done {
			p.quote, p.err = found.Quote, found.Err
			p.changes++
		}
	}
}

// Focus is the line that the open panel is about, for the map to draw.
type Focus struct {
	Line     line.ID // 0 if there is none
	Round    line.Round
	Quote    line.Quote // empty until its ways are found
	Drafting bool
}

// Focus is cheap enough for every frame.
func (g *Group) Focus() (f Focus) {
	if g.preview.panel != g.Showing() {
		return f
	}
	switch panel := g.preview.panel.(type) {
	case Card:
		return Focus{panel.Line, g.Network.Line(panel.Line).Round, g.preview.quote, false}
	case Draft:
		return Focus{panel.line, g.preview.round, g.preview.quote, true}
	}
	return f
}
