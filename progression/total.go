package progression

import (
	"math"
	"math/bits"
)

// total is a sum of gains that reads as at most the int64 maximum. Gains that can
// still be cancelled are summed in 128 bits, so that taking one back is exact
// even after saturation; settled ones never come back and may saturate.
type total struct {
	settled           int64
	liveHigh, liveLow uint64
}

func (t total) value() int64 {
	if t.liveHigh > 0 || t.liveLow > math.MaxInt64 {
		return math.MaxInt64
	}
	return saturatingSum(t.settled, int64(t.liveLow))
}

// totalChange is one of the four methods below.
type totalChange func(t total, amount int64) total

func (t total) add(amount int64) total {
	var carry uint64
	t.liveLow, carry = bits.Add64(t.liveLow, uint64(amount), 0)
	t.liveHigh += carry
	return t
}

func (t total) remove(amount int64) total {
	var borrow uint64
	t.liveLow, borrow = bits.Sub64(t.liveLow, uint64(amount), 0)
	t.liveHigh -= borrow
	return t
}

func (t total) addSettled(amount int64) total {
	t.settled = saturatingSum(t.settled, amount)
	return t
}

func (t total) settle(amount int64) total { return t.remove(amount).addSettled(amount) }

// saturatingSum adds two amounts that are not negative.
func saturatingSum(a, b int64) int64 { return a + min(b, math.MaxInt64-a) }

// changeTotal keeps no entry for a total of zero.
func changeTotal[K comparable](totals map[K]total, key K, change totalChange, amount int64) {
	if changed := change(totals[key], amount); changed == (total{}) {
		delete(totals, key)
	} else {
		totals[key] = changed
	}
}
