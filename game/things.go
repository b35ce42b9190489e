package game

import (
	"slices"
	"strings"

	"zooroute/game/arc"
	"zooroute/game/fauna"
	"zooroute/game/goal"
	"zooroute/game/happening"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/sets"
	"zooroute/world"
)

// Thing is something that data defines and a save may hold, such as "species:okapi".
type Thing string

// ThingKind is the first half of a Thing.
type ThingKind string

// The kinds of thing.
const (
	SpeciesThing   ThingKind = "species"
	ColourThing    ThingKind = "colour"
	PieceThing     ThingKind = "piece"
	SetThing       ThingKind = "set"
	StoryThing     ThingKind = "story"
	HappeningThing ThingKind = "happening"
	GoalThing      ThingKind = "goal"
	ChapterThing   ThingKind = "chapter"
	ReserveThing   ThingKind = "reserve" // an added one
)

// ThingOf joins a kind and an id.
func ThingOf[ID ~string](kind ThingKind, id ID) Thing { return Thing(string(kind) + ":" + string(id)) }

// Split undoes ThingOf.
func (t Thing) Split() (ThingKind, string) {
	kind, id, _ := strings.Cut(string(t), ":")
	return ThingKind(kind), id
}

func (r *Rules) defines(t Thing) (known bool) {
	switch kind, id := t.Split(); kind {
	case SpeciesThing:
		_, known = r.Bestiary.Find(fauna.SpeciesID(id))
	case ColourThing:
		known = slices.ContainsFunc(r.Bestiary.Palette, func(h fauna.Hue) bool { return h.ID.String() == id })
	case PieceThing:
		known = slices.ContainsFunc(r.Pieces, func(k park.Kind) bool { return string(k.ID) == id })
	case ReserveThing:
		known = !r.Reserves.Dormant(world.LandmarkID(id))
	case SetThing:
		known = slices.ContainsFunc(r.Sets, func(s sets.Definition) bool { return s.Code == id })
	case StoryThing:
		_, known = r.Towns.Story(town.StoryID(id))
	case HappeningThing:
		_, known = r.Happenings.Kind(happening.ID(id))
	case GoalThing:
		known = slices.ContainsFunc(r.Goals, func(g goal.Goal) bool { return string(g.ID) == id })
	case ChapterThing:
		known = slices.ContainsFunc(r.Chapters, func(c arc.Chapter) bool { return string(c.ID) == id })
	}
	return known
}
