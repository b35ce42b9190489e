package soundscape

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/ui/iso"
	"zooroute/ui/sound"
	"zooroute/world"
)

// land is what can be heard of a map.
type land interface {
	Explored(world.Point) bool
	Barrier(world.Point) world.Barrier
	RegionAt(world.Point) (world.Region, bool)
}

// earshot is in cells.
const earshot = 7

// surroundings are the shares of each sound in what lies within earshot.
type surroundings struct {
	characters  [world.CharacterCount]float64
	river, surf float64
}

// listen hears explored cells only, so that no sound gives away what fog hides.
func listen(w land, at iso.Ground) (s surroundings) {
	var total float64
	for p := range world.Around(world.Point(at.Cell()), earshot).Cells() {
		near := 1 - at.Distance(iso.Ground{X: float64(p.X) + .5, Y: float64(p.Y) + .5})/earshot
		if near <= 0 {
			continue
		}
		if total += near; !w.Explored(p) {
			continue
		}
		if region, onLand := w.RegionAt(p); onLand {
			s.characters[region.Character] += near
		} else {
			s.surf += near
		}
		if w.Barrier(p) == world.River {
			s.river = max(s.river, near)
		}
	}
	for c := range s.characters {
		s.characters[c] /= total
	}
	s.surf = min(2.5*s.surf/total, 1)
	return s
}

// strongest is the character that is heard most, and the next.
func (s surroundings) strongest() (first, second world.Character) {
	first, second = 0, 1
	for c := world.Character(1); c < world.CharacterCount; c++ {
		switch {
		case s.characters[c] > s.characters[first]:
			first, second = c, first
		case s.characters[c] > s.characters[second]:
			second = c
		}
	}
	return first, second
}

// habitat is how a character sounds, and how much of that lasts through the night and the winter.
type habitat struct {
	loop                  skin.Name
	night, winter, insect float64 // the last is the level of the crickets that take over at night
}

func habitatOf(c world.Character) habitat {
	return [world.CharacterCount]habitat{
		world.Meadows:    {"ambience/meadows_loop", 0, .4, 1},
		world.Grasslands: {"ambience/grasslands_loop", .3, 1, 1},
		world.Woods:      {"ambience/woods_loop", 0, .4, 1},
		world.Jungle:     {"ambience/jungle_loop", .6, 1, .7},
		world.Fens:       {"ambience/fens_loop", 1, .3, .5},
		world.Dunes:      {"ambience/dunes_loop", .8, 1, .3},
		world.Snows:      {"ambience/snows_loop", 1, 1, 0},
		world.Moors:      {"ambience/moors_loop", .5, 1, .3},
	}[c]
}

// layers appends the loops to play. Each has to be decoded, so only two regions sound at once, and nothing faint.
func (s surroundings) layers(to []sound.Layer, now moment, nearness float64) []sound.Layer {
	const faintest = .08
	add := func(name skin.Name, level float64) {
		if level *= nearness; level >= faintest {
			to = append(to, sound.Layer{Name: name, Level: level})
		}
	}
	first, second := s.strongest()
	var crickets float64
	for _, c := range [...]world.Character{first, second} {
		h, share := habitatOf(c), s.characters[c]
		level := math.Sqrt(share) // the powers of unrelated sounds add up
		if now.winter {
			level, share = level*h.winter, share*h.winter*h.winter
		}
		add(h.loop, level*(1-now.night*(1-h.night)))
		crickets += share * h.insect
	}
	add("ambience/night_loop", math.Sqrt(crickets)*now.night)
	add("ambience/river_loop", s.river)
	add("ambience/surf_loop", s.surf)
	return to
}
