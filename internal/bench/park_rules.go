//go:build linux

package main

import (
	"time"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/internal/gametest"
)

func benchParkRules() error {
	const rounds, round, frame = 60, 10 * calendar.Second, time.Second / 60
	rules, err := content.Load(assets.Data())
	if err != nil {
		return err
	}
	g, err := gametest.NewFullPark(rules, 1)
	if err != nil {
		return err
	}
	z := g.Player()
	z.Ledger.Earn(g.Now(), ledger.Capital, 1_000_000)
	pens := g.Park(z).Pens()
	var simulated, previews, edits samples
	for i := range rounds {
		// Each round erases the path at a pen's gate or puts it back, so the visitors must walk again.
		gate := pens[i/2%len(pens)].Gate
		edit := game.Build{Edit: park.Paint{Cells: []park.Cell{gate.Cell.Neighbours()[gate.Facing]}}}
		if i%2 == 1 {
			edit.Edit = park.Undo{}
		}
		start := time.Now()
		g.Preview(edit)
		previewed := time.Now()
		if err := g.Do(edit); err != nil {
			return err
		}
		g.Survey(z)
		edited := time.Now()
		for range round {
			g.Step()
			g.DrainEvents(func(event.Stamped) {})
		}
		previews, edits = append(previews, previewed.Sub(start)), append(edits, edited.Sub(previewed))
		simulated = append(simulated, time.Since(previewed))
	}
	report("A full park, edited every ten seconds / real time", simulated.mean(), round.Duration(), 1./300)
	report("The preview of an edit there / a frame", previews.median(), frame, 1)
	report("The edit, with the visitors' new walks / a frame", edits.median(), frame, 1)
	return nil
}
