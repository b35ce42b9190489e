package game

import (
	"zooroute/game/fair"
	"zooroute/game/work"
	"zooroute/world"
)

// NewWorld makes the map of a new game: the seed's, and then the reserves that the data adds.
func NewWorld(rules *Rules, setup Setup) (*world.World, error) {
	w, err := world.GenerateLand(setup.Land, setup.Seed, setup.Size, rules.World, setup.Progress)
	if err == nil {
		addReserves(rules, w, new(State))
	}
	return w, err
}

// addReserves raises the added reserves that the map lacks. They are then in the save, and never move.
func addReserves(rules *Rules, w *world.World, s *State) {
	for _, guide := range rules.Reserves.Added() {
		if _, stands := w.Landmark(guide.Landmark); !stands && len(w.Sites()) > 0 {
			w.AddReserve(guide.Landmark, guide.Land(), s.claimedGround(w)...)
		}
	}
}

// claimedGround is what the game has put on the map without the world's knowing.
func (s *State) claimedGround(w *world.World) []world.Rect {
	claimed := []world.Rect{fair.Ground(w)}
	for _, job := range s.Works {
		claimed = append(claimed, work.Ground(job.Span))
	}
	for _, pin := range s.Rumours {
		claimed = append(claimed, world.Rect{Min: pin.Cell, Max: pin.Cell.Add(world.Point{X: 1, Y: 1})})
	}
	for _, h := range s.Happenings.All() {
		claimed = append(claimed, h.Ground())
	}
	return claimed
}
