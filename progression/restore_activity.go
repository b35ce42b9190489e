package progression

import (
	"cmp"
	"slices"
)

func (p *Progression) restoreActivity(at place, saved SavedActivity) error {
	a := saved.activity()
	if len(a.Context) != len(saved.Bools)+len(saved.Integers)+len(saved.Strings) {
		return at.key("context").fault("a fact of two types", "each fact once")
	}
	if saved.Cancelled && len(saved.Gains)+len(saved.Credits) > 0 {
		return at.key("cancelled").fault("gains or credits on a cancelled activity", "none")
	}
	if err := cmp.Or(
		a.check(at),
		p.ledger.checkUnsettled(at.key("at"), a.At),
		checkGains(at.key("gains"), saved.Gains, a),
		checkCredits(at.key("credits"), saved.Credits),
		checkFirst(at.key("id"), p.ledger.entries[a.ID] == nil),
	); err != nil {
		return err
	}
	e := &entry{a.normalized(), saved.Cancelled, slices.Clone(saved.Gains), slices.Clone(saved.Credits)}
	p.ledger.entries[e.ID] = e
	for _, gain := range e.gains {
		p.book(e.Activity, gain, total.add)
	}
	for _, credit := range e.credits {
		p.ledger.creditedLog(e.Member, credit).credit(credit.Number)
	}
	return nil
}

func (s SavedActivity) activity() Activity {
	facts := map[string]any{}
	for key, value := range s.Bools {
		facts[key] = value
	}
	for key, value := range s.Integers {
		facts[key] = value
	}
	for key, value := range s.Strings {
		facts[key] = unescape(value)
	}
	return Activity{unescape(s.ID), unescape(s.Member), s.Verb, unescape(s.Object), s.Quantity, s.At, facts}
}

func checkGains(at place, gains []SavedGain, a Activity) error {
	var previous SavedGain
	for i, gain := range gains {
		at := at.index(i)
		if err := cmp.Or(
			checkName(at.key("track"), gain.Track),
			checkName(at.key("rule"), gain.Rule),
			checkOptionalSeason(at.key("season"), gain.Season),
			checkRange(at.key("amount"), gain.Amount, 1, maxAmount),
		); err != nil {
			return err
		}
		switch {
		case a.subject(gain.ToObject) == "":
			return at.key("to_object").fault("true on an activity without an object", "false")
		case cmp.Or(cmp.Compare(gain.Track, previous.Track), cmp.Compare(gain.Rule, previous.Rule)) <= 0:
			return at.fault("a gain repeated or out of order", "one per rule, by track and then rule")
		case gain.Track == previous.Track && (gain.Season != previous.Season || gain.ToObject != previous.ToObject):
			return at.fault("a second season or subject", "one of each per track")
		}
		previous = gain
	}
	return nil
}

func checkCredits(at place, credits []SavedCredit) error {
	for i, credit := range credits {
		at := at.index(i)
		if err := cmp.Or(
			checkName(at.key("streak"), credit.Streak),
			checkChoice(at.key("unit"), credit.Unit, streakUnits()),
			checkPeriodNumber(at.key("number"), credit.Number),
		); err != nil {
			return err
		}
		if i > 0 && credit.Streak <= credits[i-1].Streak {
			return at.fault("a credit repeated or out of order", "one per streak, by name")
		}
	}
	return nil
}
