package progression

import (
	"cmp"
	"math"
	"slices"
)

const maxRuleExperience = 1_000_000

// Track is one ladder of levels and the rules that feed it.
type Track struct {
	Name       string
	Curve      Curve
	Subject    SubjectKind // "" means SubjectMember
	Rules      []Rule
	Seasons    Seasons
	Milestones []Milestone
}

// SubjectKind says who gets a track's experience.
type SubjectKind string

// The kinds of subject. An object track skips activities that have no object.
const (
	SubjectMember SubjectKind = "member"
	SubjectObject SubjectKind = "object"
)

func subjectKinds() []SubjectKind { return []SubjectKind{SubjectMember, SubjectObject} }

// Rule pays experience for the activities that it matches.
type Rule struct {
	Name       string
	Verbs      []string       // patterns, of which one must match
	Context    map[string]any // facts, of which all must match
	Experience int64
	Flat       bool // do not multiply by the quantity: "per_quantity": false
	Cap        Cap  // the zero value means none
}

// Cap limits what one rule pays one subject in a period.
type Cap struct {
	Amount int64
	Period Period // Day, Week, Month, Year or Ever
}

// Milestone is a threshold on a track, given as a level or as experience.
type Milestone struct {
	Name       string
	Level      int // wins over Experience unless 0
	Experience int64
}

func (t Track) check(at place) error {
	if t.Curve.Top() < 2 {
		return at.key("curve").fault("nothing", "a curve")
	}
	err := cmp.Or(
		checkChoice(at.key("subject"), cmp.Or(t.Subject, SubjectMember), subjectKinds()),
		t.Seasons.check(at.key("seasons")),
		checkNames(at.key("rules"), t.Rules, func(r Rule) string { return r.Name }),
		checkNames(at.key("milestones"), t.Milestones, func(m Milestone) string { return m.Name }),
	)
	for _, rule := range t.Rules {
		err = cmp.Or(err, rule.check(at.key("rules").key(rule.Name)))
	}
	for _, milestone := range t.Milestones {
		err = cmp.Or(err, milestone.check(at.key("milestones").key(milestone.Name), t.Curve))
	}
	return err
}

func (r Rule) check(at place) error {
	return cmp.Or(
		checkPatterns(at.key("verbs"), r.Verbs),
		checkFacts(at.key("context"), r.Context),
		checkRange(at.key("experience"), r.Experience, 1, maxRuleExperience),
		r.Cap.check(at.key("cap")),
	)
}

func (c Cap) check(at place) error {
	if c == (Cap{}) {
		return nil
	}
	return cmp.Or(
		checkRange(at.key("amount"), c.Amount, 1, maxAmount),
		checkChoice(at.key("period"), c.Period, capPeriods()),
	)
}

func (m Milestone) check(at place, curve Curve) error {
	switch {
	case m.Level != 0:
		return checkRange(at.key("level"), int64(m.Level), 2, int64(curve.Top()))
	case m.Experience != 0:
		return checkRange(at.key("experience"), m.Experience, 1, math.MaxInt64)
	}
	return at.fault("no threshold", `"level" or "experience"`)
}

// normalized returns a copy of a valid track that shares no mutable memory with
// it, as Tracks.Track describes.
func (t Track) normalized() Track {
	t.Subject, t.Seasons = cmp.Or(t.Subject, SubjectMember), t.Seasons.normalized()
	t.Rules, t.Milestones = slices.Clone(t.Rules), slices.Clone(t.Milestones)
	for i, rule := range t.Rules {
		t.Rules[i].Verbs, t.Rules[i].Context = slices.Clone(rule.Verbs), copyFacts(rule.Context)
	}
	for i, milestone := range t.Milestones {
		if milestone.Level != 0 {
			t.Milestones[i].Experience = t.Curve.start(milestone.Level)
		}
	}
	slices.SortFunc(t.Rules, func(a, b Rule) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(t.Milestones, func(a, b Milestone) int {
		return cmp.Or(cmp.Compare(a.Experience, b.Experience), cmp.Compare(a.Name, b.Name))
	})
	return t
}
