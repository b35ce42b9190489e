package grounds

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/park"
)

// Record is what is remembered of the player's building, beside the park itself.
type Record struct {
	Pens   int     `json:"pens"`   // the most that have stood at once
	Shops  int     `json:"shops"`  // likewise
	Prizes int     `json:"prizes"` // how many of those won have been offered a place
	Former *Former `json:"former,omitempty"`
	// Inherited counts the enclosures that were built before there were parks.
	Inherited int64 `json:"inherited_pens,omitempty"`
}

// Former is the park from before the last fresh start.
type Former struct {
	Park    park.Snapshot  `json:"park"`
	Animals []fauna.Animal `json:"animals"`
}

// Clone returns a copy that shares no memory.
func (r Record) Clone() Record {
	if r.Former != nil {
		r.Former = &Former{Park: r.Former.Park.Clone(), Animals: slices.Clone(r.Former.Animals)}
	}
	return r
}

// Validate is the record's part in the audit of a snapshot.
func (r Record) Validate(f audit.Field) {
	audit.Between(f, "pens", r.Pens, 0, audit.MaxCount)
	audit.Between(f, "shops", r.Shops, 0, audit.MaxCount)
	audit.Between(f, "prizes", r.Prizes, 0, audit.MaxCount)
	audit.Between(f, "inherited_pens", r.Inherited, 0, audit.MaxAmount)
	if r.Former == nil {
		return
	}
	err := r.Former.Park.Validate()
	f.Require(err == nil, "former.park", "%v", err)
	// The pair that was kept lives in both parks, so these ids are claimed in an audit of their own.
	apart := audit.Begin(f.Scope)
	audit.Between(apart, "animals", len(r.Former.Animals), 0, audit.MaxCount)
	for i, a := range r.Former.Animals {
		apart.Key("animals").Index(i).Animal(a, fauna.OnShow, fauna.AtReception, fauna.InNursery)
	}
	f.Require(apart.Err() == nil, "former", "%v", apart.Err())
}
