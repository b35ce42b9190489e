package game

import (
	"errors"

	"zooroute/game/fauna"
	"zooroute/game/internal/keeper"
	"zooroute/game/internal/rivals"
	"zooroute/game/line"
	"zooroute/game/market"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/game/visitors"
	"zooroute/game/work"
	"zooroute/world"
)

func (g *Game) assembleRivals() {
	s := &g.state
	g.rivals = rivals.Rivals{Env: &g.env, Rules: (*rivals.Rules)(&g.rules.Bots), Market: &s.Market, Began: &s.Began}
}

func (g *Game) playRivals() {
	for i, z := range g.state.Zoos {
		if !z.IsPlayer() && g.rivals.Due(i) {
			g.rivals.Play(g.Site(z.Site), rival{g, z})
			g.rivals.Connect(g.Site(z.Site), rival{g, z})
		}
	}
}

// rival lends a zoo the player's commands. Lines, works and reserves open to it with the player's level.
type rival struct {
	game *Game
	zoo  *Zoo
}

func (r rival) Herd() keeper.Herd                  { return r.zoo.Animals }
func (r rival) Breeding() bool                     { return len(r.zoo.Nursery.Litters) > 0 }
func (r rival) TruckParked() bool                  { return r.zoo.Trucks[0].Phase == Parked }
func (r rival) Works() []work.Work                 { return r.game.works.Of(r.zoo.Site) }
func (r rival) Makers(good park.Good) []world.Site { return r.game.makers(r.zoo, good) }

func (r rival) CanBuy(offer market.Offer) bool {
	return r.game.mayBuy(r.zoo, offer) && r.zoo.afford(offer.Price) == nil
}

func (r rival) Reserve(id world.LandmarkID) (reserve.View, bool) {
	v, ok := r.game.reserveFor(r.zoo, id)
	return v, ok && r.game.state.Level >= r.game.rules.Reserves.RumourLevel
}

func (r rival) Line() line.Line {
	if len(r.zoo.Lines) == 0 {
		return line.Line{}
	}
	return r.zoo.Lines[0]
}

func (r rival) Flows() (flows []visitors.Flow) {
	for _, flow := range r.game.state.Flows {
		if flow.Zoo == r.zoo.Site {
			flows = append(flows, flow)
		}
	}
	return flows
}

func (r rival) Breed(pair fauna.Pair)    { r.try(Breed{Mother: pair.Female.ID, Father: pair.Male.ID}) }
func (r rival) Buy(id fauna.AnimalID)    { r.try(OrderAnimal{Animal: id}) }
func (r rival) RunLine(round line.Round) { r.try(RunLine{Line: 1, Round: round}) }

func (r rival) Sell(id fauna.AnimalID, buyer world.SiteIndex) {
	r.try(SellAnimal{Animal: id, Buyer: buyer})
}

func (r rival) Adopt(from world.LandmarkID, species fauna.SpeciesID) {
	r.try(Expedition{To: from, Adopt: species})
}

func (r rival) Release(id fauna.AnimalID, in world.LandmarkID) {
	r.try(Release{Animal: id, Reserve: in})
}

func (r rival) BuildBeside(slow world.Span) bool {
	c, fits := r.game.workBeside(r.zoo, slow)
	return fits && r.game.doFor(r.zoo, c) == nil
}

// try runs a command, building first if space is short.
func (r rival) try(c Command) {
	if errors.Is(r.game.doFor(r.zoo, c), refuse(NoSpace)) && r.game.doFor(r.zoo, BuildEnclosure{}) == nil {
		_ = r.game.doFor(r.zoo, c) // a rival that is refused waits for its next turn
	}
}
