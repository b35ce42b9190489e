package progression

import (
	"fmt"
	"slices"
	"time"
)

// Seasons divides a track's time. The zero value means no seasons.
type Seasons struct {
	Length Period // Month, Quarter or Year; wins over Named unless ""
	Named  []NamedSeason
}

// NamedSeason lasts from Start until just before End.
type NamedSeason struct {
	Code       string
	Start, End time.Time
}

// noSeason is the code of the bucket for gains outside any season.
const noSeason = ""

func (s Seasons) exist() bool { return s.Length != "" || len(s.Named) > 0 }

func (s Seasons) check(at place) error {
	if s.Length != "" {
		return checkChoice(at.key("length"), s.Length, seasonLengths())
	}
	at = at.key("named")
	indexOf := map[string]int{}
	for i, season := range s.Named {
		if err := checkSeasonCode(at.index(i).key("code"), season.Code); err != nil {
			return err
		}
		if _, repeated := indexOf[season.Code]; repeated {
			return at.index(i).key("code").fault(quote(season.Code)+" again", "distinct codes")
		}
		if !season.End.After(season.Start) {
			want := "a time after the start, " + formatTime(season.Start)
			return at.index(i).key("end").fault(formatTime(season.End), want)
		}
		indexOf[season.Code] = i
	}
	sorted := s.normalized().Named
	for i := 1; i < len(sorted); i++ {
		if earlier, later := sorted[i-1], sorted[i]; later.Start.Before(earlier.End) {
			allowed := fmt.Sprintf("no overlap with %q, which ends at %s", earlier.Code, formatTime(earlier.End))
			return at.index(indexOf[later.Code]).key("start").fault(formatTime(later.Start), allowed)
		}
	}
	return nil
}

func (s Seasons) normalized() Seasons {
	if s.Length != "" || len(s.Named) == 0 {
		return Seasons{Length: s.Length}
	}
	named := make([]NamedSeason, len(s.Named))
	for i, season := range s.Named {
		named[i] = NamedSeason{season.Code, season.Start.UTC(), season.End.UTC()}
	}
	slices.SortStableFunc(named, func(a, b NamedSeason) int { return a.Start.Compare(b.Start) })
	return Seasons{Named: named}
}

// codeAt returns the season that contains t, or noSeason.
func (s Seasons) codeAt(t time.Time, cal calendar) string {
	if s.Length != "" {
		return calendarCode(s.Length, cal.number(s.Length, t))
	}
	for _, season := range s.Named {
		if !t.Before(season.Start) && t.Before(season.End) {
			return season.Code
		}
	}
	return noSeason
}

// endedRank orders the seasons that have ended by now. It reports false for any
// other code, such as one left by an earlier configuration.
func (s Seasons) endedRank(code string, now time.Time, cal calendar) (int64, bool) {
	if s.Length != "" {
		number, known := calendarNumber(s.Length, code)
		return number, known && number < cal.number(s.Length, now)
	}
	i := slices.IndexFunc(s.Named, func(season NamedSeason) bool { return season.Code == code })
	return int64(i), i >= 0 && !now.Before(s.Named[i].End)
}

func calendarCode(length Period, number int64) string {
	switch length {
	case Month:
		return fmt.Sprintf("%04d-%02d", number/12, number%12+1)
	case Quarter:
		return fmt.Sprintf("%04d-q%d", number/4, number%4+1)
	}
	return fmt.Sprintf("%04d", number)
}

// calendarNumber is the inverse of calendarCode.
func calendarNumber(length Period, code string) (number int64, known bool) {
	var year, part int64
	var err error
	switch length {
	case Month:
		_, err = fmt.Sscanf(code, "%d-%d", &year, &part)
		number = year*12 + part - 1
	case Quarter:
		_, err = fmt.Sscanf(code, "%d-q%d", &year, &part)
		number = year*4 + part - 1
	default:
		_, err = fmt.Sscanf(code, "%d", &number)
	}
	return number, err == nil && calendarCode(length, number) == code
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339Nano) }
