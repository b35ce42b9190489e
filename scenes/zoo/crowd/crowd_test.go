package crowd

import (
	"testing"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/internal/gametest"
	"zooroute/scenes/play"
	"zooroute/scenes/play/playtest"
	"zooroute/scenes/zoo/layout"
	"zooroute/world"
)

const stride = .1 // seconds

func follow(c *Crowd, g *game.Game, p *play.Play) park.View {
	v := g.Park(g.Player())
	c.Follow(g.Survey(g.Player()), v, p.Skin, p.Atlas)
	return v
}

func TestVisitorsKeepOutOfThePensWhateverIsBuilt(t *testing.T) {
	g, random := gametest.OddPark(t), world.NewRand(3, 0)
	media := playtest.Of(t, g)
	var c Crowd
	follow(&c, g, media)
	c.Fill(120)
	for range 300 {
		_ = g.Do(gametest.RandomBuilding(g, &random)) // after a refusal they only walk on
		v := follow(&c, g, media)
		for range 10 {
			c.Update(120, stride)
			for _, group := range c.groups {
				for _, p := range group.people[:group.size] {
					if tile := v.Tile(layout.CellAt(p.at)); tile.Pen != 0 {
						t.Fatalf("someone of group %d is in pen %d, at %.2f", group.number, tile.Pen, p.at)
					}
				}
			}
		}
	}
}

func TestGroupsDoWhatTheSurveyDoesAndSaySo(t *testing.T) {
	g := gametest.OddPark(t)
	var c Crowd
	follow(&c, g, playtest.Of(t, g))
	c.Fill(120)
	surveyed, acted, seated := map[park.Act]bool{}, map[park.Act]bool{}, false
	for _, walk := range g.Survey(g.Player()).Walks {
		for _, stop := range walk.Stops {
			surveyed[stop.Act] = true
		}
	}
	for range 1500 {
		c.Update(120, stride)
		for i := range c.groups {
			if group := &c.groups[i]; group.linger > 0 {
				stop := group.tour.halts[group.next]
				if said, _ := group.thought(); said != stop.Thought {
					t.Fatalf("at %+v a group says %+v", stop.Stop, said)
				}
				acted[stop.Act], seated = true, seated || group.people[0].seated == 1
			}
		}
	}
	if len(acted) != len(surveyed) || len(acted) < 4 || !seated {
		t.Errorf("the survey has %v, the crowd did %v, and seated is %v", surveyed, acted, seated)
	}
}

func TestTheCrowdFollowsTheNumberWanted(t *testing.T) {
	g := gametest.OddPark(t)
	var c Crowd
	follow(&c, g, playtest.Of(t, g))
	for _, wanted := range []int{Most, 40, 200} {
		for range 120 * play.UpdatesPerSecond {
			if c.Update(wanted, play.UpdateSeconds); c.People() > Most {
				t.Fatalf("%d people", c.People())
			}
		}
		if got := c.People(); got < wanted*3/4 || got > wanted*4/3 {
			t.Errorf("%d people, want about %d", got, wanted)
		}
	}
}
