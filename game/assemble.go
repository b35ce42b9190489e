package game

import (
	"time"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/fauna"
	"zooroute/game/fleet"
	"zooroute/game/internal/album"
	"zooroute/game/internal/census"
	"zooroute/game/internal/discovery"
	"zooroute/game/internal/env"
	"zooroute/game/internal/experience"
	"zooroute/game/internal/goalchain"
	"zooroute/game/internal/grounds"
	"zooroute/game/internal/labs"
	"zooroute/game/internal/requestboard"
	"zooroute/game/internal/rivals"
	"zooroute/game/internal/route"
	"zooroute/game/internal/rumourboard"
	"zooroute/game/internal/stock"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/town"
	"zooroute/progression"
	"zooroute/world"
)

// assemble gives each rule its figures, its part of the state and the others that it calls on.
// The state is filled in afterwards.
func assemble(rules *Rules, w *world.World) (*Game, error) {
	towns := town.Survey(w)
	catalogue, err := album.NewCatalogue(rules.Sets, attainable(rules, w, towns))
	if err != nil {
		return nil, err
	}
	track, err := rules.Tracks.Track(career.PlayerTrack)
	if err != nil {
		return nil, err
	}
	g := &Game{
		rules:    rules,
		given:    rules,
		reviewer: fleet.NewReviewer(w, rules.Trucks.ReviewBudget),
		previews: quoteMemory{finder: route.NewFinder(w)},
	}
	s, e, report := &g.state, &g.env, g.career.Report
	found, pins := (*discovery.Found)(&s.Found), (*rumourboard.Pins)(&s.Rumours)
	holdings, prizes := (*album.Holdings)(&s.Holdings), (*album.Prizes)(&s.Prizes)

	g.env = env.Env{
		World: w, Finder: route.NewFinder(w), Bestiary: &rules.Bestiary, Calendar: &rules.Calendar,
		Rand: &s.Rand, Tick: &s.Tick, LastNews: &s.LastNews, LastID: &s.LastID,
		Witness: g.noteFirsts,
	}
	g.album = album.Album{
		Env: e, Catalogue: catalogue, Holdings: holdings, Looks: &s.Looks, Loose: &s.Loose, Prizes: prizes,
		Clock: g.career.Time, Report: report, OnCollect: g.goals.Advance, Achieved: g.achieved,
		Pay: func(coins ledger.Coins) { g.Player().Ledger.Earn(s.Tick, ledger.Rewards, coins) },
	}
	g.career = experience.Book{
		Env: e, Rules: &rules.Career, Tracks: rules.Tracks, Curve: track.Curve,
		Progression: progression.New(rules.Tracks, progression.WithStreaks(rules.Streaks)),
		Clock:       (*int64)(&s.Clock), Days: &s.Days, Tally: (*experience.Tally)(&s.Tally),
		Announced: &s.Level, TicketChange: &s.TicketChange,
		OnLevel: g.unlock, OnDeed: g.goals.Advance,
		Pending: func() (int64, time.Time) { return g.Player().provisionalGains() },
		Animals: func() []fauna.Animal { return g.Player().everyAnimal() },
		Find:    func(id fauna.AnimalID) *fauna.Animal { return g.Player().herd().Find(id) },
	}
	g.census = census.Census{
		Env: e, Rules: &rules.Visitors, Round: &s.Census, Scale: &s.Towns, Found: found,
		Flows: (*census.Flows)(&s.Flows), Stretches: (*census.Stretches)(&s.Stretches),
		Exhibits: func(zoo world.SiteIndex) []fauna.Exhibit { return g.Exhibits(g.ZooAt(zoo)) },
		Pull:     func(zoo world.SiteIndex) int { return g.grounds.Pull(g.Rating(g.ZooAt(zoo))) },
		Fame:     func(zoo world.SiteIndex) int { return g.labs.Boost(zoo, boost.Visitors) },
	}
	g.goals = goalchain.Chain{
		Env: e, Goals: &rules.Goals, Reached: (*goalchain.Reached)(&s.Goals),
		Chapters: &rules.Chapters, Bookmark: &s.Bookmark,
		Measure: g.measure, Exhausted: g.exhausted, Away: g.chapterAway,
	}
	g.grounds = grounds.Grounds{
		Env: e, Rules: &park.Rules{Figures: rules.Park, Kinds: rules.Pieces, Likes: rules.Likes},
		Places: &rules.Zoo.EnclosurePlaces, Record: &s.Grounds, Terms: g.parkTerms, Report: report, Tally: g.Tally,
		Herd:  func() []fauna.Animal { return g.Player().Animals },
		Towns: func() []park.Town { return g.census.Towns(world.Home) },
	}
	g.known = discovery.Map{
		Env: e, Found: found, Sectors: (*discovery.Sectors)(&s.Sectors), Report: report,
		OnFound: func(site world.Site) {
			g.rumours.PinIfCutOff(site)
			g.rumours.ReviewSites()
		},
	}
	g.labs = labs.Labs{Env: e, Rules: &rules.Boosts, Boosts: &s.Boosts, Report: report}
	g.assembleLines(towns)
	g.assembleWilds()
	g.assembleOrchard()
	g.assembleWorks()
	g.assembleStories(towns)
	g.assembleHappenings()
	g.requests = requestboard.Board{
		Env: e, Rules: &rules.Requests, Open: (*requestboard.Open)(&s.Requests),
		Map: &g.known, Shelves: &g.shelves, Pins: pins, Holdings: holdings, Fulfilling: g.Fulfilling,
		Owned:     func() []fauna.Animal { return g.uncrated(g.Player().owned()) },
		Prospects: g.prospects, HasLook: g.HasLook,
		Standing: func() (int, ledger.Coins) { return s.Level, g.DailyTickets(g.Player()) },
	}
	g.rivals = rivals.Rivals{Env: e, Rules: (*rivals.Rules)(&rules.Bots), Market: &s.Market, Began: &s.Began}
	g.rumours = rumourboard.Board{
		Env: e, Rules: &rules.Rumours, Pins: pins, Map: &g.known, Prizes: prizes, Following: g.Following,
		Hidden: g.wilds.Hidden,
		Trucks: func() []world.Point { return g.Player().truckCells() },
		LostAnimal: func(near world.Site) fauna.Animal {
			return g.shelves.NewAnimal(g.namer(g.Player()), near, g.album.Species(fauna.CommonCoat))
		},
	}
	g.shelves = stock.Shelves{
		Env: e, Rules: &rules.Market, Market: &s.Market, Requests: &s.Requests, Found: found,
		FarthestRing: stock.FarthestRing(w),
	}
	return g, nil
}
