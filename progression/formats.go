package progression

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	nameFormat       = `[a-z][a-z0-9_.-]{0,63}`
	seasonCodeFormat = `[a-z0-9][a-z0-9_.-]{0,63}`
	factKeyFormat    = `[a-z][a-z0-9_]{0,63}`

	maxVerbBytes = 128
)

var (
	namePattern       = regexp.MustCompile("^" + nameFormat + "$")
	seasonCodePattern = regexp.MustCompile("^" + seasonCodeFormat + "$")
	factKeyPattern    = regexp.MustCompile("^" + factKeyFormat + "$")
	verbPattern       = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-z][a-z0-9_]*)*$`)
)

func checkName(at place, name string) error {
	if !namePattern.MatchString(name) {
		return at.fault(quote(name), "a name matching "+nameFormat)
	}
	return nil
}

// checkNames checks the names of a list that JSON writes as an object by name.
func checkNames[T any](at place, items []T, nameOf func(T) string) error {
	seen := make(map[string]bool, len(items))
	for _, item := range items {
		name := nameOf(item)
		if err := checkName(at.key(name), name); err != nil {
			return err
		}
		if seen[name] {
			return at.key(name).fault(quote(name)+" again", "each name once")
		}
		seen[name] = true
	}
	return nil
}

func checkSeasonCode(at place, code string) error {
	if !seasonCodePattern.MatchString(code) {
		return at.fault(quote(code), "a season code matching "+seasonCodeFormat)
	}
	return nil
}

func isVerb(text string) bool { return len(text) <= maxVerbBytes && verbPattern.MatchString(text) }

func checkVerb(at place, verb string) error {
	if !isVerb(verb) {
		return at.fault(quote(verb), `a verb: [a-z][a-z0-9_]* segments joined by ".", at most 128 bytes`)
	}
	return nil
}

func checkPresent(at place, text string) error {
	if text == "" {
		return at.fault(`""`, "a non-empty string")
	}
	return nil
}

func checkRange(at place, value, lowest, highest int64) error {
	if value < lowest || value > highest {
		return at.fault(strconv.FormatInt(value, 10), describeRange(lowest, highest))
	}
	return nil
}

func describeRange(lowest, highest int64) string {
	switch {
	case highest < math.MaxInt64:
		return fmt.Sprintf("an integer from %d to %d", lowest, highest)
	case lowest > math.MinInt64:
		return fmt.Sprintf("a 64-bit integer of at least %d", lowest)
	}
	return "a 64-bit integer"
}

func checkChoice[T ~string](at place, value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return at.fault(quote(string(value)), describeChoices(choices))
	}
	return nil
}

func describeChoices[T ~string](choices []T) string {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	return "one of " + strings.Join(words, ", ")
}
