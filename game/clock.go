package game

import "time"

// WallTime is the player's local time, in seconds, written as if it were UTC. Days and
// quarters then fall where the player's calendar has them, with no timezone data.
type WallTime int64

// lastWallTime is the last second of the year 9999, where the career's calendar ends.
const lastWallTime WallTime = 253402300799

// WallTimeOf reads a clock in its own zone.
func WallTimeOf(t time.Time) WallTime {
	_, offset := t.Zone()
	return WallTime(t.Unix() + int64(offset))
}

// Time is the wall time as an instant in UTC.
func (w WallTime) Time() time.Time { return time.Unix(int64(w), 0).UTC() }

// SetClock tells the game the player's time. It is a command so that replays include it.
type SetClock struct {
	Now WallTime `json:"now"`
}

func (c SetClock) plan(g *Game, _ *Zoo) (func(), error) {
	if c.Now < g.state.Clock || c.Now > lastWallTime {
		return nil, refuse(ClockBackwards)
	}
	return func() { g.state.Clock = c.Now }, nil
}
