package progression

import (
	"fmt"
	"slices"
	"strconv"
)

// ParseCurve reads the "curve" object of a track. A failure is an
// [ErrInvalidProgression].
func ParseCurve(data []byte) (Curve, error) {
	root, err := decodeText(data)
	if err != nil {
		return Curve{}, err
	}
	var r reader
	curve := r.curve(root)
	if r.err != nil {
		return Curve{}, r.err
	}
	return curve, nil
}

func (r *reader) curve(n node) Curve {
	s := r.settings(n, "type", "levels", "step", "base", "factor", "thresholds")
	var curve Curve
	var err error
	switch kind := readChoice(r, s.get("type"), []string{"linear", "quadratic", "exponential", "table"}); kind {
	case "linear":
		r.onlyParameters(s, kind, "step")
		curve, err = linearCurve(n.at, r.integer(s.get("step"), 1, maxAmount), r.levels(s))
	case "quadratic":
		r.onlyParameters(s, kind, "base")
		curve, err = quadraticCurve(n.at, r.integer(s.get("base"), 1, maxAmount), r.levels(s))
	case "exponential":
		r.onlyParameters(s, kind, "base", "factor")
		base := r.integer(s.get("base"), 1, maxAmount)
		curve, err = exponentialCurve(n.at, base, r.factor(s.get("factor")), r.levels(s))
	case "table":
		r.onlyParameters(s, kind, "thresholds")
		r.ignoreInteger(s.get("levels"))
		var thresholds []int64
		for _, threshold := range r.list(s.get("thresholds")) {
			thresholds = append(thresholds, r.integer(threshold, 1, maxAmount))
		}
		curve, err = tableCurve(n.at, thresholds)
	}
	r.fail(err)
	return curve
}

// onlyParameters refuses the keys of other types, which would silently do nothing.
func (r *reader) onlyParameters(s settings, kind string, parameters ...string) {
	keys := append(parameters, "type", "levels")
	for _, m := range s.members {
		if m.given() && !slices.Contains(keys, m.key) {
			found := fmt.Sprintf("the key %s, unknown to the type %q", quote(m.key), kind)
			r.fail(m.at.fault(found, fmt.Sprintf("%s (nearest: %q)", describeChoices(keys), nearest(m.key, keys))))
			return
		}
	}
}

func (r *reader) levels(s settings) int {
	if levels := s.get("levels"); levels.given() {
		return int(r.integer(levels, 2, maxLevels))
	}
	return defaultLevels
}

func (r *reader) factor(n node) float64 {
	factor, err := strconv.ParseFloat(string(n.raw), 64)
	if err != nil {
		r.reject(n, factorValues)
	}
	return factor
}
