package game

import (
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/internal/labs"
	"zooroute/game/ledger"
	"zooroute/world"
)

func (g *Game) assembleLabs() {
	g.labs = labs.Labs{
		Env: &g.env, Rules: &g.rules.Boosts, Boosts: &g.state.Boosts, Report: g.career.Report,
		Gifts: func(kind boost.Kind) int { return g.stories.Perk(kind) + g.crier.Boost(kind) },
	}
}

// Project is a topic and where the player stands with it.
type Project struct {
	boost.Topic
	Level int
	Done  bool         // no level is left
	Price ledger.Coins // of the next level
	Time  calendar.Tick
}

// Projects lists what labs can study.
func (g *Game) Projects() (projects []Project) {
	for _, topic := range g.rules.Boosts.Research {
		price, more := g.labs.Price(topic)
		level, time := g.state.Boosts.Level(topic.Kind), g.rules.Calendar.Days(topic.Days)
		projects = append(projects, Project{Topic: topic, Level: level, Done: !more, Price: price, Time: time})
	}
	return projects
}

// Study is the research under way, if any.
func (g *Game) Study() (boost.Study, bool) { return g.state.Boosts.Study, g.labs.Busy() }

// Research pays a lab to study the next level of a topic. One study runs at a time.
type Research struct {
	Topic boost.Kind `json:"topic"`
}

func (c Research) plan(g *Game, z *Zoo) (func(), error) {
	topic, known := g.rules.Boosts.Topic(c.Topic)
	price, more := g.labs.Price(topic)
	switch err := g.checkUnlocked(z, FeatureResearch); {
	case !known:
		return nil, refuse(NoSuchChoice)
	case !more:
		return nil, refuse(NothingMore)
	case err != nil:
		return nil, err
	case g.known.Count(world.Lab) == 0:
		return nil, refuse(NoLab)
	case g.labs.Busy():
		return nil, refuse(LabBusy)
	}
	return func() { g.labs.Begin(topic, &z.Ledger) }, z.afford(price)
}

// Boost is what the player's research and perks add to a figure.
func (g *Game) Boost(kind boost.Kind) int { return g.labs.Boost(world.Home, kind) }
