package progression

// Record counts an activity and returns its events: for each track by name, a
// level up and then the milestones, lowest first; after those, broken streaks.
//
// A known id, even a cancelled one, does nothing if all but the time is equal,
// and is an [ErrIDConflict] otherwise. A malformed activity, or a new one dated
// before the point given to [Progression.Settle], is an [ErrInvalidActivity]. A
// failure changes nothing.
func (p *Progression) Record(a Activity) ([]Event, error) {
	p = p.ready()
	if err := a.check(inActivity()); err != nil {
		return nil, err
	}
	a = a.normalized()
	if known := p.ledger.entries[a.ID]; known != nil {
		if known.repeats(a) {
			return nil, nil
		}
		return nil, place{ErrIDConflict, "id"}.fault(quote(a.ID)+" already used by a different activity", "a new id")
	}
	if err := p.ledger.checkUnsettled(inActivity().key("at"), a.At); err != nil {
		return nil, err
	}
	e := &entry{Activity: a}
	p.ledger.entries[a.ID] = e
	var events []Event
	for i := range p.tracks.byName {
		events = append(events, p.recordOnTrack(&p.tracks.byName[i], e)...)
	}
	return append(events, p.recordOnStreaks(e)...), nil
}

func (p *Progression) recordOnTrack(track *Track, e *entry) []Event {
	toObject := track.Subject == SubjectObject
	subject := e.subject(toObject)
	if subject == "" {
		return nil
	}
	season := track.Seasons.codeAt(e.At, p.tracks.calendar)
	before := p.ledger.bucket(track, subject, season)
	for _, rule := range track.Rules {
		if !matches(rule.Verbs, rule.Context, e.Activity) {
			continue
		}
		gain := SavedGain{
			Track: track.Name, Rule: rule.Name, ToObject: toObject, Season: season, Amount: rule.Experience,
		}
		if !rule.Flat {
			gain.Amount *= e.Quantity
		}
		if rule.Cap.Period != "" {
			used := p.ledger.capsUsed[p.capKey(gain, subject, rule.Cap.Period, e.At)].value()
			gain.Amount = min(gain.Amount, rule.Cap.Amount-used)
		}
		if gain.Amount > 0 {
			e.gains = append(e.gains, gain)
			p.book(e.Activity, gain, total.add)
		}
	}
	after := p.ledger.bucket(track, subject, season)

	events := levelChange(track, subject, season, before, after)
	for _, m := range track.Milestones {
		crossed := before < m.Experience && m.Experience <= after
		if crossed && p.ledger.reach(ReachedMilestone{track.Name, m.Name, subject, season, e.At}) {
			events = append(events, Event{
				Kind: MilestoneReached, Subject: subject, Track: track.Name, Season: season, Milestone: m.Name,
			})
		}
	}
	return events
}

// levelChange returns one event, or none when the level stays.
func levelChange(track *Track, subject, season string, before, after int64) []Event {
	from, to := track.Curve.Level(before).Number, track.Curve.Level(after).Number
	if from == to {
		return nil
	}
	kind := LevelUp
	if to < from {
		kind = LevelDown
	}
	return []Event{{Kind: kind, Subject: subject, Track: track.Name, Season: season, From: from, To: to}}
}
