package outdoors

import (
	"testing"

	"zooroute/scenes/play"
)

func TestLightningIsRareAndCanBeSwitchedOff(t *testing.T) {
	for _, flashes := range []bool{true, false} {
		var w Weather
		var rises []int
		before := 0.
		for update := range 120 * play.UpdatesPerSecond {
			w.advance(true, flashes)
			if w.flash() > before {
				rises = append(rises, update)
			}
			before = w.flash()
		}
		if flashes != (len(rises) > 0) {
			t.Errorf("with flashes %v there were %d", flashes, len(rises))
		}
		for i := 1; i < len(rises); i++ {
			if rises[i]-rises[i-1] < play.UpdatesPerSecond {
				t.Errorf("two flashes only %d updates apart", rises[i]-rises[i-1])
			}
		}
	}
}
