package park

// Lacking is the reason for refusing a piece that needs more of a good. Amount is the crates a day that are missing.
func Lacking(good Good) Reason { return "park_lacks_" + Reason(good) }

func goodsReasons() (reasons []Reason) {
	for _, good := range Goods() {
		reasons = append(reasons, Lacking(good))
	}
	return reasons
}

// Uses is the crates a day of a good that the park's pieces take up.
func (v View) Uses(good Good) int { return v.p.layout.uses(v.p.rules, good) }

func (l *layout) uses(rules *Rules, good Good) (crates int) {
	for i := range rules.Kinds {
		if kind := &rules.Kinds[i]; len(kind.Goods) > 0 && kind.Goods[good] > 0 {
			for j := range l.pieces {
				if l.pieces[j].Kind == kind.ID {
					crates += kind.Goods[good]
				}
			}
		}
	}
	return crates
}

// Lacks is the first good of which a park gets too little for one more piece of a kind, and how much is
// missing. What stands counts against the supply, and is never taken away.
func (t Terms) Lacks(v View, id KindID) (good Good, missing int) {
	kind, _ := v.p.rules.Kind(id)
	return t.lacks(v.p.layout, v.p.rules, kind)
}

func (t Terms) lacks(l *layout, rules *Rules, kind Kind) (Good, int) {
	if t.Supply == nil || len(kind.Goods) == 0 {
		return "", 0
	}
	for _, good := range Goods() {
		if needed := kind.Goods[good]; needed > 0 {
			if missing := l.uses(rules, good) + needed - t.Supply(good); missing > 0 {
				return good, missing
			}
		}
	}
	return "", 0
}
