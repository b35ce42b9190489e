package content

import (
	"bytes"
	"cmp"
	"io/fs"
	"slices"

	"zooroute/assets"
	"zooroute/assets/jsonfile"
	"zooroute/game"
	"zooroute/sets"
)

// Data written for one release must load in the next, which has more keys, files and species.

// decodeDefaults reads the bundled file of a name, for a designer's to be decoded over it.
func decodeDefaults(name string, into any) {
	text, _ := fs.ReadFile(assets.Data(), name) // it is embedded
	_ = jsonfile.Decode(name, text, into)       // a fault is reported whenever the file itself is loaded
}

func decodeOverDefaults(name string, text []byte, into any) error {
	decodeDefaults(name, into)
	return jsonfile.Decode(name, text, into)
}

// isBundled reports whether a file is the game's own. Such a file bends to the designer's
// data, where one of the designer's would be refused.
func isBundled(name string, text []byte) bool {
	own, err := fs.ReadFile(assets.Data(), name)
	return err == nil && bytes.Equal(own, text)
}

// fitSet drops the members and the tracks that the data lacks. No member may be left.
func fitSet(set sets.Definition, members, tracks []string) sets.Definition {
	unpayable := func(r sets.Reward) bool {
		return r.Kind == game.RewardPoints && !slices.Contains(tracks, r.Reference)
	}
	set.Members = slices.DeleteFunc(set.Members, func(member string) bool { return !slices.Contains(members, member) })
	set.Rewards = slices.DeleteFunc(set.Rewards, unpayable)
	all := len(set.Members)
	for i := range set.Tiers {
		tier := &set.Tiers[i]
		tier.Required, tier.Rewards = min(tier.Required, all), slices.DeleteFunc(tier.Rewards, unpayable)
	}
	// With fewer members, two tiers may have come to ask for the same.
	set.Tiers = slices.CompactFunc(set.Tiers, func(a, b sets.Tier) bool {
		return cmp.Or(a.Level, 1) == cmp.Or(b.Level, 1) && cmp.Or(a.Required, all) == cmp.Or(b.Required, all)
	})
	return set
}
