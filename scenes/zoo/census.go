package zoo

import (
	"math"
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/scenes/actors"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui/iso"
	"zooroute/world"
)

// census is what the scene knows of the player's zoo. It is taken again only when the game
// has changed, so that a frame asks and formats nothing.
type census struct {
	revision int
	language lang.Code

	name     string
	pens     []game.Enclosure // by their place in the park
	pairs    []fauna.Pair
	arrivals []fauna.Animal
	visitors int
	signs    []*iso.Sprite // by pen
	tags     []tag
}

func (z *Zoo) followGame() {
	g, c := z.Game, &z.census
	if z.park != nil && c.revision == g.Revision() && c.language == z.Code() {
		return
	}
	*c = census{
		revision: g.Revision(), language: z.Code(), name: z.SiteName(g.Site(world.Home)),
		pens: keepPlaces(g.Enclosures(world.Home), c.pens), visitors: int(g.Visitors(world.Home)),
	}
	for _, litter := range g.Nursery().Litters {
		c.pairs = append(c.pairs, litter.Pair)
	}
	for _, a := range g.Animals() {
		if a.Place == fauna.AtReception {
			c.arrivals = append(c.arrivals, a)
		}
	}
	layout := plan.Zoo{Shops: g.Shops(), Decorations: g.Decorations()}
	for _, pen := range c.pens {
		layout.Pens, c.signs = append(layout.Pens, pen.Habitat), append(c.signs, z.Atlas.Sprite(signOf(pen)))
	}
	if price, ok := g.EnclosurePrice(); ok {
		layout.PenForSale = true
		c.tags = append(c.tags, tag{plan.Thing{Kind: plan.PenPlot}, z.Text("zoo.tag.pen", lang.Int("price", int64(price)))})
	}
	if price, ok := g.ShopPrice(); ok && g.Unlocked(game.FeatureShops) {
		layout.ShopForSale = true
		c.tags = append(c.tags, tag{plan.Thing{Kind: plan.ShopPlot}, z.Text("zoo.tag.shop", lang.Int("price", int64(price)))})
	}
	if z.park == nil || !z.park.Equal(layout) {
		z.relay(layout)
	}
	z.herd = z.herd.rehoused(c)
}

// keepPlaces orders the pens so that each habitat stays where it was. The game lists them
// afresh each time, and a sale would otherwise shuffle the whole park.
func keepPlaces(pens, before []game.Enclosure) []game.Enclosure {
	placed := make([]game.Enclosure, len(pens))
	waiting := slices.DeleteFunc(pens, func(pen game.Enclosure) bool { return pen.Habitat == "" })
	for i := range min(len(placed), len(before)) {
		if n := slices.IndexFunc(waiting, func(pen game.Enclosure) bool { return pen.Habitat == before[i].Habitat }); n >= 0 {
			placed[i] = waiting[n]
			waiting = slices.Delete(waiting, n, n+1)
		}
	}
	for i := range placed {
		if placed[i].Habitat == "" && len(waiting) > 0 {
			placed[i], waiting = waiting[0], waiting[1:]
		}
	}
	return placed[:min(len(placed), plan.MostPens)]
}

func signOf(pen game.Enclosure) skin.Name {
	if len(pen.Animals) == 0 {
		return "icons/paw"
	}
	return actors.Portrait(pen.Animals[0].Species)
}

// relay rebuilds the park, and greets what is new in it.
func (z *Zoo) relay(layout plan.Zoo) {
	first, known := z.park == nil, z.spots
	z.park, z.spots = plan.Lay(layout, z.Skin.Manifest().Scenery), map[plan.Thing]iso.Ground{}
	z.ground.bake(z.park.Patches, z.Skin)
	z.findSprites()
	for _, f := range z.park.Fixtures {
		if f.Thing.Kind == plan.Nothing {
			continue
		}
		z.spots[f.Thing] = f.At
		if _, ok := known[f.Thing]; !ok && !first {
			z.confetti(f.At)
		}
	}
	// A park only grows, and its paths stay paths, unless a new start has cleared it.
	if first || len(z.spots) < len(known) {
		z.crowd.fill(z.park, z.crowdSize())
	}
}

// crowdSize is how many figures stand for the day's visitors. Few come at night.
func (z *Zoo) crowdSize() int {
	const perRoot, nightShare = 1.9, .4
	figures := min(perRoot*math.Sqrt(float64(z.census.visitors)), float64(z.census.visitors), mostVisitors)
	return int(math.Ceil(figures * (1 - (1-nightShare)*z.Hour().Night())))
}
