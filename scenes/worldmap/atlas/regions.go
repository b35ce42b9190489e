package atlas

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"zooroute/ui/iso"
	"zooroute/world"
)

// extent is the explored part of a region, as points of the sheet.
type extent struct {
	region world.Region
	points []iso.Vec // the most central first
	angle  float64   // of its length, as far as a name may follow it
}

// nameRegions names the largest first, since small ones have small names that fit in more places.
func (d *draft) nameRegions() {
	const leastArea = 1500 // logical pixels
	const most = 28        // or a large map would be all names
	regions := d.Game.Land().Regions()
	extents := make([]extent, len(regions))
	for i, s := range d.survey.samples {
		if at := d.at(centre(d.survey.cell(i))); s.land && d.sees(at, 0) {
			extents[s.region].region, extents[s.region].points = regions[s.region], append(extents[s.region].points, at)
		}
	}
	slices.SortStableFunc(extents, func(a, b extent) int { return cmp.Compare(len(b.points), len(a.points)) })
	sampleArea := d.cell.X * d.cell.Y / 2 * math.Pow(float64(d.survey.step)/d.unit, 2)
	for _, e := range extents[:min(len(extents), most)] {
		if area := float64(len(e.points)) * sampleArea; area >= leastArea {
			e.measure()
			d.nameRegion(e, min(max(math.Sqrt(area)/11, 11), 19)*d.script)
		}
	}
}

func (e *extent) measure() {
	const steepest = .3
	var middle iso.Vec
	for _, p := range e.points {
		middle = middle.Add(p.Mul(1 / float64(len(e.points))))
	}
	var wide, tall, slanted float64
	for _, p := range e.points {
		p = p.Sub(middle)
		wide, tall, slanted = wide+p.X*p.X, tall+p.Y*p.Y, slanted+p.X*p.Y
	}
	e.angle = min(max(math.Atan2(2*slanted, wide-tall)/2, -steepest), steepest)
	off := func(p iso.Vec) float64 { p = p.Sub(middle); return p.X*p.X + 2*p.Y*p.Y }
	slices.SortStableFunc(e.points, func(a, b iso.Vec) int { return cmp.Compare(off(a), off(b)) })
}

// nameRegion tries ever smaller letters, on one line and then on two, and at last lets them stray over the border.
func (d *draft) nameRegion(e extent, largest float64) {
	const tries = 60 // places, for each way of writing
	name := strings.ToUpper(d.Region(e.region))
	for _, way := range [...]struct{ size, tracking, inside float64 }{
		{1, .3, .85}, {.85, .2, .8}, {.72, .14, .7}, {.66, .08, .4},
	} {
		h := hand{size: max(largest*way.size, 10*d.script), tracking: way.tracking, ink: "atlas_region"}
		for _, lines := range [...][]string{{name}, halves(name)} {
			widths := make([]float64, len(lines))
			for i, text := range lines {
				widths[i] = d.width(text, h)
			}
			for i := 0; i < len(e.points); i += len(e.points)/tries + 1 {
				if d.spread(e, inscription{hand: h, middle: e.points[i], angle: e.angle}, lines, widths, way.inside) {
					return
				}
			}
		}
	}
}

// spread writes a region's name if it has room, and a large enough share of it lies in the region, off its peaks.
func (d *draft) spread(e extent, model inscription, texts []string, widths []float64, share float64) bool {
	const leading, bend = 1.25, .26
	var lines []inscription
	var boxes []image.Rectangle
	for i, text := range texts {
		line := model
		line.text, line.bend = text, bend*widths[i]/slices.Max(widths)
		sin, cos := math.Sincos(model.angle)
		down := (float64(i) - float64(len(texts)-1)/2) * leading * line.size
		line.middle = line.middle.Add(iso.Vec{X: -sin, Y: cos}.Mul(down))
		lines, boxes = append(lines, line), append(boxes, line.boxes(widths[i])...)
	}
	inside := 0.
	for _, box := range boxes {
		s := d.survey.at(d.under(iso.VecOf(box.Min.Add(box.Max)).Mul(.5)))
		if s.land && s.region == e.region.Index && !s.peak {
			inside++
		}
	}
	return inside >= share*float64(len(boxes)) && d.inscribe(boxes, lines...)
}

// halves breaks a name at the space nearest its middle.
func halves(name string) []string {
	best := -1
	for i, c := range name {
		if off := func(at int) int { return max(at, len(name)-at) }; c == ' ' && off(i) < off(best) {
			best = i
		}
	}
	if best < 0 {
		return []string{name}
	}
	return []string{name[:best], name[best+1:]}
}
