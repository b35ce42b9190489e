//go:build !js

package driver

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/event"
	"zooroute/internal/e2e/rig"
	"zooroute/world"
)

// Event is a line of the -events file.
type Event struct {
	Tick calendar.Tick `json:"tick"`
	Name event.Name    `json:"event"`
	Line []byte        `json:"-"`
}

func (e Event) String() string { return string(e.Line) }

// Cell is the event's place, for one that has an x and a y.
func (e Event) Cell() world.Point { return Payload[event.Cell](e).Point() }

// Payload reads an event's keys into one of the event package's types. It panics if they do not fit.
func Payload[E any](e Event) (payload E) {
	if err := json.Unmarshal(e.Line, &payload); err != nil {
		panic(err)
	}
	return payload
}

func (g *Game) eventsFile() string { return filepath.Join(g.dir, "events.jsonl") }

// Events lists the events so far that have one of some names, or with no name all of them.
func (g *Game) Events(names ...event.Name) (events []Event) {
	g.t.Helper()
	data, err := os.ReadFile(g.eventsFile())
	rig.Must(g.t, err)
	for line := range bytes.Lines(data) {
		e := Event{Line: bytes.TrimSpace(line)}
		if err := json.Unmarshal(line, &e); err != nil {
			g.t.Fatalf("the events file has the line %q: %v", line, err)
		}
		if len(names) == 0 || slices.Contains(names, e.Name) {
			events = append(events, e)
		}
	}
	return events
}

// WaitForEvent returns the first event of a name that follows the one it returned last,
// playing on until there is one.
func (g *Game) WaitForEvent(name event.Name) (found Event) {
	g.t.Helper()
	g.WaitUntil(string(name), func() bool {
		for _, found = range g.Events()[g.awaited:] {
			if g.awaited++; found.Name == name {
				return true
			}
		}
		return false
	})
	return found
}
