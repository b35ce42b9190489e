//go:build ebitenginevmguest || (js && probe)

package scenes

import (
	"encoding/json"
	"image"

	"zooroute/scenes/probe"
	"zooroute/ui"
)

// report tells an end-to-end test where things are. It changes nothing.
func (a *app) report() []byte {
	camera := a.scenes.world.Camera
	report := probe.Report{
		Tick:    a.play.Game.Now(),
		Updates: a.updates,
		Owned:   len(a.game.Player().Animals),
		Frames:  a.rest.frames,
		Screen:  a.screen.Size,
		Camera:  probe.Camera{Origin: camera.Origin(), Scale: camera.Scale(), Moving: camera.Moving()},
	}
	for _, truck := range a.game.Player().Trucks {
		report.Trucks = append(report.Trucks, truck.At)
	}
	for _, animal := range a.game.Player().Animals {
		report.Animals = append(report.Animals, a.scenes.zoo.AnimalBounds(animal.ID))
	}
	note := func(id ui.ID, text string, bounds image.Rectangle) {
		report.Widgets = append(report.Widgets, probe.Widget{ID: id, Text: text, Bounds: bounds})
	}
	a.shown().Interface().Visit(note)
	a.workshop.Interface().Visit(note)
	data, _ := json.Marshal(report) // plain data always encodes
	return data
}
