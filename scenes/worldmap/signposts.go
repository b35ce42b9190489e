package worldmap

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/scenes/panels/kit"
	"zooroute/world"
)

// finger is one line of a signpost.
type finger struct {
	way      int // among terrain.Ways
	place    string
	distance int
}

// fingers names the nearest known places down each road from a junction.
func (m *Map) fingers(junction world.Point) (fingers []finger) {
	const mostCells, mostEachWay = 1500, 2
	var count [4]int
	m.ground.Follow(junction, mostCells, func(p world.Point, way, distance int) {
		if place, ok := m.placeAt(p); ok && count[way] < mostEachWay {
			count[way]++
			fingers = append(fingers, finger{way, place, distance})
		}
	})
	slices.SortStableFunc(fingers, func(a, b finger) int { return a.way - b.way })
	return fingers
}

// placeAt names the place at which trucks stop on an explored cell.
func (m *Map) placeAt(p world.Point) (name string, ok bool) {
	if i, ok := m.world.SiteAt(p); ok && m.Game.Found(i) && m.Game.Site(i).Gate == p {
		return m.SiteName(m.Game.Site(i)), true
	}
	if l, ok := m.world.LandmarkAt(p); ok && l.Cell == p {
		return m.Landmark(l.ID), true
	}
	return "", false
}

func (m *Map) signpostTip(junction world.Point) tip {
	arrows := [...]skin.Name{"icons/nudge_right", "icons/nudge_down", "icons/nudge_left", "icons/nudge_up"}
	t := tip{title: m.Text("signpost.title")}
	for _, f := range m.fingers(junction) {
		t.facts = append(t.facts, kit.Fact(arrows[f.way], f.place, m.Text("signpost.far", lang.Count(f.distance))))
	}
	if t.facts == nil {
		t.about = m.Text("signpost.blank")
	}
	return t
}
