package grounds

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/grid"
	"zooroute/game/internal/stroll"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/visitors"
	"zooroute/world"
)

// surveyMemory keeps a survey for as long as all that it depends on stays the same. It is never saved.
type surveyMemory struct {
	*park.Survey
	exhibits []fauna.Exhibit // worked out when first asked for
}

func (m *surveyMemory) of(p stroll.Park) *park.Survey {
	d := grid.Digest(p.View.Revision())
	for r := range p.View.Residents() {
		d.Add(int(r.Animal), int(r.Pen))
	}
	for i := range p.Animals {
		a := &p.Animals[i]
		d.Add(int(a.ID), int(a.Coat), a.Stars, bit(a.Age == fauna.Baby), bit(a.Place == fauna.OnShow))
	}
	for _, town := range p.Towns {
		d.AddText(string(town.Wish))
		d.AddText(string(town.Craze.Habitat))
		d.AddText(string(town.Craze.Family))
	}
	d.Add(bit(p.Shops))
	if m.Survey == nil || m.Revision != uint64(d) {
		*m = surveyMemory{Survey: stroll.Survey(p)}
		m.Revision = uint64(d)
	}
	return m.Survey
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Survey is a day in the park.
func (g *Grounds) Survey() *park.Survey {
	terms := g.Terms()
	return g.survey.of(stroll.Park{
		View: g.View(), Bestiary: g.Bestiary, Animals: g.Herd(), Towns: g.Towns(),
		Shops: terms.Level >= terms.ShopLevel,
	})
}

// Tread wears the lawns for an hour.
func (g *Grounds) Tread() { g.park.Tread(g.Survey().Walks) }

// Exhibits values the animals that can be seen from a path, with their hearts.
func (g *Grounds) Exhibits() []fauna.Exhibit {
	g.Survey()
	if g.survey.exhibits == nil {
		g.survey.exhibits = g.exhibits()
	}
	return slices.Clone(g.survey.exhibits)
}

func (g *Grounds) exhibits() []fauna.Exhibit {
	v, hearts := g.View(), map[fauna.AnimalID]int{}
	for r := range v.Residents() {
		if pen, _ := v.Pen(r.Pen); pen.Frontage > 0 {
			hearts[r.Animal] = r.Hearts
		}
	}
	shown := slices.DeleteFunc(slices.Clone(g.Herd()), func(a fauna.Animal) bool {
		_, seen := hearts[a.ID]
		return !seen
	})
	return g.Bestiary.ExhibitsAt(shown, func(a fauna.Animal) int { return g.Rules.HeartPercent[hearts[a.ID]] })
}

// Pull is what a rating makes of a zoo's appeal, in percent.
func (g *Grounds) Pull(rating park.Rating) int {
	return 100 + g.Rules.StarPercent*int(rating)/int(park.Star)
}

// Wishes is what the player's visitors pay each day beyond their tickets. A town pays for the wishes
// that its own groups had met.
func (g *Grounds) Wishes(flows []visitors.Flow, ticket ledger.Coins) (paid ledger.Coins) {
	walks := g.Survey().Walks
	for _, flow := range flows {
		if flow.Zoo != world.Home {
			continue
		}
		var tips, groups int
		for i := range walks {
			if walks[i].Site == flow.City {
				tips, groups = tips+walks[i].Tip, groups+1
			}
		}
		paid += (ledger.Coins(flow.Visitors) * ticket).Percent(tips / max(100*groups, 1))
	}
	return paid
}

// ShopTakings is what one shop takes, given what a shop would that every visitor stopped at.
func (g *Grounds) ShopTakings(shop park.PieceID, usual ledger.Coins) ledger.Coins {
	return usual.Percent(g.Rules.ShopPercent * g.Survey().Custom[shop] / 100)
}

// AllShopTakings is the sum over the shops.
func (g *Grounds) AllShopTakings(usual ledger.Coins) (sum ledger.Coins) {
	for _, custom := range g.Survey().Custom { // a sum has no order
		sum += usual.Percent(g.Rules.ShopPercent * custom / 100)
	}
	return sum
}
