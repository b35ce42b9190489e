package zoo

import (
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui/iso"
)

const (
	mostVisitors = 80
	visitorSize  = 1.3
	longestTour  = 96 // stops; room for them is made once
)

// visitor is one figure on a tour.
type visitor struct {
	who    int
	tour   []plan.Stop
	next   int // the stop ahead; the length of the tour once the visitor has left
	at     iso.Ground
	facing iso.Direction
	linger float64 // seconds
	sight  plan.Kind
}

func (v *visitor) present() bool { return v.next < len(v.tour) }

func (v *visitor) walk(seconds float64) {
	if v.linger -= seconds; v.linger > 0 || !v.present() {
		return
	}
	stop := v.tour[v.next]
	stride, left := seconds*(.5+.25*noise.Hash(v.who, 0, 40)), v.at.Distance(stop.At)
	if stride < left {
		v.facing, v.at = iso.Heading(v.at, stop.At), v.at.Towards(stop.At, stride/left)
		return
	}
	v.at, v.linger, v.sight = stop.At, stop.Linger, stop.Sight
	if v.next++; stop.Linger > 0 {
		v.facing = stop.Facing
	}
}

// crowd is the visitors on show. It follows the number that the zoo draws through the gate.
type crowd struct {
	visitors [mostVisitors]visitor
	arrived  int
	pause    float64 // seconds before the next may come in
}

func (c *crowd) admit(v *visitor, park *plan.Park) {
	if v.tour == nil {
		v.tour = make([]plan.Stop, 0, longestTour)
	}
	c.arrived++
	tour := park.Tour(v.tour[:0], c.arrived)
	*v = visitor{who: c.arrived, tour: tour, next: 1, at: tour[0].At}
}

// fill has a crowd already about the park, for a player who has just come in.
func (c *crowd) fill(park *plan.Park, wanted int) {
	for i := range c.visitors {
		v := &c.visitors[i]
		if v.next = len(v.tour); i >= wanted {
			continue
		}
		c.admit(v, park)
		const stride = .4 // seconds
		strides := 0
		for trial := *v; trial.present(); strides++ {
			trial.walk(stride)
		}
		for range noise.Pick(v.who, 0, 41, strides) {
			v.walk(stride)
		}
	}
}

func (c *crowd) update(park *plan.Park, wanted int, seconds float64) {
	var free *visitor
	present := 0
	for i := range c.visitors {
		v := &c.visitors[i]
		if v.walk(seconds); v.present() {
			present++
		} else {
			free = v
		}
	}
	if c.pause -= seconds; c.pause < 0 && present < wanted && free != nil {
		const tourSeconds = 60
		c.admit(free, park)
		c.pause = tourSeconds / float64(wanted) * 2 * noise.Hash(c.arrived, 0, 43)
	}
}

func (z *Zoo) placeCrowd() {
	for i := range z.crowd.visitors {
		v := &z.crowd.visitors[i]
		if !v.present() || !z.Camera.Sees(v.at, 80) {
			continue
		}
		phase := z.Seconds() + 100*noise.Hash(v.who, 0, 44)
		person := z.cast.Person(v.who, actors.Step{At: v.at, Facing: v.facing, Walking: v.linger <= 0, Phase: phase})
		person.Size = visitorSize
		if v.next == 1 || v.next == len(v.tour)-1 {
			person.Fade = float32(noise.Step(1, 0, min(v.at.Distance(v.tour[0].At), v.at.Distance(v.tour[len(v.tour)-1].At))))
		}
		z.stage.Add(person)
		if v.linger > 0 && v.sight == plan.Pen {
			z.float("icons/heart", v.at, 44, .3, phase/2.2)
		} else if v.linger > 0 {
			z.float("icons/coin", v.at, 44, .3, phase/2.2)
		}
	}
}
