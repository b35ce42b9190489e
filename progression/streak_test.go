package progression_test

import (
	"strconv"
	"testing"

	"zooroute/progression"
)

// play makes one day of each letter: x is active, f frozen and a dot missed.
func play(days string, grace progression.Grace) (p *progression.Progression, events []progression.Event) {
	streaks := must(progression.NewStreaks([]progression.Streak{{Name: "s", Verbs: []string{"*"}, Grace: grace}}))
	p = progression.New(nil, progression.WithStreaks(streaks))
	for i, letter := range days {
		switch letter {
		case 'x':
			events = append(events, must(p.Record(act(strconv.Itoa(i), 1, day(i))))...)
		case 'f':
			must(p.Freeze("ada", "s", day(i)))
		}
	}
	return p, events
}

func TestStreakScan(t *testing.T) {
	oneInFour := progression.Grace{Allowed: 1, Window: 4}
	for _, c := range []struct {
		days  string // the last is today
		grace progression.Grace
		want  [4]int // current, best, grace left, breaks announced
	}{
		{"xx.", progression.Grace{}, [4]int{2, 2, 0, 0}},
		{"xx..", progression.Grace{}, [4]int{0, 2, 0, 0}},
		{"xx.x", progression.Grace{}, [4]int{1, 2, 0, 1}},
		{"xffx", progression.Grace{}, [4]int{2, 2, 0, 0}},
		{"xfx", oneInFour, [4]int{2, 2, 1, 0}},
		{"x.xxx", oneInFour, [4]int{4, 4, 0, 0}},
		{"x.xxxx", oneInFour, [4]int{5, 5, 1, 0}},
		{"x.xx.x", oneInFour, [4]int{1, 3, 1, 1}},
		{"x.xxx.x", oneInFour, [4]int{5, 5, 0, 0}},
	} {
		p, events := play(c.days, c.grace)
		s := must(p.Streak("ada", "s", day(len(c.days)-1)))
		wantEqual(t, c.days, [4]int{s.Current, s.Best, s.GraceLeft, len(events)}, c.want)
	}
}

func TestABreakIsAnnouncedOnceUnlessTheRunIsMendedAndPlayedOn(t *testing.T) {
	p, _ := play("xx", progression.Grace{})
	wantEqual(t, "first sweep", p.Sweep(day(3)),
		[]progression.Event{{
			Kind: progression.StreakBroken, Subject: "ada", Streak: "s", Length: 2, LastActive: "2026-01-06",
		}})
	wantEqual(t, "cancel", p.Cancel("0"), nil)
	wantEqual(t, "next activity", must(p.Record(act("3", 1, day(3)))), nil)
	must(p.Freeze("ada", "s", day(2)))
	wantEqual(t, "mended and broken again", p.Sweep(day(9)),
		[]progression.Event{{
			Kind: progression.StreakBroken, Subject: "ada", Streak: "s", Length: 2, LastActive: "2026-01-08",
		}})
	wantEqual(t, "last sweep", p.Sweep(day(10)), nil)
}

func TestAStreakSoFarLeavesOutLaterUnits(t *testing.T) {
	p, _ := play(".xx.xxx", progression.Grace{})
	for today, want := range []int{0, 1, 2, 2, 1, 2, 3} {
		wantEqual(t, "day "+strconv.Itoa(today), must(p.StreakSoFar("ada", "s", day(today))).Current, want)
	}
}
