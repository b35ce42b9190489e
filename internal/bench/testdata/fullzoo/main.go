// Command fullzoo draws the first release's fullest zoo by turns. It builds only in that release's tree.
package main

import (
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/internal/bench/turn"
	"zooroute/internal/launch"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap"
	"zooroute/scenes/zoo"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

type stage struct{ panels.Stage }

func (stage) InZoo() bool { return true }

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// fullZoo plays long enough to win decorations and a crowd, then fills every enclosure and shop on a fair day.
func fullZoo(rules *game.Rules) *game.Game {
	g := must(game.New(rules, game.Setup{Seed: 1, Size: world.DefaultSize, Clock: autoplay.Start}))
	autoplay.Balanced.Run(g, 150, nil)
	for g.World().Weather(g.Site(world.Home).Gate) != world.Clear {
		g.Step()
	}
	g.DrainEvents(func(event.Stamped) {})
	z := g.Player()
	z.Enclosures, z.Shops = rules.Zoo.MaxEnclosures, len(rules.Zoo.ShopPrices)
	for i, pen := range g.Enclosures(z) {
		twin := append(pen.Animals, z.Animals[0])[0]
		for n := len(pen.Animals); n < rules.Zoo.EnclosurePlaces; n++ {
			twin.ID, twin.Place = fauna.AnimalID(1_000_000+10*i+n), fauna.OnShow
			z.Animals = append(z.Animals, twin)
		}
	}
	log.Printf("the released zoo has %d animals and %d visitors a day", len(z.Animals), g.Visitors(z))
	return g
}

func main() {
	log.SetFlags(0)
	config := launch.Config{Language: "en"}
	options, rules, err := config.Options()
	studio := must(play.NewStudio(must(options, err).Outfit.Skin, options.Settings, false))
	desk := &panels.Desk{Play: play.New(studio, fullZoo(rules)), Stage: stage{}}
	desk.AtHour, desk.InSeason = new(sky.Hour(12)), new(world.Summer)
	z := must(zoo.New(desk, must(worldmap.New(desk)).Ground()))
	idle, screen := &input.State{Pinch: 1}, play.Screen{Size: image.Pt(turn.Width, turn.Height), Density: 1}
	z.Update(idle, screen)
	at, zoom := z.Camera.Target(), z.Camera.Zoom()
	must(0, turn.Serve(func(view turn.View, n int, dst *ebiten.Image) {
		z.Camera.JumpTo(at.Project().Add(iso.Vec{X: turn.Pan(view, n) / zoom}).Unproject(), zoom)
		if view == turn.Widest {
			z.Camera.JumpTo(at, z.Camera.MinZoom())
		}
		for range 2 {
			desk.Play.Update()
			z.Update(idle, screen)
		}
		z.Draw(dst)
	}))
}
