package progression

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
)

const (
	defaultLevels = 100
	maxLevels     = 1_000
	maxFactor     = 10
	// maxAmount bounds level starts, caps and single gains.
	maxAmount int64 = 1e15

	factorValues = "a number above 1 and at most 10"
)

// Curve says at how much experience each level starts. It is immutable. The zero
// value has level 1 alone, and no track accepts it.
type Curve struct {
	thresholds []int64 // the starts from level 2 on
}

// LinearCurve starts level n at step × (n−1). Here and in the other
// constructors, 0 levels means 100 and a failure is an [ErrInvalidProgression].
func LinearCurve(step int64, levels int) (Curve, error) {
	return linearCurve(inConfig(), step, levels)
}

// QuadraticCurve starts level n at base × (n−1)².
func QuadraticCurve(base int64, levels int) (Curve, error) {
	return quadraticCurve(inConfig(), base, levels)
}

// ExponentialCurve makes level n span base × factor^(n−1). Each span is computed
// exactly from the factor's shortest decimal form and rounded on its own, halves
// up, so every platform agrees.
func ExponentialCurve(base int64, factor float64, levels int) (Curve, error) {
	return exponentialCurve(inConfig(), base, factor, levels)
}

// TableCurve starts level 2 at the first threshold, level 3 at the next, and so on.
func TableCurve(thresholds ...int64) (Curve, error) { return tableCurve(inConfig(), thresholds) }

// Top returns the number of the highest level.
func (c Curve) Top() int { return len(c.thresholds) + 1 }

// Start returns the experience at which a level starts. A level off the curve is
// an [ErrInvalidProgression].
func (c Curve) Start(level int) (int64, error) {
	if err := checkRange(inConfig().key("level"), int64(level), 1, int64(c.Top())); err != nil {
		return 0, err
	}
	return c.start(level), nil
}

func (c Curve) start(level int) int64 {
	if level == 1 {
		return 0
	}
	return c.thresholds[level-2]
}

// Level places an amount of experience on the curve. A negative one counts as 0.
func (c Curve) Level(experience int64) Level {
	passed, exact := slices.BinarySearch(c.thresholds, experience)
	if exact {
		passed++
	}
	level := Level{Number: passed + 1, Experience: max(experience, 0), Floor: c.start(passed + 1)}
	if level.Number < c.Top() {
		level.Next = c.start(level.Number + 1)
	}
	return level
}

func linearCurve(at place, step int64, levels int) (Curve, error) {
	if err := checkRange(at.key("step"), step, 1, maxAmount); err != nil {
		return Curve{}, err
	}
	return sumSpans(at, levels, func(int64) int64 { return step })
}

func quadraticCurve(at place, base int64, levels int) (Curve, error) {
	if err := checkRange(at.key("base"), base, 1, maxAmount); err != nil {
		return Curve{}, err
	}
	return sumSpans(at, levels, func(k int64) int64 { return base * (2*k + 1) })
}

func exponentialCurve(at place, base int64, factor float64, levels int) (Curve, error) {
	if err := checkRange(at.key("base"), base, 1, maxAmount); err != nil {
		return Curve{}, err
	}
	decimal := strconv.FormatFloat(factor, 'g', -1, 64)
	if inRange := factor > 1 && factor <= maxFactor; !inRange {
		return Curve{}, at.key("factor").fault(decimal, factorValues)
	}
	ratio, _ := new(big.Rat).SetString(decimal) // a finite float always reads back
	numerator, denominator := big.NewInt(base), big.NewInt(1)
	return sumSpans(at, levels, func(int64) int64 {
		quotient, remainder := new(big.Int).QuoRem(numerator, denominator, new(big.Int))
		span := quotient.Int64()
		if remainder.Lsh(remainder, 1).Cmp(denominator) >= 0 {
			span++
		}
		numerator.Mul(numerator, ratio.Num())
		denominator.Mul(denominator, ratio.Denom())
		return span
	})
}

// sumSpans asks for the span of each level in turn, with k = 0 for level 1. It
// stops at the first start above maxAmount; a span is at most ten times the one
// before, so nothing has overflowed by then.
func sumSpans(at place, levels int, span func(k int64) int64) (Curve, error) {
	levels = cmp.Or(levels, defaultLevels)
	if err := checkRange(at.key("levels"), int64(levels), 2, maxLevels); err != nil {
		return Curve{}, err
	}
	thresholds := make([]int64, levels-1)
	var start int64
	for k := range thresholds {
		if start += span(int64(k)); start > maxAmount {
			found := fmt.Sprintf("level %d of %d starting at %d", k+2, levels, start)
			want := fmt.Sprintf("starts of at most %d: use fewer levels or a gentler curve", maxAmount)
			return Curve{}, at.fault(found, want)
		}
		thresholds[k] = start
	}
	return Curve{thresholds}, nil
}

func tableCurve(at place, thresholds []int64) (Curve, error) {
	at = at.key("thresholds")
	if len(thresholds) < 1 || len(thresholds) >= maxLevels {
		return Curve{}, at.fault(fmt.Sprintf("%d thresholds", len(thresholds)), fmt.Sprintf("1 to %d", maxLevels-1))
	}
	var previous int64
	for i, threshold := range thresholds {
		if threshold <= previous || threshold > maxAmount {
			want := fmt.Sprintf("an integer above %d and at most %d", previous, maxAmount)
			return Curve{}, at.index(i).fault(strconv.FormatInt(threshold, 10), want)
		}
		previous = threshold
	}
	return Curve{slices.Clone(thresholds)}, nil
}
