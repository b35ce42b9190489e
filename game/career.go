package game

import (
	"fmt"

	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/progression"
	"zooroute/world"
)

// The game only reports what the player does. The tracks' rules turn that into experience.

// PlayerTrack is the track of the level bar and of unlocks. The data must define it.
const PlayerTrack = "player"

// player is the player's name in the album and the career.
const player = "player"

// Level is the player's level.
func (g *Game) Level() progression.Level {
	standing, _ := g.career.Standing(player, PlayerTrack, g.state.Clock.Time()) // checked on loading the data
	return standing.Level
}

func orderActivity(id OrderID) string { return fmt.Sprint("order:", id) }

func (g *Game) reportOrder(z *Zoo, id OrderID) {
	if z.IsPlayer() {
		g.report(progression.Activity{ID: orderActivity(id), Verb: "order.placed"})
	}
}

func (g *Game) reportDelivery(species fauna.Species, isNew bool) {
	facts := map[string]any{"rarity": int(species.Rarity), "habitat": string(species.Habitat)}
	g.report(progression.Activity{Verb: "animal.delivered", Context: facts})
	if isNew {
		g.report(progression.Activity{Verb: "species.collected", Context: facts})
	}
}

func (g *Game) reportSite(site world.Site) {
	g.report(progression.Activity{Verb: "site.found", Context: map[string]any{"type": site.Type.String()}})
}

func (g *Game) reportCharted(cells int) {
	if cells > 0 {
		g.report(progression.Activity{Verb: "map.charted", Quantity: int64(cells)})
	}
}

func (g *Game) reportPoints(points int64) {
	g.report(progression.Activity{Verb: "reward.points", Quantity: points})
}

func (g *Game) report(a progression.Activity) {
	if a.ID == "" {
		a.ID = fmt.Sprint("deed:", g.nextID())
	}
	a.Member, a.At = player, g.state.Clock.Time()
	events, _ := g.career.Record(a) // ids are fresh and the other fields are ours
	g.revision++
	for _, e := range events {
		switch e.Kind {
		case progression.LevelUp:
			g.emit(event.LevelReached{Track: e.Track, Level: e.To})
		case progression.MilestoneReached:
			g.emit(event.MilestoneReached{Track: e.Track, Milestone: e.Milestone})
		}
	}
}
