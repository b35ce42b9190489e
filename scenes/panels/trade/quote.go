package trade

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// quoteHeight keeps what follows a quote in place while its route is being found.
const quoteHeight = 46

// quoteLine proposes a trip and sums it up, or says why it cannot be made.
func (g *Group) quoteLine(trip game.Trip) *ui.Node {
	g.Preview.propose(proposal{trip: trip})
	return ui.Watch(g.Preview.revision, func(int) *ui.Node { return g.previewed() })
}

func (g *Group) previewed() *ui.Node {
	q, ok := g.Preview.Quote()
	switch err := g.Preview.answer.err; {
	case err != nil:
		return kit.Remark("icons/warning", g.Commands.Why(err))
	case !ok:
		return kit.Remark("icons/compass", g.Text("quote.searching")).Height(quoteHeight).ID("quote.searching")
	}
	var tolls *ui.Node
	switch {
	case q.Tolls > 0:
		tolls = ui.Stat("icons/toll", g.Text("quote.tolls", lang.Count(int(q.Tolls))))
	case !g.Narrow: // a phone would give it a line of its own
		tolls = ui.Stat("icons/toll", g.Text("quote.no_toll"))
	}
	figures := ui.Wrap(
		ui.Stat("icons/clock", g.Duration(q.Time)),
		ui.Stat("icons/road", g.Text("quote.cells", lang.Count(len(q.Out.Path)-1))),
		tolls,
	)
	summary := ui.Column(figures.Gap(7).ID("quote"), ui.Caption(g.wearAndSlowness(q))).Gap(3).Grow()
	var flag *ui.Node
	if _, hidesTheMap := g.Showing().(Market); !hidesTheMap {
		flag = g.Lines.FlagButton("waypoint", 0)
	}
	lines := []*ui.Node{ui.Row(summary, flag).Gap(4), g.waypointLine(q)}
	if q.Foggy {
		lines = append(lines, ui.Caption(g.Text("quote.foggy")))
	}
	if q.Queued {
		lines = append(lines, ui.Caption(g.Text("quote.queued")).Tone(ui.Accent))
	}
	return ui.Column(lines...).Gap(3)
}

func (g *Group) wearAndSlowness(q game.Quote) string {
	wear, slow := g.Text("quote.wear", lang.Count(int(q.Wear))), 0
	for _, p := range q.Out.Path[1:] {
		if g.Land.Slow(p) {
			slow++
		}
	}
	if slow == 0 {
		return wear
	}
	return words.Joined(wear, g.Text("quote.slow", lang.Count(slow)))
}

// sendButton orders a trip that costs only its wear. It waits for the quote, which is all that
// tells the player what the trip is.
func (g *Group) sendButton(label string, trip game.Trip) *ui.Node {
	return ui.Watch(g.Preview.revision, func(int) *ui.Node {
		if g.Preview.answer.err != nil {
			return nil
		}
		send := g.CommandButton("send", label, trip, g.Closer(trip))
		return send.WithIcon("icons/truck").Disabled(g.Preview.Searching())
	})
}

// roomFor sells a pen for a species, if a command lacks only that.
func (g *Group) roomFor(c game.Command, species fauna.SpeciesID) *ui.Node {
	if g.Refuses(c, game.NoSpace) {
		return g.Zoo.Pen(species)
	}
	return nil
}
