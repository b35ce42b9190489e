package game

import (
	"zooroute/game/boost"
	"zooroute/game/calendar"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Research pays a lab to study the next level of a topic. One study runs at a time.
type Research struct {
	Topic boost.Kind `json:"topic"`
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
		projects = append(projects, g.project(topic))
	}
	return projects
}

// Study is the research under way, if any.
func (g *Game) Study() (boost.Study, bool) {
	return g.state.Boosts.Study, g.state.Boosts.Study.Topic != ""
}

// Boost is what the player's research and perks add to a figure.
func (g *Game) Boost(kind boost.Kind) int { return g.state.Boosts.Total(&g.rules.Boosts, kind) }

// Capacity is how many purchases from one site a zoo's truck brings back at once.
func (g *Game) Capacity(z *Zoo) int { return g.rules.Trucks.Capacity + g.boost(z, boost.TruckCapacity) }

// Sight is how far the player's trucks lift the fog, in cells.
func (g *Game) Sight() int {
	const farthest = 32
	return min(g.rules.Trucks.Sight+g.Boost(boost.Sight), farthest)
}

func (g *Game) boost(z *Zoo, kind boost.Kind) int {
	if z.IsPlayer() {
		return g.Boost(kind)
	}
	return 0
}

func (g *Game) project(topic boost.Topic) Project {
	level := g.state.Boosts.Level(topic.Kind)
	price, more := nextPrice(topic.Prices, level)
	return Project{Topic: topic, Level: level, Done: !more, Price: price, Time: g.rules.Calendar.Days(topic.Days)}
}

func (c Research) plan(g *Game, z *Zoo) (func(), error) {
	topic, known := g.rules.Boosts.Topic(c.Topic)
	project := g.project(topic)
	_, busy := g.Study()
	switch err := g.unlocked(z, FeatureResearch); {
	case !known:
		return nil, refuse(NoSuchChoice)
	case project.Done:
		return nil, refuse(NothingMore)
	case err != nil:
		return nil, err
	case len(g.FoundSites(world.Lab)) == 0:
		return nil, refuse(NoLab)
	case busy:
		return nil, refuse(LabBusy)
	}
	return func() {
		g.state.Boosts.Study = boost.Study{Topic: c.Topic, Since: g.state.Tick, Due: g.state.Tick + project.Time}
		g.emit(event.ResearchBegan{Topic: c.Topic, Coins: z.Ledger.Pay(g.state.Tick, ledger.Research, project.Price)})
	}, z.afford(project.Price)
}

func (g *Game) finishResearch() {
	study, busy := g.Study()
	if !busy || g.state.Tick < study.Due {
		return
	}
	boosts := &g.state.Boosts
	boosts.Learnt, boosts.Study = append(boosts.Learnt, study.Topic), boost.Study{}
	g.announce(event.ResearchFinished{Topic: study.Topic, Level: boosts.Level(study.Topic)})
	g.report(career.Deed{Verb: career.ResearchFinished, Facts: career.Facts{"topic": string(study.Topic)}})
}
