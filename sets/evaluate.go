package sets

// Evaluation is how some holdings measure against one definition.
type Evaluation struct {
	Owned, Missing []string // in definition order
	Reached        []Tier   // a prefix of the definition's tiers
	Next           *Tier    // the earliest unreached tier, or nil
	Complete       bool     // nothing is missing, whatever the levels and tiers

	Total, OwnedCount int
	Percent           int // of the members owned, rounded down
}

// Evaluate measures h against the definition. It is pure and checks neither;
// ids outside the set play no part.
func (d Definition) Evaluate(h Holdings) Evaluation {
	var e Evaluation
	for _, id := range d.Members {
		if h[id] >= 1 {
			e.Owned = append(e.Owned, id)
		} else {
			e.Missing = append(e.Missing, id)
		}
	}
	e.Total, e.OwnedCount, e.Complete = len(d.Members), len(e.Owned), len(e.Missing) == 0
	if e.Total > 0 {
		e.Percent = 100 * e.OwnedCount / e.Total
	}
	for _, tier := range d.Tiers {
		tier = tier.withDefaults()
		if !d.meets(h, d.goalOf(tier)) {
			e.Next = &tier
			break
		}
		e.Reached = append(e.Reached, tier)
	}
	return e
}

func (d Definition) meets(h Holdings, g goal) bool {
	count := 0
	for _, id := range d.Members {
		if h[id] >= g.level {
			count++
		}
	}
	return count >= g.required
}
