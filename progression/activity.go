package progression

import (
	"cmp"
	"maps"
	"strings"
	"time"
	"unicode"
)

const (
	maxIDBytes  = 255
	maxQuantity = 1_000_000_000
)

// Activity is something that a member did.
type Activity struct {
	ID       string // 1–255 bytes, without whitespace or control characters
	Member   string // who did it; any non-empty string
	Verb     string
	Object   string         // what it was done to; optional
	Quantity int64          // 1–10^9; 0 means 1
	At       time.Time      // in the years 1970 to 9999, UTC
	Context  map[string]any // bool, string, int or int64
}

func (a Activity) check(at place) error {
	return cmp.Or(
		checkID(at.key("id"), a.ID),
		checkPresent(at.key("member"), a.Member),
		checkVerb(at.key("verb"), a.Verb),
		checkRange(at.key("quantity"), cmp.Or(a.Quantity, 1), 1, maxQuantity),
		checkTime(at.key("at"), a.At),
		checkFacts(at.key("context"), a.Context),
	)
}

func checkID(at place, id string) error {
	blank := strings.ContainsFunc(id, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if id == "" || len(id) > maxIDBytes || blank {
		return at.fault(quote(id), "1 to 255 bytes without whitespace or control characters")
	}
	return nil
}

func latestTime() time.Time { return time.Date(9999, 12, 31, 23, 59, 59, 999_999_999, time.UTC) }

func checkTime(at place, t time.Time) error {
	if t.Unix() < 0 || t.Unix() > latestTime().Unix() {
		return at.fault(formatTime(t), "a time in the years 1970 to 9999")
	}
	return nil
}

// normalized returns a copy that shares no mutable memory with a.
func (a Activity) normalized() Activity {
	a.Quantity, a.At, a.Context = cmp.Or(a.Quantity, 1), a.At.UTC(), copyFacts(a.Context)
	return a
}

// repeats compares two normalized activities in all but their time.
func (a Activity) repeats(b Activity) bool {
	return a.Member == b.Member && a.Verb == b.Verb && a.Object == b.Object &&
		a.Quantity == b.Quantity && maps.Equal(a.Context, b.Context)
}

func (a Activity) subject(toObject bool) string {
	if toObject {
		return a.Object
	}
	return a.Member
}
