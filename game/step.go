package game

import (
	"zooroute/game/calendar"
	"zooroute/game/event"
)

// Step advances the game by one tick.
func (g *Game) Step() {
	before := g.Date()
	g.state.Tick++
	now := g.Date()
	newHour := now.Hour() != before.Hour()

	g.driftWeather()
	if now.Day != before.Day {
		g.startDay(now)
	}
	g.census.Step()
	if newHour {
		g.startHour(before, now)
	}
	if g.Now()%calendar.Second == 0 {
		g.startSecond()
	}
	g.orchard.Grow()
	g.playRivals()
	g.reviewRoutes()
	for _, z := range g.state.Zoos {
		g.runTrucks(z)
	}
	g.runLines(newHour)
	g.settle()
}

// startDay does the midnight round.
func (g *Game) startDay(today calendar.Date) {
	newSeason := today.Day%g.rules.Calendar.SeasonDays == 0
	if newSeason {
		g.env.Emit(event.SeasonBegan{Season: today.Season})
	}
	for _, z := range g.state.Zoos {
		if newSeason {
			z.Ledger.TurnSeason()
		}
		g.keeper(z).PayUpkeep(&z.Ledger)
		z.glut().Expire(g.Now())
	}
	player := g.Player()
	g.state.Market.TurnOver(&g.rules.Market, &g.state.Rand)
	g.shelves.Fill(g.namer(player))
	g.census.AnnounceCrazes()
	g.career.ReportAdmirers(player.herd().OnShow(), g.Visitors(player))
	g.census.BeginRound()
	g.rumours.ReviewSites()
	g.career.Settle()
}

// startHour is the round of each hour of the world's time.
func (g *Game) startHour(before, now calendar.Date) {
	g.sellTickets(before.Hour())
	g.grounds.Tread()
	g.works.WorkAnHour()
	g.helpIfRuined()
	g.tendWilds(now.Day != before.Day)
	g.stories.Hour()
	g.album.Review()
	g.goals.Advance() // some counts rise with no deed
	g.partWithSurplus()
	if dark := g.rules.Reserves.Dark; dark(now.Hour()) != dark(before.Hour()) {
		g.env.Revise() // the nursery's chances have changed
	}
	g.rumours.BreakSilence(g.goalWantsRumour())
}

// startSecond is the round of each second of play.
func (g *Game) startSecond() {
	g.holdCratedLitters()
	g.tendAnimals()
	g.tendPark()
	g.unlockBushes()
	g.reviewAim()
	g.crier.Step()
	g.labs.Step()
	g.judgeFeats()
}
