package world_test

import (
	"errors"
	"math"
	"reflect"
	"testing"

	"zooroute/world"
)

func TestOneSearchServesManyEndsAndExaminesNoCellTwice(t *testing.T) {
	w, r := generate(t, 1, 64), world.NewRand(1, 0)
	liveIn(w, &r)
	shared, fresh, from := world.NewRouter(w), world.NewRouter(w), w.Sites()[0].Gate
	if err := shared.Begin(from, w.Sites()[1].Gate, world.Anywhere); err != nil {
		t.Fatal(err)
	}
	examined := 0
	for range 200 {
		to := at(r.Intn(66)-1, r.Intn(66)-1)
		_ = shared.Onward(to) // Result repeats its error
		spent, _ := shared.Advance(math.MaxInt)
		examined += spent
		got, gotErr := shared.Result()
		if want, err := fresh.Find(from, to, world.Anywhere); gotErr != err || !reflect.DeepEqual(got, want) {
			t.Fatalf("to %v: got %v, %v; want %v, %v", to, got, gotErr, want, err)
		}
	}
	if examined > 64*64 {
		t.Errorf("%d cells were examined", examined)
	}
}

func TestAQueryKeepsToItsRadiusAndMayIgnoreStorms(t *testing.T) {
	w := generate(t, 1, 64)
	router, from := world.NewRouter(w), w.Sites()[0].Gate
	find := func(q world.Query) (world.Route, error) {
		_ = router.BeginQuery(q) // Result repeats its error
		router.Advance(math.MaxInt)
		return router.Result()
	}
	slowed := false
	for _, site := range w.Sites()[1:] {
		w.SetClimate(0)
		fair, _ := find(world.Query{From: from, To: site.Gate})
		for step := range int64(40) {
			w.SetClimate(20 + step)
			stormy, _ := find(world.Query{From: from, To: site.Gate})
			slowed = slowed || stormy.Cost > fair.Cost
			got, _ := find(world.Query{From: from, To: site.Gate, FairWeather: true})
			if !reflect.DeepEqual(got, fair) {
				t.Fatalf("got %v, want %v", got, fair)
			}
		}
		if _, err := find(world.Query{From: from, To: site.Gate, Radius: 2}); !errors.Is(err, world.ErrNoRoute) {
			t.Errorf("within 2 cells: %v", err)
		}
	}
	if !slowed {
		t.Error("no storm lay on any route")
	}
}
