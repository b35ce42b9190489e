package zoo

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/zoo/crowd"
	"zooroute/scenes/zoo/fixtures"
	"zooroute/scenes/zoo/herd"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
	"zooroute/world"
)

// census is what the scene knows of the zoo on show. It is taken again only when the game
// has changed, so that a frame asks and formats nothing.
type census struct {
	taken    bool
	surveyed bool
	revision int
	language lang.Code

	park      park.View
	name      string
	title     string // its owner's, if that is the player
	plotPrice string
	animals   int
	visitors  int64
	faces     map[park.PenID]*iso.Sprite // on the pens' signs
	crops     fixtures.Crops
}

func (z *Zoo) followGame() {
	old := z.census
	if old.taken && old.revision == z.Game.Revision() && old.language == z.Code() {
		return
	}
	if !old.taken { // another park
		z.herd, z.crowd, z.banner, z.speech = herd.Herd{}, crowd.Crowd{}, banner{}, speech{}
		z.framed, z.followed = false, 0
		z.effects.Clear()
	}
	z.takeCensus()
	now := z.census.park
	if !old.taken {
		z.followSurvey()
		z.crowd.Fill(z.crowdSize())
	} else if now.Revision() != old.park.Revision() {
		z.greetEdit(old.park, now)
	}
	roam := layout.Roam(now)
	z.Camera.Confine(roam.Min, roam.Max)
}

func (z *Zoo) takeCensus() {
	g := z.Game
	v, animals, visitors := g.Park(z.site), g.AnimalsAt(z.site), g.Visitors(z.site)
	if z.former {
		v, animals, _ = g.FormerPark()
		visitors = 0
	}
	if z.pageant != nil {
		animals = slices.DeleteFunc(animals, func(a fauna.Animal) bool { return z.pageant.Casts(a.ID) })
	}
	z.census = census{
		taken: true, revision: g.Revision(), language: z.Code(),
		park: v, name: z.SiteName(g.Site(z.site)), plotPrice: z.Coins(v.PlotPrice()),
		animals: len(animals), visitors: visitors, faces: map[park.PenID]*iso.Sprite{},
	}
	if title := g.Rules().Title(g.Level().Number); title != "" && z.site == world.Home {
		z.census.title = z.Named("milestone", title)
	}
	for r := range v.Residents() {
		if z.census.faces[r.Pen] == nil {
			z.census.faces[r.Pen] = z.Atlas.Sprite(actors.Portrait(r.Species))
		}
	}
	var pairs []fauna.Pair
	if z.atHome() {
		z.census.crops = g.Crop
		for _, litter := range g.Nursery().Litters {
			pairs = append(pairs, litter.Pair)
		}
	}
	z.greetHearts(z.herd.Follow(v, animals, pairs, z.Atlas, z.cast))
}

// followSurvey comes an update after the census, so that one frame does not pay for both.
func (z *Zoo) followSurvey() {
	if c := &z.census; c.taken && !c.surveyed && !z.former {
		z.crowd.Follow(z.Game.Survey(z.site), z.Game.Park(z.site), z.Skin, z.Atlas)
		c.surveyed = true
	}
}
