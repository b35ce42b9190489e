// Package crossings puts fords, passes, ferries, bridges, tunnels and works on the map's stage, and carries
// over them whatever crosses.
package crossings

import (
	"image"

	"zooroute/assets/skin"
	"zooroute/game/park"
	"zooroute/game/work"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Land is the map.
type Land interface {
	Spans() []world.Span
	Explored(world.Point) bool
	Drivable(world.Point) bool
	Crossing(world.Point) world.Crossing
}

// Scene is what the crossings are put into.
type Scene struct {
	Land  Land
	Atlas *iso.Atlas
	Add   func(iso.Prop)
	// Light puts a lamp over a spot, at a height on the plane.
	Light func(at iso.Ground, lift float64)
	// Owner is the tag of the crossing that has a cell.
	Owner func(world.Point) iso.Owner
}

// Frame is what one frame is seen through.
type Frame struct {
	Camera  *iso.Camera
	Seconds float64
	Works   []work.Work
}

// Crossings are those of one map.
type Crossings struct {
	Scene
	frame Frame
	near  []world.Span // in view
	boats map[world.Span]*boat
}

// New draws into a scene.
func New(scene Scene) *Crossings { return &Crossings{Scene: scene, boats: map[world.Span]*boat{}} }

// Begin starts a frame. Carry comes next for each traveller, and Place last.
func (c *Crossings) Begin(f Frame) {
	c.frame, c.near = f, c.near[:0]
	for _, span := range c.Land.Spans() {
		if c.sees(span) {
			c.near = append(c.near, span)
		}
	}
}

func (c *Crossings) sees(s world.Span) bool {
	const margin = 200 // on the plane: a crane or a portal beside a bank
	reach := margin + float64(s.Length())*iso.CellWidth/4
	return c.frame.Camera.Sees(centre(s.From).Towards(centre(s.To), .5), reach)
}

// Place adds the crossings and the works in view.
func (c *Crossings) Place() {
	for _, span := range c.near {
		c.site(span).finished(c.goodOf(span))
	}
	for _, w := range c.frame.Works {
		if w.Stage() != work.Finished && c.sees(w.Span) {
			c.site(w.Span).rising(w)
		}
	}
}

// PlaceGhost adds a work as it would be when finished.
func (c *Crossings) PlaceGhost(w work.Work, paint iso.Paint) {
	site{Crossings: c, span: w.Span, paint: paint, ghost: true}.finished(w.Good)
}

func (c *Crossings) goodOf(s world.Span) park.Good {
	for _, w := range c.frame.Works {
		if w.Span == s {
			return w.Good
		}
	}
	return park.Stone
}

func (c *Crossings) site(s world.Span) site {
	return site{Crossings: c, span: s, owner: c.Owner(s.From.Add(s.Step()))}
}

// site draws along one span. A place on it is so many cells along from the middle of its first bank, and so
// many across, towards the viewer.
type site struct {
	*Crossings
	span  world.Span
	owner iso.Owner
	paint iso.Paint
	ghost bool
	// spindly is set for stakes and scaffolding, which an outline would bury.
	spindly bool
}

// axis is the frame of a piece that lies along the span.
func (s site) axis() int { return s.span.Step().Y }

// end is how far along the second bank is.
func (s site) end() float64 { return float64(s.span.Length() + 1) }

func (s site) at(along, across float64) iso.Ground {
	if s.axis() == 1 {
		along, across = across, along
	}
	return centre(s.span.From).Moved(along, across)
}

// place is the inverse of at.
func (s site) place(g iso.Ground) (along, across float64) {
	start := centre(s.span.From)
	if s.axis() == 1 {
		return g.Y - start.Y, g.X - start.X
	}
	return g.X - start.X, g.Y - start.Y
}

// A deck is sorted before anything that stands on it, and its near rail after.
const underfoot, inFront = -1.1, .85

// put adds a piece, unless the fog hides its cell.
func (s site) put(name skin.Name, frame int, at iso.Ground, ahead float64) {
	s.add(iso.Prop{Sprite: s.Atlas.Sprite(name), Frame: frame, At: at, Ahead: ahead})
}

func (s site) add(p iso.Prop) {
	if !s.Land.Explored(world.Point(p.At.Cell())) {
		return
	}
	p.Owner, p.Inner = s.owner, p.Inner || s.spindly
	if s.ghost {
		p.Paint, p.Airborne = s.paint, true
	}
	s.Add(p)
}

// front adds a piece that repeats part of another, over whatever crosses.
func (s site) front(name skin.Name, frame int, at iso.Ground) {
	if !s.ghost {
		s.add(iso.Prop{Sprite: s.Atlas.Sprite(name), Frame: frame, At: at, Ahead: inFront, Airborne: true, Inner: true})
	}
}

func (s site) light(at iso.Ground, lift float64) {
	if !s.ghost && s.Land.Explored(world.Point(at.Cell())) {
		s.Light(at, lift)
	}
}

// cells yields the middle of each cell between the banks.
func (s site) cells(yield func(iso.Ground) bool) {
	for along := 1.; along < s.end() && yield(s.at(along, 0)); along++ {
	}
}

// bank is one end of a span, with the frame of a piece that faces the other.
type bank struct {
	frame       int
	along, sign float64 // sign is that of the way across
}

func (s site) banks() [2]bank { return [...]bank{{s.axis(), 0, 1}, {s.axis() + 2, s.end(), -1}} }

// from is a place some way out from a bank.
func (s site) from(b bank, out, across float64) iso.Ground { return s.at(b.along+b.sign*out, across) }

func centre(p world.Point) iso.Ground { return iso.Centre(image.Point(p)) }
