// Package actors dresses and moves the living things that several scenes show: animals,
// visitors and particles.
package actors

import (
	"fmt"
	"math"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/fauna"
	"zooroute/ui/iso"
)

// Cast finds the sprites of animals and people.
type Cast struct {
	skin    *skin.Skin
	atlas   *iso.Atlas
	animals map[role]*iso.Sprite
	people  []*iso.Sprite
}

type role struct {
	species fauna.SpeciesID
	age     fauna.Age
}

// NewCast reads a skin's people; animals are looked up when first needed.
func NewCast(s *skin.Skin, atlas *iso.Atlas) *Cast {
	c := &Cast{skin: s, atlas: atlas, animals: map[role]*iso.Sprite{}}
	for n := 1; n == 1 || s.Has(visitorName(n)); n++ {
		c.people = append(c.people, atlas.Sprite(visitorName(n)))
	}
	return c
}

func visitorName(n int) skin.Name { return skin.Name(fmt.Sprint("people/visitor_", n)) }

// Portrait names the picture of a species for panels.
func Portrait(id fauna.SpeciesID) skin.Name { return skin.Name("portraits/" + id) }

// CoatColour names the dye of a coat. The common coat has none.
func CoatColour(coat fauna.Coat) (skin.ColorName, bool) {
	switch coat {
	case fauna.RareCoat:
		return "coat_rare", true
	case fauna.GoldenCoat:
		return "coat_golden", true
	}
	return "", false
}

// Animal is an animal standing or walking.
func (c *Cast) Animal(a fauna.Animal, step Step) iso.Prop {
	sprite, ok := c.animals[role{a.Species, a.Age}]
	if !ok {
		name := skin.Name("animals/" + a.Species)
		if a.Age == fauna.Baby {
			name += "_baby"
		}
		sprite = c.atlas.Sprite(name)
		c.animals[role{a.Species, a.Age}] = sprite
	}
	prop := step.prop(sprite, 3.2)
	if dye, ok := CoatColour(a.Coat); ok {
		prop.Tint, prop.Bleach = iso.ColourOf(c.skin.Color(dye)), 1
	}
	return prop
}

// Person is one of the visitors, chosen by any number.
func (c *Cast) Person(who int, step Step) iso.Prop {
	return step.prop(c.people[uint(who)%uint(len(c.people))], 1.6)
}

// prop hops while walking and breathes while standing, so no sprite needs animation frames.
func (s Step) prop(sprite *iso.Sprite, hop float64) iso.Prop {
	p := iso.Prop{Sprite: sprite, Frame: int(s.Facing), At: s.At}
	if s.Walking {
		bounce := math.Abs(math.Sin(s.Phase * 8))
		p.Offset.Y, p.Squash = -hop*bounce, .05*(.5-bounce)
	} else {
		p.Squash = .018 * math.Sin(s.Phase*2.4)
	}
	return p
}

// Pond is the one piece of furniture that lies flat, under the animals.
const Pond skin.Name = "zoo/pond"

// FloorFrame is a habitat's frame in the sheet of enclosure floors.
func FloorFrame(h fauna.Habitat) int { return max(slices.Index(fauna.Habitats(), h), 0) }
