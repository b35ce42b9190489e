package progression

import "slices"

// Cancel deletes an activity's gains and streak credit, and returns a level down
// for each track that drops. Milestones stay reached. The room under caps is free
// for later arrivals, but gains already trimmed are not topped up. An unknown,
// settled or already cancelled id does nothing.
func (p *Progression) Cancel(id string) []Event {
	p = p.ready()
	e := p.ledger.entries[id]
	if e == nil || e.cancelled {
		return nil
	}
	var events []Event
	for gains := e.gains; len(gains) > 0; {
		count := slices.IndexFunc(gains, func(gain SavedGain) bool { return gain.Track != gains[0].Track })
		if count < 0 {
			count = len(gains)
		}
		events = append(events, p.cancelOnTrack(e.Activity, gains[:count])...)
		gains = gains[count:]
	}
	for _, credit := range e.credits {
		p.ledger.creditedLog(e.Member, credit).withdraw(credit.Number)
	}
	e.cancelled, e.gains, e.credits = true, nil, nil
	return events
}

// cancelOnTrack takes back gains that share a track, and so a subject and season.
func (p *Progression) cancelOnTrack(a Activity, gains []SavedGain) []Event {
	subject, season := a.subject(gains[0].ToObject), gains[0].Season
	track := p.tracks.find(gains[0].Track)
	if track == nil {
		// A track removed since has the zero curve, on which no level changes.
		track = &Track{Name: gains[0].Track}
	}
	if !track.Seasons.exist() {
		season = noSeason
	}
	before := p.ledger.bucket(track, subject, season)
	for _, gain := range gains {
		p.book(a, gain, total.remove)
	}
	return levelChange(track, subject, season, before, p.ledger.bucket(track, subject, season))
}
