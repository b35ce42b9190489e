package progression

import (
	"cmp"
	"slices"
)

const maxGraceWindow = 366

// Streak counts the consecutive days or weeks in which a member did something.
type Streak struct {
	Name    string
	Verbs   []string       // patterns, of which one must match
	Context map[string]any // facts, of which all must match
	Unit    Period         // Day or Week; "" means Day
	Grace   Grace          // the zero value means none
}

// Grace forgives up to Allowed missed units in any Window consecutive ones.
type Grace struct{ Allowed, Window int }

// Streaks is a checked, immutable configuration of streaks, for [WithStreaks].
// Nil and the zero value have none.
type Streaks struct{ byName []Streak }

// NewStreaks checks and copies streaks built in Go. A failure is an
// [ErrInvalidProgression].
func NewStreaks(streaks []Streak) (*Streaks, error) {
	if err := checkNames(inConfig(), streaks, func(s Streak) string { return s.Name }); err != nil {
		return nil, err
	}
	checked := &Streaks{}
	for _, streak := range streaks {
		if err := streak.check(inConfig().key(streak.Name)); err != nil {
			return nil, err
		}
		checked.byName = append(checked.byName, streak.normalized())
	}
	slices.SortFunc(checked.byName, func(a, b Streak) int { return cmp.Compare(a.Name, b.Name) })
	return checked, nil
}

// Names lists the streaks, sorted.
func (s *Streaks) Names() []string {
	if s == nil {
		return nil
	}
	var names []string
	for _, streak := range s.byName {
		names = append(names, streak.Name)
	}
	return names
}

// Streak returns a copy of a streak with its unit filled in, or an [ErrUnknownStreak].
func (s *Streaks) Streak(name string) (Streak, error) {
	streak := s.find(name)
	if streak == nil {
		return Streak{}, unknownName(ErrUnknownStreak, "streak", name, s.Names())
	}
	return streak.normalized(), nil
}

func (s *Streaks) find(name string) *Streak {
	if s == nil {
		return nil
	}
	i := slices.IndexFunc(s.byName, func(streak Streak) bool { return streak.Name == name })
	if i < 0 {
		return nil
	}
	return &s.byName[i]
}

func (s Streak) check(at place) error {
	return cmp.Or(
		checkPatterns(at.key("verbs"), s.Verbs),
		checkFacts(at.key("context"), s.Context),
		checkChoice(at.key("unit"), cmp.Or(s.Unit, Day), streakUnits()),
		s.Grace.check(at.key("grace")),
	)
}

func (g Grace) check(at place) error {
	if g == (Grace{}) {
		return nil
	}
	return cmp.Or(
		checkRange(at.key("window"), int64(g.Window), 2, maxGraceWindow),
		checkRange(at.key("allowed"), int64(g.Allowed), 1, int64(g.Window)-1),
	)
}

func (s Streak) normalized() Streak {
	s.Verbs, s.Context, s.Unit = slices.Clone(s.Verbs), copyFacts(s.Context), cmp.Or(s.Unit, Day)
	return s
}
