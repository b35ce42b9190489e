//go:build linux

package main

import (
	"fmt"

	"zooroute/scenes/worldmap"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/world"
)

// landScript compares the lands over several views each, since one view says more about
// its trees than about its land.
func landScript(show func(painter) bool) error {
	const views, most = 8, 1.15
	var scenes []*scene
	for _, land := range world.Lands() {
		s, err := busyMap(land, world.DefaultSize)
		if err != nil {
			return err
		}
		scenes = append(scenes, s)
	}
	large, err := busyMap(world.Rivers, world.MaxSize)
	if err != nil {
		return err
	}
	scenes = append(scenes, large)

	still, panning := make([]timing, len(scenes)), make([]timing, len(scenes))
	for view := range views {
		var frames, pans []painter
		for _, s := range scenes {
			s.look(scenery.Centre(s.sight(view)), worldmap.DefaultZoom)
			show(s.Draw)
			frames, pans = append(frames, s.frame), append(pans, s.pan)
		}
		gather(still, race(show, 2, 6, frames...))
		gather(panning, race(show, 1, 6, pans...))
	}
	for i, land := range world.Lands()[1:] {
		report(fmt.Sprintf("Whole frame, %v / classic", land), still[i+1].frame.mean(), still[0].frame.mean(), most)
		report("  the same while panning", panning[i+1].frame.mean(), panning[0].frame.mean(), most)
	}
	small, vast := still[world.Rivers], still[len(scenes)-1]
	report("Whole frame, rivers on 1,024² / 128²", vast.frame.mean(), small.frame.mean(), 1.2)
	report("  CPU in that frame", vast.draw.median(), small.draw.median(), 1.2)
	return nil
}

func gather(total, more []timing) {
	for i, t := range more {
		total[i] = timing{append(total[i].draw, t.draw...), append(total[i].frame, t.frame...)}
	}
}

// sight is a site, or every other time a crossing if the land has any.
func (s *scene) sight(n int) world.Point {
	w := s.game.World()
	if spans := w.Spans(); n%2 == 1 && len(spans) > 0 {
		return spans[n/2%len(spans)].From
	}
	return w.Sites()[n%len(w.Sites())].Gate
}
