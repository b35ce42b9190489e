package game

import (
	"time"

	"zooroute/game/career"
)

// WallTime is the player's local time, in seconds, written as if it were UTC. Days and
// quarters then fall where the player's calendar has them, with no timezone data.
type WallTime int64

// lastWallTime starts the year 9999, the last of the career's calendar.
const lastWallTime WallTime = 253370764800

const secondsPerDay = 24 * 60 * 60

// WallTimeOf reads a clock in its own zone.
func WallTimeOf(t time.Time) WallTime {
	_, offset := t.Zone()
	return WallTime(t.Unix() + int64(offset))
}

// Time is the wall time as an instant in UTC.
func (w WallTime) Time() time.Time { return time.Unix(int64(w), 0).UTC() }

// day numbers the date from 1 January 1970.
func (w WallTime) day() int64 { return int64(w / secondsPerDay) }

// SetClock tells the game the player's time. It is a command so that replays include it.
// A step back of up to a day, as on a journey west, is refused and waited out. A longer one
// puts right a clock that was ahead.
type SetClock struct {
	Now WallTime `json:"now"`
}

func (c SetClock) plan(g *Game, _ *Zoo) (func(), error) {
	back := g.state.Clock - c.Now
	if c.Now < 0 || c.Now > lastWallTime || back > 0 && back <= secondsPerDay {
		return nil, refuse(ClockBackwards)
	}
	return func() {
		newDay := c.Now.day() != g.state.Clock.day()
		if back > 0 {
			g.settleCareer()
		}
		if g.state.Clock = c.Now; back > 0 {
			career.Reopen(g.career, g.instant())
		}
		if newDay {
			g.openForTheDay()
		}
	}, nil
}

// Clock is the player's time, as last set.
func (g *Game) Clock() WallTime { return g.state.Clock }

// instant dates activities. Ticks count as nanoseconds, so that time moves on and the
// career can be settled even while the player's clock stands still.
func (g *Game) instant() time.Time { return g.state.Clock.Time().Add(time.Duration(g.state.Tick)) }
