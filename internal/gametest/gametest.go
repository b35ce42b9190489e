// Package gametest starts games on the shipped data, for tests.
package gametest

import (
	"testing"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/world"
)

// Rules reads a fresh copy of the game's data, which a test may edit.
func Rules(t testing.TB) *game.Rules {
	t.Helper()
	rules, err := content.Load(assets.Data())
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// New starts a game on the default map, at the time that autoplay's calendar starts.
func New(t testing.TB, seed int64) *game.Game {
	t.Helper()
	return NewOn(t, Rules(t), seed, world.DefaultSize)
}

// NewOn is New with other rules or another size.
func NewOn(t testing.TB, rules *game.Rules, seed int64, size int) *game.Game {
	t.Helper()
	g, err := game.New(rules, game.Setup{Seed: seed, Size: size, Clock: autoplay.Start})
	if err != nil {
		t.Fatal(err)
	}
	return g
}
