package sets

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxVersion        = 1_000_000
	maxMembers        = 1_000
	maxTiers          = 20
	maxRewards        = 20
	maxLevel          = 1_000
	maxQuantity       = 1_000_000_000
	maxReferenceBytes = 255

	codeFormat   = `[a-z0-9][a-z0-9_.-]{0,63}`
	memberFormat = `[A-Za-z0-9][A-Za-z0-9_.:/-]{0,254}`
)

var (
	codePattern   = regexp.MustCompile("^" + codeFormat + "$")
	memberPattern = regexp.MustCompile("^" + memberFormat + "$")
)

// Validate returns the definition's faults, as an [ErrInvalidSet].
func (d Definition) Validate() error {
	return chain(
		checkCode("code", d.Code),
		checkRange("version", int64(d.Version), maxVersion),
		checkMembers(d.Members),
		d.checkTiers(),
		checkRewards("rewards", d.Rewards),
	)
}

func checkMembers(members []string) (faults error) {
	if err := checkCount("members", len(members), 1, maxMembers); err != nil {
		return err
	}
	seen := make(map[string]bool, len(members))
	for i, id := range members {
		if !memberPattern.MatchString(id) {
			faults = chain(faults, invalid(indexPath("members", i), quote(id), "a member id matching "+memberFormat))
		} else if seen[id] {
			faults = chain(faults, invalid(indexPath("members", i), quote(id)+" again", "distinct member ids"))
		}
		seen[id] = true
	}
	return faults
}

func (d Definition) checkTiers() (faults error) {
	// Without members, no tier's count can be judged.
	if err := checkCount("tiers", len(d.Tiers), 0, maxTiers); err != nil || len(d.Members) == 0 {
		return err
	}
	seen := map[string]bool{}
	var previous goal
	for i, tier := range d.Tiers {
		path, current := indexPath("tiers", i), d.goalOf(tier)
		if seen[tier.Code] {
			faults = chain(faults, invalid(path+".code", quote(tier.Code)+" again", "distinct tier codes"))
		}
		faults = chain(faults,
			checkCode(path+".code", tier.Code),
			checkRange(path+".level", int64(current.level), maxLevel),
			checkRange(path+".required", int64(current.required), int64(len(d.Members))),
			checkHarder(path, previous, current),
			checkRewards(path+".rewards", tier.Rewards),
		)
		seen[tier.Code], previous = true, current
	}
	return faults
}

func checkHarder(path string, previous, current goal) error {
	const atLeast = "at least the previous tier's %d"
	switch {
	case current.level < previous.level:
		return invalid(path+".level", strconv.Itoa(current.level), fmt.Sprintf(atLeast, previous.level))
	case current.required < previous.required:
		return invalid(path+".required", strconv.Itoa(current.required), fmt.Sprintf(atLeast, previous.required))
	case current == previous:
		found := fmt.Sprintf("level %d and %d required, like the previous tier", current.level, current.required)
		return invalid(path, found, "one of them higher")
	}
	return nil
}

func checkRewards(path string, rewards []Reward) (faults error) {
	if err := checkCount(path, len(rewards), 0, maxRewards); err != nil {
		return err
	}
	for i, reward := range rewards {
		path := indexPath(path, i)
		faults = chain(faults,
			checkCode(path+".kind", reward.Kind),
			checkReference(path+".reference", reward.Reference),
			checkRange(path+".quantity", cmp.Or(reward.Quantity, 1), maxQuantity),
		)
	}
	return faults
}

// checkReference demands UTF-8 because the written form can carry nothing else.
func checkReference(path, reference string) error {
	blank := strings.ContainsFunc(reference, func(r rune) bool { return r <= 0x20 || r == 0x7F })
	if reference == "" || len(reference) > maxReferenceBytes || blank || !utf8.ValidString(reference) {
		return invalid(path, quote(reference), "1 to 255 bytes of UTF-8 without spaces or control characters")
	}
	return nil
}

func checkCode(path, code string) error {
	if !codePattern.MatchString(code) {
		return invalid(path, quote(code), "a code matching "+codeFormat)
	}
	return nil
}

func checkRange(path string, value, highest int64) error {
	if value < 1 || value > highest {
		return invalid(path, strconv.FormatInt(value, 10), integerUpTo(highest))
	}
	return nil
}

func integerUpTo(highest int64) string { return fmt.Sprintf("an integer from 1 to %d", highest) }

func checkCount(path string, count, fewest, most int) error {
	if count < fewest || count > most {
		return invalid(path, fmt.Sprintf("%d entries", count), fmt.Sprintf("%d to %d", fewest, most))
	}
	return nil
}
