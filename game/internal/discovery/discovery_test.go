package discovery_test

import (
	"testing"

	"zooroute/game/career"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/envtest"
	"zooroute/world"
)

func TestLiftingTheFogFindsASiteOnce(t *testing.T) {
	var verbs []career.Verb
	var found []world.SiteIndex
	m := discovery.Map{
		Env: envtest.New(t, "HC.?z???l"), Found: new(discovery.Found), Sectors: new(discovery.Sectors),
		OnFound: func(site world.Site) { found = append(found, site.Index) },
		Report: func(deed career.Deed) int64 {
			verbs = append(verbs, deed.Verb)
			return 0
		},
	}
	m.NoteExplored()
	envtest.Equal(t, "at first", *m.Found, discovery.Found{true, true, false, false})
	m.LookAround(world.Point{X: 2}, 2)
	m.LookAround(world.Point{X: 2}, 2)
	envtest.Equal(t, "found", found, []world.SiteIndex{2})
	envtest.Equal(t, "deeds", verbs, []career.Verb{career.MapCharted, career.SiteFound})
	envtest.Equal(t, "customers", m.Customers(), m.World.Sites()[1:3])
	envtest.Equal(t, "still hidden", m.InOpenRings(false), m.World.Sites()[3:])
	envtest.Equal(t, "rival zoos", m.Count(world.Zoo), 1)
	envtest.Equal(t, "faults", envtest.Fault(m.Env, m.Found.Validate)+envtest.Fault(m.Env, m.Sectors.Validate), "")
	envtest.Equal(t, "too few sites", envtest.Fault(m.Env, discovery.Found{true}.Validate), ".")
}
