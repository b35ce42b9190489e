package autoplay

import (
	"cmp"
	"errors"
	"slices"

	"zooroute/game"
	"zooroute/game/aim"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/goal"
	"zooroute/game/ledger"
	"zooroute/game/reserve"
	"zooroute/game/rumour"
	"zooroute/world"
)

// player is one moment's view of a game. Each habit returns whether it gave a command.
type player struct {
	*game.Game
	zoo     *game.Zoo
	style   Style
	neglect Style // empty, or which of the neglectful this is
	loop    Style // empty, or which of the greedy
	breeds  bool

	lookedForRoom bool
	offered       []game.Goal

	lookedAtReserves bool
	found            []reserve.View

	lookedAtUpgrades bool
	onSale           []upgrade

	lookedAtWants bool
	wanted        []want
	demands       map[string]int
	steps         []aim.Step

	owned    map[fauna.SpeciesID][]fauna.Animal
	surplus  []fauna.Animal           // those that another of their species and sex can stand in for
	projects map[fauna.SpeciesID]bool // the species that the aim and each habitat are bred for
}

// think gives at most one command, from the first habit that has something to do.
func (p *player) think() {
	p.survey()
	if p.loop != "" && p.Now() > opening {
		p.repeats()
		return
	}
	_ = p.resets() || p.pets() || p.learns() || p.choosesAim() || p.followsAim() || p.breedsPair() ||
		p.builds() || p.buildsWorks() || p.swapsRequest() || p.helpsMayors() || p.tendsLines() || p.tendsOrchard() ||
		p.opensFair() || p.seeksFloats() || p.answersHappening() ||
		p.style == Balanced && p.collects() ||
		len(p.zoo.Queue) == 0 && (p.fillsRequest() || p.explores() || p.roams() || p.sellsSurplus() || p.buys()) ||
		p.givesStandingOrder() || p.housesWaiting() || p.gardens()
}

func (p *player) try(c game.Command) bool { return !p.shuns(c) && p.Do(c) == nil }

func (p *player) coins() ledger.Coins { return p.zoo.Ledger.Balance() }

func refused(err error, why game.Reason) bool {
	refusal, ok := errors.AsType[game.Refusal](err)
	return ok && refusal.Reason == why
}

// resets starts afresh only if the goal card asks: it costs more than its perk gives.
func (p *player) resets() bool {
	if !p.breeds || !p.sentTo(goal.InReset) || !p.Unlocked(game.FeatureReset) {
		return false
	}
	offer := p.ResetOffer()
	c := game.Reset{Perk: offer.Perks[0].ID}
	if len(offer.Pairs) > 0 {
		prices := &p.Rules().Bestiary
		best := slices.MaxFunc(offer.Pairs, func(a, b fauna.Pair) int {
			return cmp.Compare(prices.Price(a.Female)+prices.Price(a.Male), prices.Price(b.Female)+prices.Price(b.Male))
		})
		c.Mother, c.Father = best.Female.ID, best.Male.ID
	}
	return p.try(c)
}

// pets only to be rid of the goal.
func (p *player) pets() bool {
	return p.breeds && p.asked(career.AnimalPetted) && slices.ContainsFunc(p.zoo.Animals, func(a fauna.Animal) bool {
		return p.try(game.Pet{Animal: a.ID})
	})
}

func (p *player) explores() bool {
	// The first minutes are better spent on animals, as the goals suggest.
	if p.Tally(career.OrderPlaced) == 0 {
		return false
	}
	for _, r := range p.Rumours() {
		c := game.FollowRumour{Rumour: r.ID}
		lacking := r.Kind == rumour.Rescue && p.Held(string(r.Animal.Species)) < int(r.Animal.Coat)
		if lacking && p.triesWithRoom(c, r.Animal.Species) {
			return true
		}
		// One truck on the trail is enough: the others have animals to fetch.
		if !p.scouting() && p.try(c) {
			return true
		}
	}
	return p.seeksBiome()
}

func (p *player) scouting() bool {
	for order := range p.zoo.Orders() {
		if order.Kind == game.Scout || order.Kind == game.Explore {
			return true
		}
	}
	return false
}

// seeksBiome drives, now and then, to land of a kind that the album lacks or else to the edge of the fog.
func (p *player) seeksBiome() bool {
	const period, tries = 3 * calendar.Minute, 4
	w := p.World()
	lacks := func(b world.Biome) bool { return b != world.Ocean && p.Held(game.BiomeMember(b)) == 0 }
	if p.Now()%period != 0 || p.scouting() || !slices.ContainsFunc(landBiomes(), lacks) {
		return false
	}
	var lacking, edge []world.Point
	for cell := range w.OpenArea().Cells() {
		switch {
		case !w.Explored(cell) || !w.Drivable(cell):
		case lacks(w.Biome(cell)):
			lacking = append(lacking, cell)
		case p.atFogEdge(cell):
			edge = append(edge, cell)
		}
	}
	r := world.NewRand(int64(p.Now()), 0)
	for _, cells := range [...][]world.Point{lacking, edge} {
		for range min(tries, len(cells)) {
			if p.try(game.SendTruck{To: cells[r.Intn(len(cells))]}) {
				return true
			}
		}
	}
	return false
}

func landBiomes() (biomes []world.Biome) {
	for b := world.Plain; b < world.BiomeCount; b++ {
		biomes = append(biomes, b)
	}
	return biomes
}

func (p *player) atFogEdge(cell world.Point) bool {
	for _, step := range fleet.Steps() {
		if next := cell.Add(step); p.World().OpenArea().Contains(next) && !p.World().Explored(next) {
			return true
		}
	}
	return false
}
