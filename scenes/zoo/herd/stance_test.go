package herd

import (
	"testing"

	"zooroute/assets/poses"
	"zooroute/scenes/play"
)

func TestLyingDownIsEasedAndThenOver(t *testing.T) {
	var s shift
	if s.follow(stance{act: poses.Sleep}); s.squash() != 0 || s.trace() != 0 {
		t.Error("an animal that has just come into view shifts")
	}
	s = shift{}
	s.follow(stance{act: poses.Stand})
	if s.follow(stance{act: poses.Eat}); s.squash() != 0 {
		t.Error("eating, which has frames to lead into it, shifts")
	}
	if s.follow(stance{act: poses.Lie}); s.squash() >= 0 || s.trace() < .99 {
		t.Errorf("lying begins with a squash of %v and a trace of %v, want it tall and hidden", s.squash(), s.trace())
	}
	for range play.UpdatesPerSecond / 2 {
		s.follow(stance{act: poses.Lie})
	}
	if s.squash() != 0 || s.trace() != 0 {
		t.Errorf("half a second later they are %v and %v", s.squash(), s.trace())
	}
}
