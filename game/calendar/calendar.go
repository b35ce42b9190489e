// Package calendar turns simulation ticks into hours, days and seasons.
package calendar

import (
	"time"

	"zooroute/world"
)

// Tick counts simulation steps. It is both an instant and a duration.
type Tick int64

// Second is one second of play at normal speed.
const Second Tick = 20

// Minute is one minute of play at normal speed.
const Minute = 60 * Second

// Duration is how long t lasts at normal speed.
func (t Tick) Duration() time.Duration { return time.Duration(t) * time.Second / time.Duration(Second) }

// Calendar says how fast the world's time passes.
type Calendar struct {
	DaySeconds int `json:"day_seconds"`
	SeasonDays int `json:"season_days"`
	StartHour  int `json:"start_hour"`
}

// Date is a moment of the world's time.
type Date struct {
	Day    int // from 0
	Minute int // since midnight
	Season world.Season
}

// MinutesPerDay bounds Date.Minute.
const MinutesPerDay = 24 * 60

const seasonsPerYear = 4

// Day is the length of a day.
func (c Calendar) Day() Tick { return Tick(c.DaySeconds) * Second }

// Season is the length of a season.
func (c Calendar) Season() Tick { return c.Day() * Tick(c.SeasonDays) }

// Days is the length of some days.
func (c Calendar) Days(days int) Tick { return c.Day() * Tick(days) }

// Date tells the time at a tick.
func (c Calendar) Date(now Tick) Date {
	now += c.Day() * Tick(c.StartHour) / 24
	return Date{
		Day:    int(now / c.Day()),
		Minute: int(now % c.Day() * MinutesPerDay / c.Day()),
		Season: world.Season(now / c.Season() % seasonsPerYear),
	}
}

// Hour is the hour of the day, from 0 to 23.
func (d Date) Hour() int { return d.Minute / 60 }
