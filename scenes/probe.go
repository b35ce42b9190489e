//go:build ebitenginevmguest

package scenes

import (
	"encoding/json"
	"image"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"zooroute/internal/e2e/probe"
	"zooroute/ui"
)

// probe tells an end-to-end test where things are. It changes nothing.
func (a *app) probe() {
	if !inpututil.IsKeyJustPressed(probe.Key) {
		return
	}
	camera := a.scenes.world.Camera
	report := probe.Report{
		Tick:   a.play.Game.Now(),
		Camera: probe.Camera{Origin: camera.Origin(), Scale: camera.Scale(), Moving: camera.Moving()},
	}
	for _, truck := range a.play.Game.Player().Trucks {
		report.Trucks = append(report.Trucks, truck.At)
	}
	for _, animal := range a.play.Game.Player().Animals {
		report.Animals = append(report.Animals, a.scenes.zoo.AnimalBounds(animal.ID))
	}
	a.shown().Interface().Visit(func(id ui.ID, text string, bounds image.Rectangle) {
		report.Widgets = append(report.Widgets, probe.Widget{ID: id, Text: text, Bounds: bounds})
	})
	data, _ := json.Marshal(report) // plain data always encodes
	if err := os.WriteFile(os.Getenv(probe.FileVariable), data, 0o600); err != nil {
		log.Print(err)
	}
}
