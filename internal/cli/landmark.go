//go:build !js

package cli

import (
	"image"

	"zooroute/ui/iso"
	"zooroute/world"
)

// landmarkView is where to look for a landmark, which rises behind its cell, to be in the middle of a shot.
func landmarkView(w *world.World, id world.LandmarkID) (*iso.Ground, error) {
	if l, ok := w.Landmark(id); ok {
		return new(iso.Centre(image.Point(l.Cell)).Moved(-1.3, -1.3)), nil
	}
	var present []world.LandmarkID
	for _, l := range w.Landmarks() {
		present = append(present, l.ID)
	}
	return nil, usagef("-landmark is one of %v on this map", present)
}
