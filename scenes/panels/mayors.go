package panels

import (
	"zooroute/game"
	"zooroute/game/work"
	"zooroute/scenes/panels/works"
	"zooroute/world"
)

// proposeWork opens the works' tool on the place that a mayor suggests.
func (p *Panels) proposeWork(span world.Span) {
	p.Stage.FlyTo(span.From)
	p.Open(works.Tool{Work: game.BeginWork{Kind: span.Kind, Cell: work.Middle(span)}})
}
