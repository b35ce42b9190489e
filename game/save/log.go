package save

import (
	"encoding/json"
	"reflect"
	"slices"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/save/pace"
	"zooroute/world"
)

// MaxLogLines is how many lines of the message log a save keeps.
const MaxLogLines = 1000

// Log is the message log that a save carries beside its game. It is no part of the game's hash.
type Log struct {
	lines *[]event.Stamped // a pointer keeps Opened comparable
}

// LogOf copies the latest lines, less those about this machine rather than the zoo.
func LogOf(lines []event.Stamped) Log {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line event.Stamped) bool {
		switch line.Event.(type) {
		case event.SaveFailed, event.Trouble:
			return true
		}
		return false
	})
	return Log{new(latestOf(lines))}
}

func latestOf[T any](lines []T) []T { return lines[max(0, len(lines)-MaxLogLines):] }

// Lines lists the events, oldest first.
func (l Log) Lines() []event.Stamped {
	if l.lines == nil {
		return nil
	}
	return *l.lines
}

func (l Log) encode(pacer *pace.Pacer) json.RawMessage {
	var lines []json.RawMessage
	for _, line := range l.Lines() {
		pacer.Yield()
		if text, err := line.MarshalJSON(); err == nil { // a lost line is better than a lost save
			lines = append(lines, text)
		}
	}
	text, _ := json.Marshal(lines) // each line is JSON already
	return text
}

// decodeLog drops what it cannot use, since no fault of the log is worth a save.
func decodeLog(text json.RawMessage, g *game.Game, pacer *pace.Pacer) Log {
	var written []json.RawMessage
	_ = json.Unmarshal(text, &written)
	var lines []event.Stamped
	for _, text := range latestOf(written) {
		pacer.Yield()
		var line event.Stamped
		if line.UnmarshalJSON(text) == nil && line.Tick >= 0 && line.Tick <= g.Now() &&
			fits(reflect.ValueOf(line.Event), g.World()) {
			lines = append(lines, line)
		}
	}
	return LogOf(lines)
}

// fits reports whether every site, cell and coat within a value exists, so that a screen may
// look it up. It goes by type, which covers the events yet to be added.
func fits(value reflect.Value, w *world.World) bool {
	switch v := value.Interface().(type) {
	case world.SiteIndex:
		return v >= 0 && int(v) < len(w.Sites())
	case world.Point:
		return w.Contains(v)
	case event.Cell:
		return w.Contains(v.Point())
	case fauna.Coat:
		return v >= 0 && v <= fauna.GoldenCoat // 0 where there is no animal
	}
	switch value.Kind() {
	case reflect.Pointer:
		return value.IsNil() || fits(value.Elem(), w)
	case reflect.Struct:
		for field, inner := range value.Fields() {
			if field.IsExported() && !fits(inner, w) {
				return false
			}
		}
	case reflect.Slice, reflect.Array:
		for _, inner := range value.Seq2() {
			if !fits(inner, w) {
				return false
			}
		}
	}
	return true
}
