package game

import (
	"cmp"
	"errors"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/game/park"
)

// Building is a command that changes the park, and so has a Preview.
type Building interface {
	Command
	draft(g *Game) park.Plan
}

// Preview says what a command would do to the player's park, and changes nothing. Its Err is what Do
// would return. When only coins are missing, the rest of the plan is still there.
func (g *Game) Preview(c Building) park.Plan {
	plan := c.draft(g)
	plan.Err = cmp.Or(parkRefusal(plan.Err), g.Player().afford(plan.Price))
	return plan
}

func parkRefusal(err error) error {
	if r, ok := errors.AsType[park.Refusal](err); ok {
		return Refusal{Reason(r.Reason), r.Amount}
	}
	return err
}

// planBuilding is the plan of every Building. One event tells its whole price.
func (g *Game) planBuilding(c Building) (func(), error) {
	plan, z := g.Preview(c), g.Player()
	return func() {
		shops := z.Shops
		g.grounds.Commit(plan, &z.Ledger)
		g.countBuildings()
		switch _, arranged := c.(BuildEnclosure); {
		case arranged:
			g.env.Emit(event.EnclosureBuilt{Coins: plan.Price})
		case z.Shops > shops && len(plan.Pieces) > 0:
			g.env.Emit(event.ShopBuilt{Shops: z.Shops, Coins: plan.Price})
		default:
			g.env.Emit(event.ParkEdited{Coins: plan.Price})
		}
		g.goals.Advance()
	}, plan.Err
}

// Build makes one edit to the player's park. It is recorded under the edit's own name, such as "draw_pen".
type Build struct{ Edit park.Edit }

func (c Build) draft(g *Game) park.Plan { return g.grounds.Plan(c.Edit) }

func (c Build) plan(g *Game, _ *Zoo) (func(), error) {
	build, err := g.planBuilding(c)
	return func() {
		build()
		switch e := c.Edit.(type) {
		case park.DrawPen:
			g.grounds.Learn(career.PenDrawn)
		case park.PaveTrail:
			g.grounds.Learn(career.PathLaid)
		case park.Paint:
			if e.Surface.IsPath() {
				g.grounds.Learn(career.PathLaid)
			}
		}
	}, err
}

// BuildEnclosure arranges a furnished pen with its path, and buys a plot if it must.
type BuildEnclosure struct {
	Habitat fauna.Habitat   `json:"habitat,omitempty"` // if empty, that of the species or of the first arrival
	Species fauna.SpeciesID `json:"species,omitempty"` // if set, the pen is sized and furnished for it
}

func (c BuildEnclosure) draft(g *Game) park.Plan { return g.grounds.ArrangePen(c.Habitat, c.Species) }

func (c BuildEnclosure) plan(g *Game, z *Zoo) (func(), error) {
	if z.IsPlayer() {
		return g.planBuilding(c)
	}
	if z.Enclosures >= g.rivalEnclosures() {
		return nil, refuse(NothingMore)
	}
	price := g.EnclosurePrice(z)
	return func() {
		z.Enclosures++
		z.Ledger.Pay(g.Now(), ledger.Building, price)
	}, z.afford(price)
}

func (g *Game) rivalEnclosures() int { return min(g.rules.Zoo.MaxEnclosures, MaxEnclosures) }

// EnclosurePrice is the price of a zoo's next BuildEnclosure, land and furniture included.
func (g *Game) EnclosurePrice(z *Zoo) ledger.Coins {
	fee := g.rules.Zoo.EnclosurePrice * ledger.Coins(max(1, z.Enclosures-g.rules.Start.Enclosures+1))
	if z.IsPlayer() {
		return max(fee, g.Preview(BuildEnclosure{}).Price)
	}
	return fee
}

// BuildShop arranges a shop by a busy path, and buys a plot if it must.
type BuildShop struct {
	Kind park.KindID `json:"kind,omitempty"` // if empty, the kind that the park most lacks
}

func (c BuildShop) draft(g *Game) park.Plan { return g.grounds.ArrangeShop(c.Kind) }

func (c BuildShop) plan(g *Game, z *Zoo) (func(), error) {
	if z.IsPlayer() {
		return g.planBuilding(c)
	}
	price, ok := g.ShopPrice(z)
	if !ok || z.Shops >= MaxShops {
		return nil, refuse(NothingMore)
	}
	return func() {
		z.Shops++
		z.Ledger.Pay(g.Now(), ledger.Building, price)
	}, z.afford(price)
}

// ShopPrice is the price of a zoo's next BuildShop, if it may have one more.
func (g *Game) ShopPrice(z *Zoo) (ledger.Coins, bool) {
	price, ok := nextPrice(g.rules.Zoo.ShopPrices, z.Shops)
	if ok && z.IsPlayer() {
		price = max(price, g.Preview(BuildShop{}).Price)
	}
	return price, ok
}

// FurnishPen arranges pieces in a pen that stands: what its animals are known to like, then what it lacks.
type FurnishPen struct {
	Pen park.PenID `json:"pen"`
}

func (c FurnishPen) draft(g *Game) park.Plan { return g.grounds.Furnish(c.Pen) }

func (c FurnishPen) plan(g *Game, _ *Zoo) (func(), error) {
	return g.planBuilding(c)
}

func (g *Game) parkTerms() park.Terms {
	zoo := &g.rules.Zoo
	terms := park.Terms{
		Level: g.state.Level, PenPrice: zoo.EnclosurePrice, FreePens: g.rules.Start.Enclosures,
		MostPens: zoo.MaxEnclosures, ShopPrices: zoo.ShopPrices, ShopLevel: g.rules.Unlocks[FeatureShops],
	}
	terms.Supply = g.parkSupply()
	for _, item := range g.Decorations() {
		terms.Prizes = append(terms.Prizes, park.KindID(item))
	}
	return terms
}
