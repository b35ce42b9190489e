package progression

import (
	"math"
	"time"
)

// ParseTracks reads a JSON object of tracks by name. The timezone is an IANA
// name, or "" for UTC. A failure is an [ErrInvalidProgression].
func ParseTracks(data []byte, timezone string) (*Tracks, error) {
	cal, err := newCalendar(timezone)
	if err != nil {
		return nil, err
	}
	root, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	var r reader
	var tracks []Track
	for _, m := range r.members(root) {
		tracks = append(tracks, r.track(m, cal))
	}
	parsed, err := newTracks(tracks, cal)
	if r.fail(err); r.err == nil {
		return parsed, nil
	}
	for i := range tracks { // so that one track's fault does not hide another's
		_, err := newTracks(tracks[i:i+1], cal)
		r.fail(err)
	}
	return nil, r.err
}

func (r *reader) track(m member, cal calendar) Track {
	s := r.settings(m.node, "curve", "subject", "rules", "seasons", "milestones")
	track := Track{Name: m.key, Curve: r.curve(s.get("curve"))}
	if subject := s.get("subject"); subject.given() {
		track.Subject = readChoice(r, subject, subjectKinds())
	}
	for _, rule := range r.optionalMembers(s.get("rules")) {
		track.Rules = append(track.Rules, r.rule(rule))
	}
	if seasons := s.get("seasons"); seasons.given() {
		track.Seasons = r.seasons(seasons, cal)
	}
	for _, milestone := range r.optionalMembers(s.get("milestones")) {
		track.Milestones = append(track.Milestones, r.milestone(milestone, track.Curve))
	}
	return track
}

func (r *reader) rule(m member) Rule {
	s := r.settings(m.node, "verbs", "experience", "per_quantity", "perQuantity", "cap", "context")
	rule := Rule{
		Name:       m.key,
		Verbs:      r.patterns(s.get("verbs")),
		Experience: r.integer(s.get("experience"), 1, maxRuleExperience),
		Context:    r.facts(s.get("context")),
	}
	switch snake, camel := s.get("per_quantity"), s.get("perQuantity"); {
	case snake.given() && camel.given():
		r.fail(camel.at.fault(`the key "per_quantity" repeated as "perQuantity"`, "one of the two"))
	case snake.given():
		rule.Flat = !r.boolean(snake)
	case camel.given():
		rule.Flat = !r.boolean(camel)
	}
	if n := s.get("cap"); n.given() {
		limit := r.settings(n, "amount", "period")
		rule.Cap = Cap{r.integer(limit.get("amount"), 1, maxAmount), readChoice(r, limit.get("period"), capPeriods())}
	}
	return rule
}

func (r *reader) seasons(n node, cal calendar) Seasons {
	s := r.settings(n, "length", "named")
	var seasons Seasons
	if length := s.get("length"); length.given() {
		seasons.Length = readChoice(r, length, seasonLengths())
	}
	if named := s.get("named"); named.given() {
		for _, entry := range r.list(named) {
			season := r.settings(entry, "code", "start", "end")
			if seasons.Length != "" {
				r.ignoreTexts(season)
				continue
			}
			seasons.Named = append(seasons.Named, NamedSeason{
				Code:  r.text(season.get("code")),
				Start: r.date(season.get("start"), cal),
				End:   r.date(season.get("end"), cal),
			})
		}
	}
	return seasons
}

// ignoreTexts checks the types of settings whose values play no part.
func (r *reader) ignoreTexts(s settings) {
	for _, m := range s.members {
		if m.given() {
			r.text(m.node)
		}
	}
}

func (r *reader) date(n node, cal calendar) time.Time {
	if n.startsWith('"') {
		if date, exists := cal.parseDate(r.text(n)); exists {
			return date
		}
	}
	r.reject(n, "a date that exists, as YYYY-MM-DD or RFC 3339")
	return time.Time{}
}

func (r *reader) milestone(m member, curve Curve) Milestone {
	s := r.settings(m.node, "level", "experience")
	milestone := Milestone{Name: m.key}
	switch level, experience := s.get("level"), s.get("experience"); {
	case level.given():
		top := curve.Top()
		if top == 1 && r.err != nil { // a faulty curve has been reported, and is not this milestone's fault
			top = maxLevels
		}
		milestone.Level = int(r.integer(level, 2, int64(top)))
		r.ignoreInteger(experience)
	case experience.given():
		milestone.Experience = r.integer(experience, 1, math.MaxInt64)
	}
	return milestone
}
