// Package crowd shows a park's visitors. The rules walk a few groups; here many more follow the same
// walks, and stop, watch, buy, rest and play where those do. Nothing here reaches the game.
package crowd

import (
	"math"
	"slices"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// Most is the largest crowd.
const Most = 400

// Crowd is the visitors on show in one park.
type Crowd struct {
	groups  []group
	tours   []tour
	survey  uint64  // the revision that the tours follow
	room    int     // how many people the walks hold without a crush
	arrived int     // groups
	pause   float64 // seconds before the next may come in at the gate
	updates int
	clock   float64 // seconds, which the rides go by
}

// Follow takes on a park's walks. After an edit each group goes on from where it stands, by the new ones.
func (c *Crowd) Follow(survey *park.Survey, v park.View, look *skin.Skin, atlas *iso.Atlas) {
	if c.tours != nil && survey.Revision == c.survey {
		return
	}
	c.survey, c.tours, c.room = survey.Revision, toursOf(survey, v, look, atlas), 0
	for _, row := range survey.Traffic {
		for _, groups := range row {
			if groups > 0 {
				c.room++
			}
		}
	}
	if len(c.tours) == 0 {
		c.groups = c.groups[:0]
	}
	for i := range c.groups {
		c.rejoin(&c.groups[i], v)
	}
}

// ApplySkin has the next Follow read the seats and the rides anew.
func (c *Crowd) ApplySkin() { c.tours = nil }

func (c *Crowd) rejoin(g *group, v park.View) {
	old, own := g.tour, g.walk%len(c.tours)
	if g.tour = &c.tours[own]; g.carriesOn(old) {
		return
	}
	const step = 1 // the farthest that they walk to a new way, since farther might be through a fence
	here := old.at(g.progress)
	for n := range c.tours {
		t := &c.tours[(own+n)%len(c.tours)]
		if point, distance := t.nearest(here, g.progress); distance < step {
			g.tour, g.progress, g.next = t, float64(point), t.haltFrom(float64(point))
			g.alight()
			// Those at the back may have come another way, and would cut the corner.
			for i := range g.size {
				if g.fenced(v) || g.people[i].at.Distance(g.place(i)) > step/2. {
					g.jump(g.progress)
				}
			}
			return
		}
	}
	point, _ := g.tour.nearest(here, g.progress)
	g.jump(float64(point))
	g.presence = 0
}

// Wanted is how many figures stand for a day's visitors. Few come at night.
func (c *Crowd) Wanted(visitors int64, night float64) int {
	const nightShare, perCell = .4, 1.2
	daily := float64(visitors)
	figures := min(2*math.Sqrt(daily)+daily/16, daily, perCell*float64(c.room), Most)
	return int(math.Ceil(figures * (1 - (1-nightShare)*night)))
}

// People is how many are on show.
func (c *Crowd) People() (people int) {
	for i := range c.groups {
		people += c.groups[i].size
	}
	return people
}

// Fill has a crowd already about the park, for a player who has just come in.
func (c *Crowd) Fill(wanted int) {
	c.groups = c.groups[:0]
	for people := 0; people < wanted && len(c.tours) > 0; {
		g := c.admit(wanted - people)
		g.jump(g.midway())
		people += g.size
		const stride = .25 // seconds; a little life brings some of them to a halt
		for range 12 + int(20*g.luck(0, 8)) {
			c.move(g, stride)
		}
		g.presence = 1
	}
	c.clock += patience / 2 // so that some who have a ticket are already riding
}

func (c *Crowd) admit(most int) *group {
	c.arrived++
	// The walks that go farthest are followed more, so that the far pens have their share of people.
	walk, other := c.arrived%len(c.tours), noise.Pick(c.arrived, 0, 41, len(c.tours))
	if c.tours[other].reach > c.tours[walk].reach && c.arrived/len(c.tours)%3 != 2 {
		walk = other
	}
	t := &c.tours[walk]
	size := min(max(t.People, 1), largestGroup, most)
	c.groups = append(c.groups, group{number: c.arrived, tour: t, walk: walk, size: size})
	g := &c.groups[len(c.groups)-1]
	g.jump(0)
	return g
}

// Update moves the visitors on, and lets groups come and go until there are as many people as wanted.
func (c *Crowd) Update(wanted int, seconds float64) {
	c.clock += seconds
	people, gone := 0, false
	for i := range c.groups {
		g := &c.groups[i]
		if c.move(g, seconds); !g.leaving {
			g.leaving = g.progress >= g.tour.end()-1
			people += g.size
		}
		gone = gone || g.leaving && g.presence <= 0
	}
	if gone {
		c.groups = slices.DeleteFunc(c.groups, func(g group) bool { return g.leaving && g.presence <= 0 })
	}
	const slack, beat = .2, 8 // a share of the crowd; updates
	if c.pause, c.updates = c.pause-seconds, c.updates+1; c.updates%beat != 0 || len(c.tours) == 0 {
		return
	}
	// A visit outlasts the day, so a crowd that is far off its size changes all over the park.
	switch missing := wanted - people; {
	case float64(missing) > largestGroup+slack*float64(wanted) && c.People() < Most:
		g := c.admit(Most - c.People())
		g.jump(g.midway())
	case float64(-missing) > largestGroup+slack*float64(wanted):
		g := &c.groups[noise.Pick(people, c.arrived, 42, len(c.groups))]
		g.leaving = g.leaving || g.talking == 0 && g.rideEnds == 0
	case missing > 0 && c.pause < 0 && c.People() < Most:
		g := c.admit(Most - c.People())
		c.pause = g.tour.end() * float64(g.size) / float64(wanted) * (.5 + g.luck(0, 9))
	}
}

func (c *Crowd) find(number int) *group {
	for i := range c.groups {
		if c.groups[i].number == number {
			return &c.groups[i]
		}
	}
	return nil
}

// At is where a group stands, while it is in the park.
func (c *Crowd) At(number int) (iso.Ground, bool) {
	if g := c.find(number); g != nil {
		return g.people[0].at, true
	}
	return iso.Ground{}, false
}

// Near is the group of the person nearest a point and within some reach of it, or 0.
func (c *Crowd) Near(at iso.Ground, reach float64) (number int) {
	near := layout.Area{Min: at, Max: at}.Grown(reach)
	for i := range c.groups {
		g := &c.groups[i]
		for j := range g.size {
			if p := &g.people[j]; near.Contains(p.at) && p.at.Distance(at) < reach {
				number, reach = g.number, p.at.Distance(at)
			}
		}
	}
	return number
}

// TalkUpdates is how long a group stops to talk.
const TalkUpdates = 5 * play.UpdatesPerSecond

// Remark is what a group has to say.
type Remark struct {
	park.Thought
	// Arriving is set for one that has seen nothing yet. Its thought then holds only its wish.
	Arriving bool
	Town     park.Town
}

// Ask stops a group, and returns what it thinks. Any other that was talking goes on its way.
func (c *Crowd) Ask(number int) (Remark, bool) {
	for i := range c.groups {
		c.groups[i].talking = 0
	}
	g := c.find(number)
	if g == nil {
		return Remark{}, false
	}
	g.talking = TalkUpdates
	thought, seen := g.thought()
	return Remark{thought, !seen, g.tour.Town}, true
}
