package game

import (
	"zooroute/game/fauna"
	"zooroute/game/internal/wilds"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/world"
)

func (g *Game) assembleWilds() {
	rules := &g.rules.Reserves
	pieces := func(id world.LandmarkID) []park.KindID { return g.PiecesFrom(park.Origin{Landmark: string(id)}) }
	_, noTrack := g.rules.Tracks.Track(rules.Permits.Track)
	g.wilds = wilds.Wilds{
		Env: &g.env, Rules: rules, Guides: rules.Deal(&g.rules.Bestiary, g.env.World.Landmarks()),
		State: &g.state.Wilds, Licensed: noTrack == nil, WeatherPeriod: g.WeatherPeriod, Report: g.career.Report,
		Held:    func(species fauna.SpeciesID) bool { return g.Held(string(species)) > 0 },
		Owned:   func() []fauna.Animal { return g.Player().owned() },
		LiftFog: g.known.LookAround, SpreadRumour: g.rumours.Spread,
		HasPieces:  func(id world.LandmarkID) bool { return len(pieces(id)) > 0 },
		GivePieces: func(id world.LandmarkID) { g.unlockPieces(pieces(id)...) },
	}
}

// tendWilds is the hourly round of the wilds.
func (g *Game) tendWilds(newDay bool) {
	g.wilds.LookAround()
	if newDay {
		g.wilds.ReviewOffers()
	}
	g.rumours.ReviewLandmarks(g.state.Level >= g.rules.Reserves.RumourLevel)
}

// LandmarkFound reports whether the player has discovered a landmark.
func (g *Game) LandmarkFound(id world.LandmarkID) bool { return g.wilds.Knows(id) }

// LandmarkGift is what finding a lesser landmark gives.
func (g *Game) LandmarkGift(id world.LandmarkID) reserve.Gift { return g.wilds.Gift(id) }

// Reserve describes a reserve that the player has found.
func (g *Game) Reserve(id world.LandmarkID) (reserve.View, bool) { return g.wilds.View(id) }

func (g *Game) reserveFor(z *Zoo, id world.LandmarkID) (reserve.View, bool) {
	if z.IsPlayer() {
		return g.wilds.View(id)
	}
	return g.wilds.RivalView(id, z.owned())
}

// Reserves lists those that the player has found, from the first ring outwards.
func (g *Game) Reserves() []reserve.View { return g.wilds.Views() }

// SkyOf is the conditions under which a photograph was taken.
func (g *Game) SkyOf(v reserve.View, photo reserve.Photo) reserve.Sky {
	return g.wilds.SkyAt(v.Cell, photo.Taken)
}

// Larder lists the fruit that the player has.
func (g *Game) Larder() []reserve.Basket { return g.wilds.Larder() }
