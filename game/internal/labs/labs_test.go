package labs_test

import (
	"testing"

	"zooroute/game/boost"
	"zooroute/game/career"
	"zooroute/game/internal/envtest"
	"zooroute/game/internal/labs"
	"zooroute/game/ledger"
	"zooroute/world"
)

func TestAStudyIsPaidAtOnceAndHelpsThePlayerWhenDone(t *testing.T) {
	topic := boost.Topic{Kind: boost.Sight, Amount: 2, Days: 1, Prices: []ledger.Coins{40}}
	l := labs.Labs{
		Env: envtest.New(t, "HZ"), Rules: &boost.Rules{Research: []boost.Topic{topic}}, Boosts: new(boost.Boosts),
		Report: func(career.Deed) int64 { return 0 },
	}
	wallet := ledger.New(100)
	l.Begin(topic, &wallet)
	envtest.Equal(t, "fault", envtest.Fault(l.Env, l.Boosts.Validate), "")
	for ; l.Busy(); l.Step() {
		envtest.Equal(t, "while studying", l.Boost(world.Home, boost.Sight), 0)
		*l.Tick++
	}
	_, more := l.Price(topic)
	if wallet.Balance() != 60 || l.Now() != l.Calendar.Day() || more {
		t.Errorf("%d coins are left at tick %d, with %+v", wallet.Balance(), l.Now(), l.Boosts)
	}
	boosts := []int{l.Boost(world.Home, boost.Sight), l.Boost(1, boost.Sight)}
	envtest.Equal(t, "the player's and a rival's", boosts, []int{2, 0})
	unknown := boost.Boosts{Learnt: []boost.Kind{"magic"}}
	envtest.Equal(t, "an unknown topic", envtest.Fault(l.Env, unknown.Validate), "learnt[0]")
}
