package words

import (
	"fmt"

	"zooroute/assets/lang"
	"zooroute/world"
)

// Land is a land's name.
func (w *Words) Land(l world.Land) string { return w.Named("land", l.String()) }

// Region is a region's full name, as on a map. Each character has a few forms, so that
// neighbours seldom share one.
func (w *Words) Region(r world.Region) string {
	const forms = 3
	key := fmt.Sprintf("region.%s.%d", r.Character, 1+r.Index%forms)
	return w.Text(lang.Key(key), lang.Str("name", r.Name))
}
