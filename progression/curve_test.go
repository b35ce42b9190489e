package progression_test

import (
	"errors"
	"math"
	"testing"

	"zooroute/progression"
)

func TestCurveStarts(t *testing.T) {
	for text, starts := range map[string][]int64{
		`{"type":"linear","step":80,"levels":3}`:                    {0, 80, 160},
		`{"type":"linear","step":1000000000000000,"levels":2}`:      {0, 1e15},
		`{"type":"quadratic","base":10,"levels":4,"step":null}`:     {0, 10, 40, 90},
		`{"type":"exponential","base":100,"factor":1.5,"levels":6}`: {0, 100, 250, 475, 813, 1319},
		`{"type":"exponential","base":50,"factor":1.15,"levels":3}`: {0, 50, 108},
		`{"type":"exponential","base":1,"factor":10,"levels":4}`:    {0, 1, 11, 111},
		`{"type":"table","thresholds":[5,7],"levels":0}`:            {0, 5, 7},
	} {
		curve := must(progression.ParseCurve([]byte(text)))
		wantEqual(t, text, curve.Top(), len(starts))
		for i, start := range starts {
			wantEqual(t, text, must(curve.Start(i+1)), start)
		}
		for _, off := range []int{0, len(starts) + 1} {
			_, err := curve.Start(off)
			wantError(t, err, progression.ErrInvalidProgression, "level")
		}
	}
	parsed := must(progression.ParseCurve([]byte(`{"type":"quadratic","base":3}`)))
	wantEqual(t, "default levels", parsed, must(progression.QuadraticCurve(3, 100)))
}

func TestInvalidCurves(t *testing.T) {
	for text, path := range map[string]string{
		`{}`:                                             "type",
		`{"type":"linear"}`:                              "step",
		`{"type":"linear","step":2.0}`:                   "step",
		`{"type":"linear","step":1,"base":1}`:            "base",
		`{"type":"linear","step":1,"levels":0}`:          "levels",
		`{"type":"table","thresholds":[]}`:               "thresholds",
		`{"type":"table","thresholds":[5,5]}`:            "thresholds[1]",
		`{"type":"quadratic","base":1e3}`:                "base",
		`{"type":"linear","step":1,"levels":1001}`:       "levels",
		`{"type":"quadratic","base":1000000000000000}`:   "",
		`{"type":"exponential","base":1,"factor":10}`:    "",
		`{"type":"exponential","base":1,"factor":1}`:     "factor",
		`{"type":"exponential","base":1,"factor":10.01}`: "factor",
		`{"type":"exponential","base":1,"factor":"2"}`:   "factor",
	} {
		_, err := progression.ParseCurve([]byte(text))
		wantError(t, err, progression.ErrInvalidProgression, path)
	}
	_, err := progression.ExponentialCurve(1, math.NaN(), 0)
	wantError(t, err, progression.ErrInvalidProgression, "factor")
}

func TestLevel(t *testing.T) {
	curve := must(progression.TableCurve(100, 250))
	// number, gained, span, missing, percent
	for experience, want := range map[int64][5]int64{
		-5: {1, 0, 100, 100, 0}, 99: {1, 99, 100, 1, 99}, 100: {2, 0, 150, 150, 0}, 200: {2, 100, 150, 50, 66},
		250: {3, 0, 0, 0, 100}, math.MaxInt64: {3, math.MaxInt64 - 250, 0, 0, 100},
	} {
		l := curve.Level(experience)
		wantEqual(t, "level", [5]int64{int64(l.Number), l.Gained(), l.Span(), l.Missing(), int64(l.Percent())}, want)
	}
}

func FuzzParseCurve(f *testing.F) {
	f.Add([]byte(`{"type":"exponential","base":50,"factor":1.15,"levels":30}`))
	f.Add([]byte(`{"type":"table","thresholds":[5,7]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		curve, err := progression.ParseCurve(data)
		if err != nil {
			wantEqual(t, "invalid config", errors.Is(err, progression.ErrInvalidProgression), true)
			return
		}
		for level := 2; level <= curve.Top(); level++ {
			start := must(curve.Start(level))
			around := [2]int{curve.Level(start - 1).Number, curve.Level(start).Number}
			wantEqual(t, "levels around a start", around, [2]int{level - 1, level})
		}
	})
}
