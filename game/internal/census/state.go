package census

import (
	"math"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/visitors"
	"zooroute/world"
)

// Round is how far the day's surveys have come.
type Round struct {
	Due      []world.SiteIndex `json:"due,omitempty"`      // the cities still to be surveyed, in order
	Shown    fauna.Appeal      `json:"shown"`              // the player's appeal, when last looked at
	Opinions []Opinion         `json:"opinions,omitempty"` // formed since midnight
}

// Opinion is a rival's appeal, as a city sees it for the day.
type Opinion struct {
	City   world.SiteIndex `json:"city"`
	Zoo    world.SiteIndex `json:"zoo"`
	Appeal fauna.Appeal    `json:"appeal"`
}

// Clone returns a copy that shares no memory.
func (r Round) Clone() Round {
	r.Due, r.Opinions = slices.Clone(r.Due), slices.Clone(r.Opinions)
	return r
}

// Validate is the round's part in the audit of a snapshot.
func (r Round) Validate(f audit.Field) {
	for i, city := range r.Due {
		f.Key("due").Index(i).Site("", city, world.City)
	}
	for i, opinion := range r.Opinions {
		audit.Between(f.Key("opinions").Index(i), "appeal", opinion.Appeal, 0, math.MaxInt64)
	}
}

func (r *Round) putFirst(city world.SiteIndex) {
	others := slices.DeleteFunc(r.Due, func(due world.SiteIndex) bool { return due == city })
	r.Due = slices.Insert(others, 0, city)
}

// opinion is what a city first thought of a rival today.
func (r *Round) opinion(city, zoo world.SiteIndex, present fauna.Appeal) fauna.Appeal {
	for _, formed := range r.Opinions {
		if formed.City == city && formed.Zoo == zoo {
			return formed.Appeal
		}
	}
	r.Opinions = append(r.Opinions, Opinion{city, zoo, present})
	return present
}

// maxVisitors is the most of one flow.
const maxVisitors = 1 << 30

// Flows are the visitors who travel each day from cities to zoos.
type Flows []visitors.Flow

// Clone returns a copy that shares no memory.
func (flows Flows) Clone() Flows { return slices.Clone(flows) }

// Validate is their part in the audit of a snapshot.
func (flows Flows) Validate(f audit.Field) {
	for i, flow := range flows {
		f := f.Index(i)
		f.Site("city", flow.City, world.City)
		f.Site("zoo", flow.Zoo, world.Zoo)
		audit.Between(f, "visitors", flow.Visitors, 0, maxVisitors)
		audit.Between(f, "riders", flow.Riders, 0, flow.Visitors)
		audit.Between(f, "coaches", flow.Coaches, 0, audit.MaxCount)
	}
}

// To counts a zoo's daily visitors.
func (flows Flows) To(zoo world.SiteIndex) (count int64) {
	for _, flow := range flows {
		if flow.Zoo == zoo {
			count += flow.Visitors
		}
	}
	return count
}

// Stretches are the purchases of paving. Each one on a city's way adds a coach.
type Stretches [][]world.Point

// Clone returns a copy that shares no memory.
func (s Stretches) Clone() Stretches {
	s = slices.Clone(s)
	for i, stretch := range s {
		s[i] = slices.Clone(stretch)
	}
	return s
}

// Validate is their part in the audit of a snapshot.
func (s Stretches) Validate(f audit.Field) {
	for i, stretch := range s {
		whole := len(stretch) > 0 && len(paved(f.World, stretch)) == len(stretch)
		f.Index(i).Require(whole, "", "it is not a paved road")
	}
}

func (s Stretches) countOn(w *world.World, path []world.Point) (count int) {
	path = paved(w, path)
	for _, stretch := range s {
		if slices.ContainsFunc(path, func(p world.Point) bool { return slices.Contains(stretch, p) }) {
			count++
		}
	}
	return count
}

func paved(w *world.World, cells []world.Point) []world.Point {
	return slices.DeleteFunc(slices.Clone(cells), func(p world.Point) bool { return w.Road(p) != world.PavedRoad })
}
