package content

import (
	"fmt"

	"zooroute/game/goal"
)

func parseGoals(name string, text []byte) ([]goal.Goal, error) {
	var file struct{ Goals []goal.Goal }
	if err := decodeOverDefaults(name, text, &file); err != nil {
		return nil, err
	}
	r := &review{name: name, text: text}
	ids := []string{string(goal.Beyond)}
	for i, g := range file.Goals {
		at := fmt.Sprintf("goals[%d]", i)
		ids = append(ids, string(g.ID))
		r.id(at+".id", ids)
		r.oneOf(at+".count", "count", string(g.Measure), words(goal.Measures()))
		r.oneOf(at+".place", "place", string(g.Place), words(goal.Places()))
		within(r, at+".target", g.Target, 1, int64(maxPrice))
	}
	return file.Goals, r.err()
}
