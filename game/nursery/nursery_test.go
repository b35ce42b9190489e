package nursery

import (
	"testing"

	"zooroute/game/fauna"
	"zooroute/world"
)

func pair(female, male fauna.Coat) fauna.Pair {
	return fauna.Pair{Female: fauna.Animal{Coat: female}, Male: fauna.Animal{Coat: male}}
}

func TestOdds(t *testing.T) {
	rules := &Rules{BasePercent: 15, ParentPercent: 12, MaxMisses: 5}
	for parents, want := range map[fauna.Pair]Odds{
		pair(1, 1): {1, 2, 18, 5},
		pair(3, 1): {1, 2, 30, 5},
		pair(2, 2): {2, 3, 42, 5},
		pair(3, 3): {3, 3, 100, 5},
	} {
		if got := new(Nursery).Odds(rules, parents, 3); got != want {
			t.Errorf("coats %d and %d: got %+v, want %+v", parents.Female.Coat, parents.Male.Coat, got, want)
		}
	}
}

func TestShownOddsAreTrueAndBadLuckEnds(t *testing.T) {
	const births = 10_000
	rules, r := &Rules{BasePercent: 15, MaxMisses: 5}, world.NewRand(1, 0)
	var n Nursery
	var promised, better, run, longest int
	for range births {
		odds := n.Odds(rules, pair(1, 1), 0)
		promised, run = promised+odds.Percent, run+1
		if n.Draw(odds, &r) == fauna.RareCoat {
			better, run = better+100, 0
		}
		longest = max(longest, run)
	}
	if gap := max(promised-better, better-promised); longest != 5 || gap > births*2 {
		t.Errorf("%d misses in a row; %d better coats for %d promised", longest, better/100, promised/100)
	}
}

func TestSeveralLittersKeepTheirOddsAndThePromise(t *testing.T) {
	rules, r := &Rules{BasePercent: 5, MaxMisses: 5}, world.NewRand(1, 0)
	var n Nursery
	run, longest := 0, 0
	for id := range fauna.AnimalID(10_000) {
		parents := pair(1, 1)
		parents.Female.ID = id + 1
		odds := n.Odds(rules, parents, 0)
		for _, litter := range n.Litters {
			parents.Female.ID = litter.Mother
			if n.Odds(rules, parents, 0) != litter.Odds || odds.Percent == 100 && litter.Odds.Percent == 100 {
				t.Fatalf("with %+v under way, a new pair has %+v", n.Litters, odds)
			}
		}
		n.Litters = append(n.Litters, Litter{Mother: id + 1, Odds: odds})
		for len(n.Litters) > r.Intn(3) {
			if run++; n.Draw(n.Litters[0].Odds, &r) == fauna.RareCoat {
				run = 0
			}
			n.Litters, longest = n.Litters[1:], max(longest, run)
		}
	}
	if longest != rules.MaxMisses {
		t.Errorf("%d misses in a row", longest)
	}
}
