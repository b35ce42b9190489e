// Package playtest starts games for the scenes' tests. They need no display as long as
// they read no pixels back.
package playtest

import (
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/scenes/play"
)

// New plays a new game of the bundled data and skin, silently and in English. It also returns
// the game itself, which only a test may reach behind the screens' back.
func New(t testing.TB, seed int64, size int) (*play.Play, *game.Game) {
	t.Helper()
	return On(t, game.Setup{Seed: seed, Size: size})
}

// On is New for any setup.
func On(t testing.TB, setup game.Setup) (*play.Play, *game.Game) {
	t.Helper()
	rules, err := content.Load(assets.Data())
	check(t, err)
	g, err := game.New(rules, setup)
	check(t, err)
	return Of(t, g), g
}

// Of plays any game, as New does.
func Of(t testing.TB, g *game.Game) *play.Play {
	t.Helper()
	files, err := assets.DefaultSkin()
	check(t, err)
	s, err := skin.New(files)
	check(t, err)
	settings := play.DefaultSettings()
	settings.Language = "en"
	media, err := play.NewMedia(s, settings, false)
	check(t, err)
	return play.New(media, g)
}

// Until lets the balanced scripted player play, a minute at a time, until something holds.
func Until(t testing.TB, g *game.Game, what string, holds func() bool) {
	t.Helper()
	const patience = 6 * 60
	for minutes := 0; !holds(); minutes++ {
		if minutes == patience {
			t.Fatalf("%s never came", what)
		}
		autoplay.Balanced.Run(g, 1, func(event.Stamped) {})
	}
}

// Collect gathers the events of one type from now on.
func Collect[E event.Event](p *play.Play) *[]E {
	var seen []E
	p.Listen(func(e event.Stamped) {
		if e, ok := e.Event.(E); ok {
			seen = append(seen, e)
		}
	})
	return &seen
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
