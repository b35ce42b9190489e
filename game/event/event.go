// Package event is the one typed stream that feeds toasts, the log, sound and the
// -events file. Names and payload keys are a lasting format.
package event

import (
	"encoding/json"
	"fmt"
	"io"

	"zooroute/game/calendar"
)

// Name identifies a kind of event.
type Name string

// Event is something that happened. Its JSON form is its payload.
type Event interface{ Name() Name }

// Stamped is an event with its time.
type Stamped struct {
	Tick calendar.Tick
	Event
}

// MarshalJSON writes "tick" and "event", then the payload's keys.
func (s Stamped) MarshalJSON() ([]byte, error) {
	payload, err := json.Marshal(s.Event)
	if err != nil {
		return nil, err
	}
	line := fmt.Appendf(nil, `{"tick":%d,"event":%q`, s.Tick, s.Name())
	if len(payload) > len("{}") {
		line = append(line, ',')
	}
	return append(line, payload[1:]...), nil
}

// Write appends an event to a stream of JSON lines.
func Write(w io.Writer, s Stamped) error { return json.NewEncoder(w).Encode(s) }
