package progression

import (
	"regexp"
	"strings"
	"time"
)

// Period is a stretch of the local calendar. Caps, seasons and streaks each
// accept some of them.
type Period string

// The periods. Weeks are ISO weeks: Monday first, unbroken by New Year.
const (
	Day     Period = "day"
	Week    Period = "week"
	Month   Period = "month"
	Quarter Period = "quarter"
	Year    Period = "year"
	Ever    Period = "ever"
)

func capPeriods() []Period    { return []Period{Day, Week, Month, Year, Ever} }
func seasonLengths() []Period { return []Period{Month, Quarter, Year} }
func streakUnits() []Period   { return []Period{Day, Week} }

const (
	secondsPerDay = 24 * 60 * 60
	// mondayToEpoch is in days: 1 January 1970 was a Thursday.
	mondayToEpoch = 3

	// Times are clamped to the years 0 to 10999 before they are numbered, since
	// far beyond that a year overflows a 32-bit int.
	lowestDay, highestDay = -719_162, 3_298_138
)

var (
	// The capitals also keep out files such as "localtime" that lie among a
	// system's zones and differ between machines.
	zonePattern    = regexp.MustCompile(`^[A-Z][A-Za-z0-9_+-]*(/[A-Z][A-Za-z0-9_+-]*)*$`)
	instantPattern = regexp.MustCompile(`^\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]([01]\d|2[0-3]):[0-5]\d)$`)
)

// calendar numbers the periods of one timezone. The zero value is UTC.
type calendar struct{ zone *time.Location }

func newCalendar(timezone string) (calendar, error) {
	if timezone == "" || timezone == "UTC" {
		return calendar{}, nil
	}
	if timezone != "Local" && zonePattern.MatchString(timezone) {
		if zone, err := time.LoadLocation(timezone); err == nil {
			return calendar{zone}, nil
		}
	}
	want := `an IANA name that the timezone data knows, such as "Europe/Paris"`
	return calendar{}, inConfig().key("timezone").fault(quote(timezone), want)
}

func (c calendar) local(seconds int64) time.Time {
	if c.zone == nil {
		return time.Unix(seconds, 0).UTC()
	}
	return time.Unix(seconds, 0).In(c.zone)
}

// number counts periods so that neighbours differ by one: days and weeks from
// those of 1 January 1970, the longer ones from the year 0.
func (c calendar) number(period Period, t time.Time) int64 {
	local := c.local(min(max(t.Unix(), lowestDay*secondsPerDay), highestDay*secondsPerDay))
	year, month, day := local.Date()
	days := time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay
	switch period {
	case Day:
		return days
	case Week:
		sinceMonday := int64(local.Weekday()+6) % 7
		return (days - sinceMonday + mondayToEpoch) / 7
	case Month:
		return int64(year*12 + int(month-1))
	case Quarter:
		return int64(year*4 + int(month-1)/3)
	case Year:
		return int64(year)
	}
	return 0
}

// firstDate writes the date on which a numbered day or week begins.
func firstDate(unit Period, number int64) string {
	if unit == Week {
		number = number*7 - mondayToEpoch
	}
	return time.Unix(number*secondsPerDay, 0).UTC().Format(time.DateOnly)
}

func (c calendar) parseDate(text string) (time.Time, bool) {
	if date, err := time.Parse(time.DateOnly, text); err == nil {
		return c.startOfDay(date.Unix())
	}
	// time.Parse alone would accept a one-digit hour or an offset of 24 hours.
	instant, err := time.Parse(time.RFC3339, strings.ToUpper(text))
	return instant.UTC(), err == nil && instantPattern.MatchString(text)
}

// startOfDay finds the first local instant of the date that begins at
// utcMidnight in UTC. time.Date makes no promise where a clock change skips or
// repeats midnight, so each offset in force around it is tried.
func (c calendar) startOfDay(utcMidnight int64) (start time.Time, exists bool) {
	date := time.Unix(utcMidnight, 0).UTC().Format(time.DateOnly)
	for _, shift := range []int64{-secondsPerDay, 0, secondsPerDay} {
		_, offset := c.local(utcMidnight + shift).Zone()
		candidate := c.local(utcMidnight - int64(offset))
		if candidate.Format(time.DateOnly) == date && (!exists || candidate.Before(start)) {
			start, exists = candidate.UTC(), true
		}
	}
	return start, exists
}
