package audit_test

import (
	"testing"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/internal/envtest"
	"zooroute/world"
)

func TestTheFirstFaultIsKeptWithItsPath(t *testing.T) {
	f := audit.Begin(audit.Scope{})
	zoo := f.Key("state").Key("zoos").Index(2)
	audit.Between(zoo, "shops", 3, 0, 4)
	audit.Between(zoo, "enclosures", -3, 1, 12)
	audit.Among(zoo, "kind", "x", "a")
	envtest.Equal(t, "fault", f.Err().Error(), "state.zoos[2].enclosures: -3 is not between 1 and 12")
}

func TestThingsAreCheckedAgainstTheGame(t *testing.T) {
	e, zebra := envtest.New(t, "H.~C"), envtest.Adult(1, "zebra")
	for want, validate := range map[string]func(audit.Field){
		"":        func(f audit.Field) { f.Animal(zebra, fauna.OnShow) },
		"id":      func(f audit.Field) { f.ID(1); f.Animal(zebra, fauna.OnShow) },
		"place":   func(f audit.Field) { f.Animal(zebra, fauna.InNursery) },
		"species": func(f audit.Field) { f.Animal(envtest.Adult(1, "no such"), fauna.OnShow) },
		"since":   func(f audit.Field) { f.Span(1, 2) },
		"type":    func(f audit.Field) { f.Site("type", 1, world.Zoo) },
		"site":    func(f audit.Field) { f.Site("site", 2) },
		"sea":     func(f audit.Field) { f.Path("sea", []world.Point{{X: 1}, {X: 2}}) },
		"leap":    func(f audit.Field) { f.Path("leap", []world.Point{{X: 1}, {X: 3}}) },
	} {
		envtest.Equal(t, "fault", envtest.Fault(e, validate), want)
	}
}
