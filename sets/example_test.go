package sets_test

import (
	"fmt"
	"log"
	"time"

	"zooroute/sets"
)

func Example() {
	registry := sets.NewRegistry()
	_, err := registry.Define(sets.Definition{
		Code: "bears", Version: 1, Members: []string{"panda", "grizzly"},
		Rewards: []sets.Reward{{Kind: "coins", Reference: "wallet", Quantity: 40}},
	})
	if err != nil {
		log.Fatal(err)
	}
	now := time.Date(2026, 1, 5, 12, 0, 0, 0, time.UTC)
	for range 2 {
		_, events, err := registry.Record("bears", "keeper:7", sets.HoldingsOf("panda", "grizzly"), now)
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range events {
			fmt.Println(event.Kind, event.Rewards)
		}
	}
	// Output: set_completed [{coins wallet 40}]
}

func ExampleDefinition_Evaluate() {
	cats := sets.Definition{
		Code: "big-cats", Version: 1, Members: []string{"lion", "tiger", "puma"},
		Tiers: []sets.Tier{{Code: "pair", Required: 2}, {Code: "bred", Level: 2}},
	}
	e := cats.Evaluate(sets.Holdings{"puma": 1, "lion": 2})
	fmt.Println(e.Owned, e.Missing, e.Percent, e.Reached[0].Code, e.Next.Code)
	// Output: [lion puma] [tiger] 66 pair bred
}

func ExampleParseDefinition() {
	_, err := sets.ParseDefinition([]byte(`{"code": "bears", "version": 1,
		"members": ["panda", "grizzly"], "tiers": [{"code": "trio", "required": 3}]}`))
	fmt.Println(err)
	// Output: sets: invalid: tiers[0].required: found 3, want an integer from 1 to 2
}
