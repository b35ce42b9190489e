package progression_test

import (
	"strconv"
	"testing"
	"time"

	"zooroute/progression"
)

// hourly makes a million activities span 114 years of seasons, caps and streaks.
func hourly(i int) progression.Activity {
	return act(strconv.Itoa(i), 1, time.Unix(day(0).Unix()+int64(i)*3600, 0))
}

func afterFewAndMany(b *testing.B, measure func(b *testing.B, p *progression.Progression, count int)) {
	for _, count := range []int{10, 1_000_000} {
		b.Run("after="+strconv.Itoa(count), func(b *testing.B) {
			p := newModelled()
			for i := range count {
				must(p.Record(hourly(i)))
			}
			b.ReportAllocs()
			measure(b, p, count)
		})
	}
}

func BenchmarkRecord(b *testing.B) {
	afterFewAndMany(b, func(b *testing.B, p *progression.Progression, count int) {
		for i := count; b.Loop(); i++ {
			must(p.Record(hourly(i)))
		}
	})
}

func BenchmarkStanding(b *testing.B) {
	afterFewAndMany(b, func(b *testing.B, p *progression.Progression, count int) {
		now := hourly(count).At
		for b.Loop() {
			must(p.Standing("ada", "keeper", now))
		}
	})
}
