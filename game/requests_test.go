package game_test

import (
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/internal/gametest"
)

func TestARequestPaysWithAPair(t *testing.T) {
	g := veteran(gametest.New(t, 1))
	wish := &g.State().Requests[1]
	wish.Coins, wish.Pair = 0, "otter"
	id := wish.ID
	refused(t, g, game.FillRequest{Request: id, Animal: g.Player().Animals[0].ID}, game.NotWanted)
	do(t, g, startingPair(g))
	finishLitters(t, g)
	fill := game.FillRequest{Request: id, Animal: g.Candidates(id)[0].ID}
	g.Rearrange(1)
	refused(t, g, fill, game.NoSpace)
	do(t, g, game.BuildEnclosure{}, fill)
	refused(t, g, game.SwapRequest{Request: id}, game.UnderWay)
	finishTrips(t, g)
	pairs := fauna.Pairs(g.Player().Animals)
	if len(pairs) != 2 || g.Held("otter") != 1 || len(g.Player().Animals) != 4 {
		t.Errorf("the zoo has %v", g.Player().Animals)
	}
	if len(g.Requests()) != 3 || g.Requests()[1].ID == id {
		t.Errorf("the requests are %v", g.Requests())
	}
}

func TestRequestsNeverExpireAndSwapDaily(t *testing.T) {
	g := gametest.New(t, 1)
	first := slices.Clone(g.Requests())
	if run(g, 2*g.Rules().Calendar.Season()); !slices.Equal(g.Requests(), first) {
		t.Error("a request changed by itself")
	}
	do(t, g, game.SwapRequest{Request: first[0].ID}, game.SwapRequest{Request: first[1].ID})
	again := game.SwapRequest{Request: g.Requests()[0].ID}
	refused(t, g, again, game.SwappedToday)
	run(g, g.Rules().Calendar.Day())
	do(t, g, again)
}
