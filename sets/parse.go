package sets

import "cmp"

// ParseDefinition reads one JSON object strictly and fills in the defaults.
// Every failure is an [ErrInvalidSet].
func ParseDefinition(data []byte) (Definition, error) {
	value, err := decodeText(data)
	if err != nil {
		return Definition{}, err
	}
	return readDefinition(value)
}

// DefinitionFromMap is [ParseDefinition] for data that is already decoded.
// Objects are map[string]any; lists are []any, []string or []map[string]any;
// integers are Go integers or json.Number. A float64 fails as 2.0 does in text,
// so decode JSON with json.Decoder.UseNumber.
func DefinitionFromMap(values map[string]any) (Definition, error) {
	return readDefinition(values)
}

func readDefinition(value any) (Definition, error) {
	var r reader
	set := r.object(node{value: value, present: true}, "code", "version", "members", "tiers", "rewards")
	d := Definition{Code: r.text(set.get("code")), Version: r.integer(set.get("version"), maxVersion)}
	for _, member := range r.list(set.get("members"), 1, maxMembers) {
		d.Members = append(d.Members, r.text(member))
	}
	for _, tier := range r.list(set.get("tiers"), 0, maxTiers) {
		d.Tiers = append(d.Tiers, r.tier(tier, cmp.Or(len(d.Members), maxMembers)))
	}
	d.Rewards = r.rewards(set.get("rewards"))
	if r.fail(d.Validate()); r.err != nil {
		return Definition{}, r.err
	}
	return d, nil
}

func (r *reader) tier(n node, memberCount int) Tier {
	o := r.object(n, "code", "level", "required", "rewards")
	tier := Tier{Code: r.text(o.get("code")), Level: r.integerOrOne(o.get("level"), maxLevel)}
	if required := o.get("required"); required.value != nil {
		tier.Required = cmp.Or(r.integer(required, memberCount), 1) // 0 would mean all, and fault the next tier
	}
	tier.Rewards = r.rewards(o.get("rewards"))
	return tier
}

func (r *reader) rewards(n node) []Reward {
	var rewards []Reward
	for _, entry := range r.list(n, 0, maxRewards) {
		o := r.object(entry, "kind", "reference", "quantity")
		rewards = append(rewards, Reward{
			Kind:      r.text(o.get("kind")),
			Reference: r.text(o.get("reference")),
			Quantity:  int64(r.integerOrOne(o.get("quantity"), maxQuantity)),
		})
	}
	return rewards
}
