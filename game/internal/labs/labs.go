// Package labs runs research, one study at a time.
package labs

import (
	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/internal/env"
	"zooroute/game/ledger"
	"zooroute/world"
)

// Labs work for the player alone.
type Labs struct {
	*env.Env
	Rules  *boost.Rules
	Boosts *boost.Boosts
	Report func(career.Deed) int64
	Gifts  func(boost.Kind) int // what mayors' perks and happenings' boons add, if set
}

// Busy reports whether a study is under way.
func (l *Labs) Busy() bool { return l.Boosts.Study.Topic != "" }

// Boost is what research and perks add to a figure of a zoo's.
func (l *Labs) Boost(zoo world.SiteIndex, kind boost.Kind) int {
	if zoo != world.Home {
		return 0
	}
	total := l.Boosts.Total(l.Rules, kind)
	if l.Gifts != nil {
		total += l.Gifts(kind)
	}
	return total
}

// Price is that of a topic's next level, if it has one.
func (l *Labs) Price(topic boost.Topic) (ledger.Coins, bool) {
	if level := l.Boosts.Level(topic.Kind); level < len(topic.Prices) {
		return topic.Prices[level], true
	}
	return 0, false
}

// Begin pays for the next level of a topic, and starts its study.
func (l *Labs) Begin(topic boost.Topic, wallet *ledger.Ledger) {
	price, _ := l.Price(topic)
	l.Boosts.Study = boost.Study{Topic: topic.Kind, Since: l.Now(), Due: l.Now() + l.Calendar.Days(topic.Days)}
	l.Emit(event.ResearchBegan{Topic: topic.Kind, Coins: wallet.Pay(l.Now(), ledger.Research, price)})
}

// Step finishes the study if it is due.
func (l *Labs) Step() {
	study := l.Boosts.Study
	if !l.Busy() || l.Now() < study.Due {
		return
	}
	l.Boosts.Learnt, l.Boosts.Study = append(l.Boosts.Learnt, study.Topic), boost.Study{}
	l.Announce(event.ResearchFinished{Topic: study.Topic, Level: l.Boosts.Level(study.Topic)})
	l.Report(career.Deed{Verb: career.ResearchFinished, Facts: career.Facts{"topic": string(study.Topic)}})
}
