// Package words puts the game's values into the player's language, and names their icons.
package words

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/game/save"
	"zooroute/sets"
)

// Words is a catalogue that knows the game's types. A change of language replaces its Catalog.
type Words struct{ *lang.Catalog }

// Named is the translated name of something that the data defines, such as a set. A code
// that no catalogue knows yet is tidied, as "Snow leopard", so a designer's new set works at once.
func (w *Words) Named(group, code string) string {
	if key := lang.Key(group + "." + code); w.Has(key) {
		return w.Text(key)
	}
	tidy := []rune(strings.NewReplacer("_", " ", "-", " ", ".", " ").Replace(code))
	if len(tidy) > 0 {
		tidy[0] = unicode.ToTitle(tidy[0])
	}
	return string(tidy)
}

// Joined sets short facts side by side.
func Joined(facts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(facts), func(fact string) bool { return fact == "" }), " · ")
}

// Coins writes an amount.
func (w *Words) Coins(c ledger.Coins) string { return w.Number(int64(c)) }

// Fraction writes a part of a whole.
func (w *Words) Fraction(part, whole int64) string {
	return w.Text("common.fraction", lang.Int("part", part), lang.Int("whole", whole))
}

// Percent writes hundredths.
func (w *Words) Percent(value int) string {
	return w.Text("common.percent", lang.Int("value", int64(value)))
}

// LevelName writes a level with its number.
func (w *Words) LevelName(number int) string {
	return w.Text("hud.level", lang.Int("level", int64(number)))
}

// Duration writes a time at normal speed, rounded up.
func (w *Words) Duration(t calendar.Tick) string {
	seconds := int64((t + calendar.Second - 1) / calendar.Second)
	if seconds < 60 {
		return w.Text("time.seconds", lang.Int("seconds", seconds))
	}
	return w.Text("time.minutes", lang.Int("minutes", seconds/60), lang.Str("seconds", fmt.Sprintf("%02d", seconds%60)))
}

// Span writes a length of time that is not running down, so whole minutes need no seconds.
func (w *Words) Span(t calendar.Tick) string {
	if minute := 60 * calendar.Second; t > 0 && t%minute == 0 {
		return w.Text("time.whole_minutes", lang.Int("minutes", int64(t/minute)))
	}
	return w.Duration(t)
}

// Clock writes a time of day.
func (w *Words) Clock(d calendar.Date) string {
	return w.Text("time.clock", lang.Int("hour", int64(d.Hour())), lang.Str("minute", fmt.Sprintf("%02d", d.Minute%60)))
}

// When writes a day of the game and its time.
func (w *Words) When(d calendar.Date) string {
	return w.Text("log.when", lang.Int("day", int64(d.Day+1)), lang.Str("clock", w.Clock(d)))
}

// WallTime writes a date and time of the player's calendar.
func (w *Words) WallTime(at game.WallTime) string {
	t := at.Time()
	return w.Text("date.full",
		lang.Int("day", int64(t.Day())),
		lang.Str("month", w.Named("month", strconv.Itoa(int(t.Month())))),
		lang.Str("year", strconv.Itoa(t.Year())),
		lang.Str("time", w.Clock(calendar.Date{Minute: 60*t.Hour() + t.Minute()})))
}

// Fault explains why a file of the player's could not be read or written.
func (w *Words) Fault(err error) string { return w.Named("fault", string(save.FaultOf(err))) }

// Exported says where a file went, or why it did not.
func (w *Words) Exported(where string, err error) string {
	if err != nil {
		return w.Text("export.failed") + " " + w.Fault(err)
	}
	return w.Text("export.done", lang.Str("where", where))
}

// Rewards lists what a set gives.
func (w *Words) Rewards(rewards []sets.Reward) string {
	parts := make([]string, len(rewards))
	for i, r := range rewards {
		name := w.Named(r.Kind, r.Reference)
		if r.Kind == game.RewardItem {
			name = w.Item(r.Reference)
		}
		parts[i] = w.Text(lang.Key("reward."+r.Kind), lang.Count(int(r.Quantity)), lang.Str("name", name))
	}
	return strings.Join(parts, ", ")
}
