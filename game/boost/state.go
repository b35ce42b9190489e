package boost

import (
	"slices"

	"zooroute/game/internal/audit"
)

// Clone returns a copy that shares no memory.
func (b Boosts) Clone() Boosts {
	b.Learnt, b.Perks = slices.Clone(b.Learnt), slices.Clone(b.Perks)
	return b
}

// Validate is the boosts' part in the audit of a snapshot.
func (b Boosts) Validate(f audit.Field) {
	for i, topic := range b.Learnt {
		audit.Among(f.Key("learnt").Index(i), "", topic, Kinds()...)
	}
	if b.Study != (Study{}) {
		audit.Among(f, "study.topic", b.Study.Topic, Kinds()...)
		f.Key("study").Span(b.Study.Since, b.Study.Due)
	}
}
