//go:build !js

package e2e_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/play/playtest"
	"zooroute/ui"
)

func TestPetAndRenameInTheZoo(t *testing.T) {
	g := host.Start(t, driver.Options{Seed: seed, Window: image.Pt(1280, 720)})
	animal := g.Twin().Player().Animals[0]
	g.ClickWidget("tool.zoo")
	g.Type(" ") // paused, the animal waits for the click
	g.Screenshot("zoo")
	at := driver.Middle(g.Look().Animals[0])
	g.Hover(at)
	if tip := g.Text("tooltip"); !strings.Contains(tip, animal.Name) {
		t.Errorf("over %s the tooltip reads %q", animal.Name, tip)
	}
	g.Click(at)
	g.Settle()

	g.ClickWidget("animal.pet")
	g.Screenshot("petted")
	petted := driver.Payload[event.AnimalPetted](g.WaitForEvent(event.AnimalPetted{}.Name()))
	if petted.Animal.ID != animal.ID {
		t.Errorf("petted %s, want %s", petted.Animal.Name, animal.Name)
	}

	// The added letters are all shortcuts outside a text field.
	g.ClickWidget(ui.ID(fmt.Sprint("animal.name.", animal.ID)))
	g.Type(" the 2")
	g.Key(ebiten.KeyEnter)
	renamed := driver.Payload[event.AnimalRenamed](g.WaitForEvent(event.AnimalRenamed{}.Name()))
	if renamed.Animal.Name != animal.Name+" the 2" {
		t.Errorf("%s became %q", animal.Name, renamed.Animal.Name)
	}

	g.ClickWidget("tool.map")
	if g.Shows("animal") || !g.Shows("tool.zoo") {
		t.Error("the map's button does not lead back to the map")
	}
}

func TestTheFormerParkIsVisitedFromTheAlbum(t *testing.T) {
	_, twin := playtest.New(t, seed, 32)
	twin.Rules().Unlocks[game.FeatureReset] = 3
	for !twin.ResetOffer().Ready() {
		autoplay.Casual.Run(twin, 1, nil)
	}
	offer, herd := twin.ResetOffer(), len(twin.Player().Animals)
	pair := offer.Pairs[0]
	rig.Must(t, twin.Do(game.Reset{Perk: offer.Perks[0].ID, Mother: pair.Female.ID, Father: pair.Male.ID}))
	options := driver.Options{Title: true, Home: t.TempDir(), Window: image.Pt(900, 600)}
	saveIn(t, options.Home, twin)

	g := host.Start(t, options)
	g.ClickWidget("title.continue")
	awaitWidget(g, "wallet")
	g.ClickWidget("tool.album")
	g.Screenshot("album")
	g.ClickWidget("album.former")
	g.Screenshot("former")
	if wantText(t, g, "zoo.summary", fmt.Sprint(herd, " animals")); g.Shows("build.open") {
		t.Error("the former park can be built in")
	}
	g.ClickWidget("tool.map")
	g.ClickWidget("tool.zoo")
	wantText(t, g, "zoo.summary", "2 animals")
}
