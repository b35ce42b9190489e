package atlas

import (
	"image"
	"slices"

	"zooroute/assets/skin"
	"zooroute/scenes/words"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui/iso"
	"zooroute/world"
)

// place is a site or a landmark that has found room on a sheet.
type place struct {
	thing scenery.Thing
	name  string
	hand  hand
	box   image.Rectangle
}

// Spot is a picture or a name that stands for a thing.
type Spot struct {
	Thing scenery.Thing
	Area  image.Rectangle
}

// settle draws a place, unless its middle is taken. Pictures may overlap a little, but no name will cover one.
func (d *draft) settle(p place, f figure, core room) (place, bool) {
	sprite := d.Play.Atlas.Sprite(f.name)
	size := sprite.Extent().Mul(f.scale)
	middle := f.at.Add(iso.Vec{Y: size.Y/2 - sprite.Height()*f.scale})
	p.box = boxAround(middle.Add(iso.Vec{Y: .06 * size.Y}), size.Mul(.76))
	if !d.sees(f.at, 0) || !core.take(boxAround(middle, size.Mul(d.elbowRoom()))) {
		return p, false
	}
	d.room.fill(p.box)
	d.figures, d.spots = append(d.figures, f), append(d.spots, Spot{p.thing, p.box})
	return p, true
}

// elbowRoom is the share of its picture that a place keeps to itself. Where the cells are tiny, places would
// bury the land.
func (d *draft) elbowRoom() float64 {
	if d.survey.step > 1 {
		return 3
	}
	return .4
}

func (d *draft) planSites(core room) (placed []place) {
	for _, site := range d.Game.Land().Sites() {
		if !d.Game.Found(site.Index) {
			continue
		}
		f := figure{at: d.at(scenery.Heart(site)), scale: .76 * d.size}
		p := place{thing: scenery.SiteThing(site.Index), name: site.Name}
		p.hand = hand{size: 11 * d.script, ink: "atlas_ink"}
		switch {
		case site.Index == world.Home:
			f.name, f.scale = "atlas/zoo", 1.05*d.size
			p.name, p.hand = d.edition.name, hand{size: 15 * d.script, ink: "atlas_road", tracking: .02}
		case site.Type == world.City:
			f.name, f.frame, p.hand.size = "atlas/town", site.Size-1, 13*d.script
		case site.Type == world.Zoo:
			f.name, f.frame, f.scale = "atlas/zoo", 1, .62*d.size
		default:
			f.name = "atlas/lab"
		}
		if p, ok := d.settle(p, f, core); ok {
			placed, d.tiles = append(placed, p), append(d.tiles, d.tileUnder(site, f))
		}
	}
	return placed
}

// tileUnder is the tile of a site's marker, in its biome's colour.
func (d *draft) tileUnder(site world.Site, picture figure) figure {
	const tile, width = "icon_world_tile", 62
	return figure{
		name: tile, at: picture.at, scale: width * picture.scale / d.Play.Atlas.Sprite(tile).Extent().X,
		tint: d.Colour(words.BiomeColour(site.Biome)).Mix(d.Colour("atlas_paper"), .6), fade: .15,
	}
}

// planCountryside also hints at those whose shape shows through the fog on the map.
func (d *draft) planCountryside(core room) (placed []place) {
	w := d.Game.Land()
	for _, l := range w.Landmarks() {
		found := w.Explored(l.Cell)
		if !found && !scenery.Looms(w, l) {
			continue
		}
		f, side := figure{name: skin.Name("landmarks/" + l.ID), at: d.at(centre(l.Cell)), finish: aged}, 36.
		if !found {
			f.finish = silhouette
		}
		if l.ID.IsReserve() {
			side = 54
		}
		extent := d.Play.Atlas.Sprite(f.name).Extent()
		f.scale = side * d.size / max(extent.X, extent.Y)
		f.at.Y += .2 * side * d.size // it is far larger than its ground, and would seem to stand behind it
		p := place{thing: scenery.LandmarkThing(w, l), name: d.Landmark(l.ID)}
		p.hand = hand{size: 11 * d.script, slant: .2, ink: "atlas_landmark"}
		if p, ok := d.settle(p, f, core); ok && found {
			placed = append(placed, p)
		}
	}
	return placed
}

// PinHeight is how far above a place's foot its pin should stand, in logical pixels.
const PinHeight = 26

// leaveRoomForPin keeps names from under the one that the screen always shows, over the player's zoo.
func (d *draft) leaveRoomForPin() {
	const width, height = 24, 30
	if foot := d.at(scenery.Heart(d.Game.Site(world.Home))); !d.framed {
		middle := foot.Sub(iso.Vec{Y: (PinHeight + height/2) * d.unit})
		d.room.fill(boxAround(middle, iso.Vec{X: width, Y: height}.Mul(d.unit)))
	}
}

// name writes beside each place, on the first side that has room.
func (d *draft) name(places []place) {
	for _, p := range places {
		width := d.width(p.name, p.hand)
		middle := iso.VecOf(p.box.Min.Add(p.box.Max)).Mul(.5)
		gap := float64(d.room.square + 1)
		aside := (float64(p.box.Dx())+width+.4*p.hand.size)/2 + gap
		below := (float64(p.box.Dy())+1.1*p.hand.size)/2 + gap
		for _, side := range [...]iso.Vec{
			{Y: below}, {X: aside}, {X: -aside}, {Y: -below}, {X: width / 3, Y: below}, {X: -width / 3, Y: below},
		} {
			line := inscription{hand: p.hand, text: p.name, middle: middle.Add(side)}
			if boxes := line.boxes(width); d.inscribe(boxes, line) {
				d.spots = append(d.spots, Spot{p.thing, boxes[0].Union(boxes[len(boxes)-1])})
				break
			}
		}
	}
}

// inscribe adds some lines, if their boxes are free and wholly on the sheet.
func (d *draft) inscribe(boxes []image.Rectangle, lines ...inscription) bool {
	cut := func(box image.Rectangle) bool { return !box.In(d.room.bounds) }
	if slices.ContainsFunc(boxes, cut) || !d.room.take(boxes...) {
		return false
	}
	d.inscriptions = append(d.inscriptions, lines...)
	return true
}
