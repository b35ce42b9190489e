package game

import (
	"zooroute/game/internal/arrange"
	"zooroute/game/internal/stroll"
	"zooroute/game/park"
)

// Park is a zoo's layout, arranged from what it holds.
func (g *Game) Park(z *Zoo) park.View {
	rules := g.Rules()
	zoo := arrange.Zoo{Room: 4 * rules.Zoo.EnclosurePlaces, Shops: z.Shops}
	for _, pen := range g.Enclosures(z) {
		zoo.Pens = append(zoo.Pens, pen.Animals)
	}
	if z.IsPlayer() {
		for _, prize := range g.Decorations() {
			zoo.Prizes = append(zoo.Prizes, park.KindID(prize))
		}
	}
	own := &park.Rules{Figures: rules.Park, Kinds: rules.Pieces, Likes: rules.Likes}
	p := park.New(own, &rules.Bestiary, g.World().Seed()+int64(z.Site))
	arrange.Whole(p, &rules.Bestiary, zoo)
	return p.View()
}

// Survey is a day in a zoo's park.
func (g *Game) Survey(z *Zoo) *park.Survey {
	return stroll.Survey(stroll.Park{View: g.Park(z), Bestiary: &g.Rules().Bestiary, Animals: z.Animals})
}
