//go:build !js

package cli

import (
	"strings"
	"testing"

	"zooroute/internal/gametest"
	"zooroute/world"
)

func TestAShotFindsALandmarkOrListsThoseOfTheMap(t *testing.T) {
	w := gametest.New(t, 1).World()
	first := w.Landmarks()[0]
	if at, err := landmarkView(w, first.ID); err != nil || world.Point(at.Cell()).Distance(first.Cell) > 2 {
		t.Errorf("looking for %v gave %v, %v", first, at, err)
	}
	if _, err := landmarkView(w, "volcano"); err == nil || !strings.Contains(err.Error(), string(first.ID)) {
		t.Errorf("an unknown landmark gave %v", err)
	}
}
