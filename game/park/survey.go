package park

import (
	"maps"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/visitors"
	"zooroute/world"
)

// Rating is what visitors think of a park, in hundredths of a star.
type Rating int

// One star, and the most.
const (
	Star      Rating = 100
	MaxRating        = 5 * Star
)

// Survey is a day in the park, from a sample of groups. The same park, animals and wishes give the same one.
type Survey struct {
	Revision uint64 // differs when the survey may
	Rating   Rating
	Walks    []Walk
	Wants    []Want // the three commonest, or fewer
	// Custom is how many of a hundred groups buy at each shop.
	Custom map[PieceID]int
	// Traffic is how many of a hundred groups cross a cell, and Views how much is to be seen from
	// it, from 0 to 100. Both are indexed by Y, then X.
	Traffic, Views [Side][Side]uint8
}

// Clone returns a copy that shares no memory.
func (s *Survey) Clone() *Survey {
	c := *s
	c.Walks, c.Wants, c.Custom = slices.Clone(s.Walks), slices.Clone(s.Wants), maps.Clone(s.Custom)
	for i, walk := range s.Walks {
		c.Walks[i].Cells, c.Walks[i].Stops = slices.Clone(walk.Cells), slices.Clone(walk.Stops)
	}
	return &c
}

// Wish is what a town's people hope to see. They pay more each time that they do.
type Wish string

// The wishes. The catalogues word them under "wish.".
const (
	WishCraze   Wish = "craze"
	WishHerds   Wish = "herds"
	WishBabies  Wish = "babies"
	WishCoats   Wish = "coats"
	WishGardens Wish = "gardens"
)

// Wishes lists every wish.
func Wishes() []Wish { return []Wish{WishCraze, WishHerds, WishBabies, WishCoats, WishGardens} }

// Town is where a group comes from, with its wish of the season.
type Town struct {
	Site  world.SiteIndex
	Wish  Wish
	Craze visitors.Craze
}

// Walk is one group's visit.
type Walk struct {
	Town
	People  int
	Cells   []Cell  // from the gate and back to it, each next to the last
	Stops   []Stop  // in order
	Met     int     // how often its wish was met
	Tip     int     // what it pays for that, in hundredths of a percent of its tickets
	Thought Thought // on leaving
}

// Act is what a group does at a stop.
type Act string

// The acts.
const (
	Watch  Act = "watch"  // a pen
	Buy    Act = "buy"    // at a shop
	Rest   Act = "rest"   // on a bench, or in the shade
	Play   Act = "play"   // or ride
	Admire Act = "admire" // a garden, or the view from a deck
)

// Stop is a halt on a walk.
type Stop struct {
	Step    int // into the walk's Cells
	Act     Act
	Toward  Cell // what the group faces
	Pen     PenID
	Piece   PieceID
	Thought Thought
}

// Topic is what a thought is about. The catalogues word it under "thought.".
type Topic string

// The pleasures, then the wants.
const (
	Lovely   Topic = "lovely"   // Species
	Happy    Topic = "happy"    // Species, which has all its hearts
	WishMet  Topic = "wish_met" // Wish
	Treat    Topic = "treat"    // Piece
	Rested   Topic = "rested"
	Fun      Topic = "fun" // Piece
	Pretty   Topic = "pretty"
	GreatDay Topic = "great_day"

	WantsBench   Topic = "wants_bench"
	WantsShop    Topic = "wants_shop"
	WantsPath    Topic = "wants_path" // across a lawn
	WantsLoop    Topic = "wants_loop"
	WantsWayIn   Topic = "wants_way_in" // to Species, whose pen no path touches
	WantsAnimals Topic = "wants_animals"
	WantsWish    Topic = "wants_wish" // Wish
)

// Topics lists every topic.
func Topics() []Topic {
	return []Topic{
		Lovely, Happy, WishMet, Treat, Rested, Fun, Pretty, GreatDay,
		WantsBench, WantsShop, WantsPath, WantsLoop, WantsWayIn, WantsAnimals, WantsWish,
	}
}

// Thought is what a group would say. The topic says which other field it needs.
type Thought struct {
	Topic   Topic
	Species fauna.SpeciesID
	Piece   KindID
	Wish    Wish
	Craze   visitors.Craze // for WishCraze
}

// Want is something that groups missed, and where to put it right.
type Want struct {
	Thought
	Percent int // of the groups
	At      Cell
}
