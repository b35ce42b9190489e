package scenery

import (
	"math"
	"slices"

	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/visitors"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/sky"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Procession is a flow of visitors with the way that the player can see it take.
type Procession struct {
	visitors.Flow
	Path []world.Point
}

// crowds keeps a procession for each flow between two known sites.
type crowds struct {
	router      *world.Router
	processions []Procession
	walked      float64 // cells, since the scene began
	next        int     // the flow to look at next
	lookedAt    calendar.Tick
}

// walkingSpeed is in cells for a second of game time.
const walkingSpeed = .3

// Processions lists the visitors' ways between discovered sites.
func (s *Scenery) Processions() []Procession { return s.crowds.processions }

// update looks at one flow a tick, so that a large map never stalls a frame.
func (c *crowds) update(g *game.Game, seconds float64) {
	c.walked += seconds * walkingSpeed
	flows := g.Flows()
	switch {
	case c.processions == nil:
		c.processions = []Procession{}
		for _, flow := range flows {
			c.follow(g, flow)
		}
	case len(flows) > 0 && g.Now()-c.lookedAt >= calendar.Second/4:
		c.lookedAt, c.next = g.Now(), (c.next+1)%len(flows)
		c.follow(g, flows[c.next])
		c.processions = slices.DeleteFunc(c.processions, func(p Procession) bool { return !slices.ContainsFunc(flows, p.sameEnds) })
	}
}

func (p Procession) sameEnds(f visitors.Flow) bool { return p.City == f.City && p.Zoo == f.Zoo }

func (c *crowds) follow(g *game.Game, flow visitors.Flow) {
	if !g.Found(flow.City) || !g.Found(flow.Zoo) {
		return
	}
	route, err := c.router.Find(g.Site(flow.City).Gate, g.Site(flow.Zoo).Gate, world.ExploredOnly)
	if err != nil {
		return
	}
	if i := slices.IndexFunc(c.processions, func(p Procession) bool { return p.sameEnds(flow) }); i >= 0 {
		c.processions[i] = Procession{flow, route.Path}
	} else {
		c.processions = append(c.processions, Procession{flow, route.Path})
	}
}

// Along is the point some cells along a path, and the direction there.
func Along(path []world.Point, cells float64) (iso.Ground, iso.Direction) {
	i := min(int(cells), len(path)-2)
	from, to := Centre(path[i]), Centre(path[i+1])
	return from.Towards(to, cells-float64(i)), iso.Heading(from, to)
}

// placeCoaches runs a coach there and back for each paved stretch of a way.
func (s *Scenery) placeCoaches(p Procession) {
	const pace = 3.2 // times a walker's
	length := float64(len(p.Path) - 1)
	for i := range p.Coaches {
		lap := 2 * noise.Fract(s.crowds.walked*pace/(2*length)+float64(i)/float64(p.Coaches)+noise.Hash(int(p.City), int(p.Zoo), 62))
		at, facing := Along(p.Path, min(lap, 2-lap)*length)
		if lap > 1 {
			facing = (facing + 2) % 4
		}
		if s.frame.Camera.Sees(at, 100) {
			s.add(iso.Prop{Sprite: s.atlas.Sprite("vehicles/coach"), Frame: int(facing), At: at})
			s.sky.AddLamp(sky.Lamp{At: at, Radius: 1.1, Power: .7})
		}
	}
}

func (s *Scenery) placeCrowds() {
	for _, p := range s.crowds.processions {
		if p.Zoo == world.Home { // the rivals' too would jam the road
			s.placeCoaches(p)
		}
	}
	if !s.closeUp() {
		return
	}
	const mostFigures = 7 // flows share roads, and a road must stay visible
	for _, p := range s.crowds.processions {
		length := float64(len(p.Path) - 1)
		for i := range min(int(math.Sqrt(float64(p.Visitors))*.6)+1, mostFigures) {
			who := int(p.City)*1000 + int(p.Zoo)*31 + i
			done := noise.Fract(s.crowds.walked*(.8+.4*noise.Hash(who, 0, 60))/length+noise.Hash(who, 0, 61)) * length
			at, facing := Along(p.Path, done)
			if !s.frame.Camera.Sees(at, 50) {
				continue
			}
			verge := .2 - .4*float64(i%2)
			person := s.cast.Person(who, actors.Step{At: at.Moved(verge, verge), Facing: facing, Walking: true, Phase: done / walkingSpeed})
			person.Fade = float32(1 - noise.Step(0, .4, min(done, length-done)))
			s.add(person)
		}
	}
}
