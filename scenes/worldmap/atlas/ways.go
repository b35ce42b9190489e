package atlas

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/ui/iso"
	"zooroute/world"
)

// trace draws a network. Style gives the width, in logical pixels, and the colour of a link of some weight.
func (d *draft) trace(n network, style func(weight float64) (float64, iso.Colour)) {
	boldness := min(max(d.cell.X*float64(d.survey.step)/d.unit/13, .62), 1.5)
	for _, link := range n.links {
		a, b := n.nodes[link[0]], n.nodes[link[1]]
		width, ink := style(min(a.weight, b.weight))
		if from := d.at(a.at); width > 0 && d.sees(from, 40) {
			d.tools.pen.line(from, d.at(b.at), width*boldness*d.unit, ink)
		}
	}
}

func (d *draft) drawRivers() {
	bank, water := d.Colour("atlas_river"), d.Colour("atlas_sea").Mix(d.Colour("atlas_stain"), .2)
	d.trace(d.survey.rivers, func(weight float64) (float64, iso.Colour) { return 2.1 + 4.4*weight, bank })
	d.trace(d.survey.rivers, func(weight float64) (float64, iso.Colour) { return 4.4 * weight, water })
	d.tools.pen.lift(d.sheet)
}

// drawRoads gives a paved road a double line.
func (d *draft) drawRoads() {
	paper, ink := d.Colour("atlas_paper"), d.Colour("atlas_road")
	d.trace(d.survey.roads, func(paved float64) (float64, iso.Colour) { return 3.8 + 2*paved, paper })
	d.trace(d.survey.roads, func(paved float64) (float64, iso.Colour) { return 1.8 + 2.4*paved, ink })
	d.trace(d.survey.roads, func(paved float64) (float64, iso.Colour) { return 1.5 * paved, d.Colour("ui_gold") })
	d.tools.pen.lift(d.sheet)
}

// drawRings marks how far the player may go, and faintly the rings to come.
func (d *draft) drawRings() {
	w := d.Game.Land()
	for i := w.OpenRings() - 1; i < w.Rings()-1; i++ {
		r := w.Ring(i)
		corners := [...]world.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}, r.Min}
		for side := range 4 {
			from := d.at(centre(corners[side]).Moved(-.5, -.5))
			to := d.at(centre(corners[side+1]).Moved(-.5, -.5))
			if r == w.OpenArea() {
				d.tools.pen.line(from, to, 7*d.unit, d.Colour("atlas_road").Faded(.13))
				d.dashes(from, to, 1.5, 7, 5, d.Colour("atlas_road"))
			} else {
				d.dashes(from, to, 1.1, .5, 6, d.Colour("atlas_ink").Faded(.3))
			}
		}
	}
	d.tools.pen.lift(d.sheet)
}

func crossingSprite(c world.Crossing) skin.Name {
	return [world.CrossingCount]skin.Name{
		world.Ford: "atlas/ford", world.Pass: "atlas/pass", world.PublicFerry: "atlas/ferry",
		world.Bridge: "atlas/bridge", world.Tunnel: "atlas/tunnel", world.OwnFerry: "atlas/ferry",
	}[c]
}

// planCrossings puts a sign on each that has room. The player's works come first.
func (d *draft) planCrossings() {
	w := d.Game.Land()
	for _, s := range slices.Backward(w.Spans()) {
		known := w.Explored(s.From) && w.Explored(s.Area().Min) && w.Explored(s.To)
		if !known || !d.sees(d.at(centre(s.From)), 200) || d.survey.step > 1 && !s.Kind.Built() {
			continue
		}
		if s.Kind.Ferry() || s.Kind == world.Tunnel {
			d.unseenWays = append(d.unseenWays, s)
		}
		middle, scale := d.at(centre(s.From).Towards(centre(s.To), .5)), .72*d.size
		if s.Kind.Built() {
			scale *= 1.25
		}
		if d.room.take(boxAround(middle, iso.Vec{X: 18, Y: 11}.Mul(scale))) {
			d.figures = append(d.figures, figure{name: crossingSprite(s.Kind), at: middle, scale: scale})
		}
	}
}

// drawUnseenWays dots the course of ferries and tunnels.
func (d *draft) drawUnseenWays() {
	for _, s := range d.unseenWays {
		ink := d.Colour("atlas_ink")
		if s.Kind.Built() {
			ink = d.Colour("atlas_road")
		}
		d.dashes(d.at(centre(s.From)), d.at(centre(s.To)), 1.3, 2, 3.5, ink)
	}
	d.tools.pen.lift(d.sheet)
}
