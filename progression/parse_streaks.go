package progression

import "cmp"

// ParseStreaks reads a JSON object of streaks by name. They take the timezone of
// the tracks that they are used with. A failure is an [ErrInvalidProgression].
func ParseStreaks(data []byte) (*Streaks, error) {
	root, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	var r reader
	var streaks []Streak
	for _, m := range r.members(root) {
		streaks = append(streaks, r.streak(m))
	}
	parsed, err := NewStreaks(streaks)
	if r.fail(err); r.err == nil {
		return parsed, nil
	}
	for i := range streaks {
		_, err := NewStreaks(streaks[i : i+1])
		r.fail(err)
	}
	return nil, r.err
}

func (r *reader) streak(m member) Streak {
	s := r.settings(m.node, "verbs", "context", "unit", "grace")
	streak := Streak{Name: m.key, Verbs: r.patterns(s.get("verbs")), Context: r.facts(s.get("context"))}
	if unit := s.get("unit"); unit.given() {
		streak.Unit = readChoice(r, unit, streakUnits())
	}
	if n := s.get("grace"); n.given() {
		grace := r.settings(n, "allowed", "window")
		window := r.integer(grace.get("window"), 2, maxGraceWindow)
		most := cmp.Or(window, maxGraceWindow) - 1 // a faulty window is zero
		streak.Grace = Grace{Allowed: int(r.integer(grace.get("allowed"), 1, most)), Window: int(window)}
	}
	return streak
}
