package sets

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// State is what a game saves: every completion and no definition. It marshals to
// deterministic JSON and comes back from it unchanged.
//
// JSON would damage a holder that is not UTF-8, so here such a holder, like one
// that starts with a double quote, is written as a Go string literal.
type State struct {
	Completions []Completion `json:"completions,omitempty"`
}

// Export returns the completions by set, then holder, then oldest first.
func (r *Registry) Export() State {
	var state State
	if r == nil {
		return state
	}
	keys := slices.SortedFunc(maps.Keys(r.completions), func(a, b ownerKey) int {
		return cmp.Or(cmp.Compare(a.set, b.set), cmp.Compare(a.holder, b.holder))
	})
	for _, key := range keys {
		for _, c := range r.completions[key] {
			c.Holder = escape(c.Holder)
			state.Completions = append(state.Completions, c)
		}
	}
	return state
}

// Restore replaces the completions and leaves the definitions alone. Completions
// of sets, versions or tiers that are not defined are kept, in case they return.
// A faulty state is an [ErrInvalidSet] and changes nothing.
func (r *Registry) Restore(state State) error {
	if r == nil {
		return errNilRegistry()
	}
	var restored Registry
	for i, c := range state.Completions {
		path := indexPath("completions", i)
		c.Holder, c.At = unescape(c.Holder), c.At.UTC()
		if err := c.check(path); err != nil {
			return err
		}
		if !restored.store(c) {
			found := fmt.Sprintf("set %q, tier %q and holder %s again", c.Set, c.Tier, quote(c.Holder))
			return invalid(path, found, "each completion once")
		}
	}
	r.completions = restored.completions
	return nil
}

func (c Completion) check(path string) error {
	var tierErr error
	if c.Tier != wholeSet {
		tierErr = checkCode(path+".tier", c.Tier)
	}
	return cmp.Or(
		checkCode(path+".set", c.Set),
		tierErr,
		checkHolder(path+".holder", c.Holder),
		checkRange(path+".version", int64(c.Version), maxVersion),
		checkTime(path+".at", c.At),
	)
}

func escape(text string) string {
	if !utf8.ValidString(text) || strings.HasPrefix(text, `"`) {
		return strconv.QuoteToASCII(text)
	}
	return text
}

func unescape(text string) string {
	if strings.HasPrefix(text, `"`) {
		if plain, err := strconv.Unquote(text); err == nil {
			return plain
		}
	}
	return text
}
