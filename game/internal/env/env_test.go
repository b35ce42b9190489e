package env_test

import (
	"testing"

	"zooroute/game/event"
	"zooroute/game/internal/envtest"
	"zooroute/world"
)

func TestOnlyThePlayerIsToldAndNewsIsDated(t *testing.T) {
	e := envtest.New(t, "H.Z")
	*e.Tick = 7
	e.Tell(1, event.ShopBuilt{})
	e.Tell(world.Home, event.TruckBought{})
	envtest.Equal(t, "last news", *e.LastNews, 0)
	e.Announce(event.MapExpanded{})
	envtest.Equal(t, "last news", *e.LastNews, 7)
	envtest.Equal(t, "events", envtest.Events(e), []event.Name{"TRUCK_BOUGHT", "MAP_EXPANDED"})
	envtest.Equal(t, "revision", e.Revision(), 2)
}
