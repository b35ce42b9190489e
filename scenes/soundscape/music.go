package soundscape

import (
	"zooroute/assets/skin"
	"zooroute/scenes/play"
	"zooroute/world"
)

// The pieces.
const (
	exploring skin.Name = "world_exploration_loop"
	park      skin.Name = "music/park_loop"
	night     skin.Name = "music/night_loop"
	tropics   skin.Name = "music/tropics_loop"
	uplands   skin.Name = "music/uplands_loop"
)

// pieceFor is the piece that suits a place and an hour. It is empty over fog or open sea, where any will do.
func pieceFor(around surroundings, now moment, inPark bool) skin.Name {
	switch character, _ := around.strongest(); {
	case now.night > .5:
		return night
	case inPark:
		return park
	case around.characters[character] == 0:
		return ""
	case character == world.Grasslands, character == world.Jungle, character == world.Dunes:
		return tropics
	case character == world.Snows, character == world.Moors, character == world.Fens:
		return uplands
	}
	return exploring
}

// inSkin lets a skin that brings only the one piece be heard everywhere, as it was made to be.
func inSkin(s *skin.Skin, piece skin.Name) skin.Name {
	_, ownTheme := s.File(exploring)
	if _, own := s.File(piece); ownTheme && !own {
		return exploring
	}
	return piece
}

// A piece is heard for a good while, and gives way only to a wish that lasts. Both are in updates.
const (
	leastPlay = 45 * play.UpdatesPerSecond
	leastWish = 3 * play.UpdatesPerSecond
)

// jukebox keeps the music from following every move of the camera. It starts on the title's piece.
type jukebox struct {
	playing, wished skin.Name
	played, waited  int
}

// update counts one update, and returns the piece to play.
func (j *jukebox) update(wish skin.Name) skin.Name {
	if j.playing == "" {
		j.playing = exploring
	}
	if wish != j.wished {
		j.wished, j.waited = wish, 0
	}
	j.played++
	j.waited++
	if wish != "" && wish != j.playing && j.played >= leastPlay && j.waited >= leastWish {
		j.playing, j.played = wish, 0
	}
	return j.playing
}
