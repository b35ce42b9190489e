package scenery

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// The trucks that must have passed before a road has lamps, and inns.
const lampTraffic, innTraffic = 20, 40

// SignpostThing is the signpost of a junction as a thing.
func SignpostThing(p world.Point) Thing { return Thing{Signpost, DestinationThing(p).Index} }

// placeRoadside adds a cell's toll booth, signpost or lamp.
func (s *Scenery) placeRoadside(p world.Point) {
	const lampSpacing = 3
	verge := Centre(p).Moved(-.35, -.35)
	switch {
	case s.world.TollPercent(p) > 0:
		at := Centre(p).Moved(-.36, -.36)
		s.add(iso.Prop{Sprite: s.atlas.Sprite("town/toll_booth"), At: at})
		s.sky.AddLamp(sky.Lamp{At: at, Radius: 1, Power: .7})
	case !s.ground.CountryRoad(p) || s.flora.occupied(p):
	case s.signposted(p):
		s.add(iso.Prop{Sprite: s.atlas.Sprite("town/signpost"), At: verge, Owner: SignpostThing(p).Owner()})
		s.sky.AddLamp(sky.Lamp{At: verge, Radius: .9, Power: .6})
	case (p.X+p.Y)%lampSpacing != 0 || !s.closeUp() || s.ground.TrackAt(verge, 0) != terrain.NoTrack:
	case s.world.Traffic(p) >= lampTraffic || s.world.Road(p) == world.PavedRoad:
		s.add(iso.Prop{Sprite: s.atlas.Sprite("town/lamp"), At: verge})
		s.sky.AddLamp(sky.Lamp{At: verge.Moved(.1, .1), Radius: 1.3, Power: .8})
		s.shine(verge, lampHeight, .55, .55)
	}
}

// junction reports whether three roads meet on a cell. A stub of one cell is no road.
func (s *Scenery) junction(p world.Point) bool {
	arms, roads := s.ground.Arms(p), 0
	if arms.Count() < 3 {
		return false
	}
	for way, d := range terrain.Ways() {
		if next := p.Add(d); arms.Has(way) && (s.ground.Arms(next).Count() > 1 || !s.ground.CountryRoad(next)) {
			roads++
		}
	}
	return roads >= 3 && s.ground.CountryRoad(p) && !s.flora.occupied(p)
}

// signposted reports whether a cell is the first of a knot of junctions, which share one signpost.
func (s *Scenery) signposted(p world.Point) bool {
	if !s.junction(p) {
		return false
	}
	for q := range world.Around(p, 2).Cells() {
		if s.junction(q) {
			return q == p
		}
	}
	return false
}

// inn stands behind a busy straight road, at every so many cells, away from the sites.
func (f *flora) inn(p world.Point) (plant, bool) {
	const spacing = 9
	for frame, side := range [...]struct {
		front world.Point
		road  terrain.Arms
	}{{world.Point{X: 1}, terrain.AlongY}, {world.Point{Y: 1}, terrain.AlongX}} {
		road := p.Add(side.front)
		line, along := road.X*side.front.X+road.Y*side.front.Y, road.X*side.front.Y+road.Y*side.front.X
		if f.world.Traffic(road) < innTraffic || along%spacing != noise.Pick(line, frame, f.salt, spacing) {
			continue
		}
		inn := plant{sprite: f.atlas.Sprite("town/inn"), at: Centre(p), size: 1, bulk: skin.Large, inhabited: true}
		inn.frame = frame + 2*noise.Pick(p.X, p.Y, f.salt, 2)
		if f.ground.Arms(road) == side.road && f.ground.CountryRoad(road) && f.buildable(p) && f.fits(inn) {
			return inn, true
		}
	}
	return plant{}, false
}

// buildable reports whether a cell is dry, with no site near.
func (f *flora) buildable(p world.Point) bool {
	for q := range world.Around(p, 2).Cells() {
		if _, site := f.world.SiteAt(q); site {
			return false
		}
	}
	return f.world.Drivable(p) && f.ground.Inland(Centre(p)) > .9
}

// placeHearth adds the light and the smoke of an inn.
func (s *Scenery) placeHearth(house iso.Prop) {
	s.sky.AddLamp(sky.Lamp{At: house.At.Moved(.1, .1), Radius: 1.6, Power: .85})
	if len(house.Sprite.Smoke) > 0 && s.closeUp() {
		s.placeSmoke(house)
	}
}
