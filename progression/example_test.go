package progression_test

import (
	"fmt"
	"log"
	"strings"
	"time"

	"zooroute/progression"
)

func Example() {
	tracks, err := progression.ParseTracks([]byte(`{"animal": {
		"curve": {"type": "linear", "step": 80}, "subject": "object",
		"rules": {"training": {"verbs": ["trick.*"], "experience": 1}}}}`), "UTC")
	if err != nil {
		log.Fatal(err)
	}
	p := progression.New(tracks)
	now := time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)
	jump := progression.Activity{ID: "a1", Member: "ada", Verb: "trick.jump", Object: "leo", Quantity: 200, At: now}
	events, err := p.Record(jump)
	if err != nil {
		log.Fatal(err)
	}
	for _, event := range events {
		fmt.Println(event.Kind, event.Subject, event.From, event.To)
	}
	for _, standing := range p.Standings("leo", now) {
		fmt.Println(standing.Track, standing.Level.Number, standing.Level.Percent())
	}
	// Output:
	// level_up leo 1 3
	// animal 3 50
}

func ExampleProgression_Sweep() {
	streaks, err := progression.ParseStreaks([]byte(`{"daily": {"verbs": ["visit"]}}`))
	if err != nil {
		log.Fatal(err)
	}
	p := progression.New(nil, progression.WithStreaks(streaks))
	monday := time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)
	for i, id := range []string{"mon", "tue"} {
		visit := progression.Activity{ID: id, Member: "ada", Verb: "visit", At: monday.AddDate(0, 0, i)}
		if _, err := p.Record(visit); err != nil {
			log.Fatal(err)
		}
	}
	for _, event := range p.Sweep(monday.AddDate(0, 0, 3)) {
		fmt.Println(event.Kind, event.Length, event.LastActive)
	}
	// Output: streak_broken 2 2026-01-06
}

func ExampleParseCurve() {
	_, err := progression.ParseCurve([]byte(`{"type": "linear", "setp": 80}`))
	fmt.Println(strings.Replace(err.Error(), ", ", ",\n", 1))
	// Output:
	// progression: invalid config: setp: found the unknown key "setp",
	// want one of type, levels, step, base, factor, thresholds (nearest: "step")
}
