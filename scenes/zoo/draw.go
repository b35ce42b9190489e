package zoo

import (
	"image"
	"iter"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/outdoors"
	"zooroute/scenes/sky"
	"zooroute/scenes/zoo/build"
	"zooroute/scenes/zoo/crowd"
	"zooroute/scenes/zoo/fixtures"
	"zooroute/scenes/zoo/herd"
	"zooroute/scenes/zoo/layout"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Draw paints the park, then the interface.
func (z *Zoo) Draw(screen *ebiten.Image) {
	z.Camera.Hide(z.root.Covers())
	z.drawPark(screen, true)
	z.Camera.Hide(nil)
	z.drawLabels(screen)
	if z.atHome() {
		z.HUD.Tools.DrawAbove(screen, z.Camera)
	}
	z.root.Draw(screen)
}

// DrawLand paints the park alone: no interface, outline, ghost or thought.
func (z *Zoo) DrawLand(screen *ebiten.Image) {
	sketch := z.sketch
	z.sketch = build.Sketch{}
	z.showPark()
	z.drawPark(screen, false)
	z.sketch = sketch
}

// Props visits every sprite in view, back to front.
func (z *Zoo) Props() iter.Seq[iso.Prop] {
	z.place(false)
	return z.stage.Props()
}

// Photograph is DrawLand for a picture of any size: of as much of the view as has its shape, or of the
// whole park. The hour and the season are those of the play's TimeOverride.
func (z *Zoo) Photograph(picture *ebiten.Image, wholePark bool) {
	kept, size := *z.Camera, picture.Bounds().Size()
	view := layout.InView(z.Camera)
	zoom := max(float64(size.X)/view.Size().X, float64(size.Y)/view.Size().Y)
	if wholePark {
		view = layout.Owned(z.census.park).Grown(iso.CellWidth/2, iso.CellHeight/2)
		zoom = z.zoomToFit(view, size)
	}
	*z.Camera = *iso.NewCamera(groundSide, view.Centre(), zoom)
	z.Camera.Resize(size, 1)
	z.AtFullQuality(func() { z.DrawLand(picture) })
	*z.Camera = kept
}

// drawPark adds what is meant for a player, if live.
func (z *Zoo) drawPark(screen *ebiten.Image, live bool) {
	z.place(live)
	z.DrawWorld(screen, z.Camera, &z.stage, func(target *ebiten.Image) { z.drawWorld(target, live) })
	z.drawName(screen)
	z.drawPrices(screen)
	if z.pageant != nil {
		z.pageant.DrawAbove(screen, z.Camera)
	}
}

func (z *Zoo) drawWorld(target *ebiten.Image, live bool) {
	light := z.sky.Render(z.Batch, z.Camera, z.weather.Moment())
	z.scenery.ground.Draw(target, light, z.Camera, outdoors.Season(z.Play), z.Seconds(), z.Hour().Night())
	z.Batch.Begin(target, light)
	z.stage.DrawGround(z.Batch)
	if live && z.atHome() {
		z.HUD.Tools.DrawGround(z.Batch, z.Camera)
	}
	z.stage.DrawBodies(z.Batch)
	z.weather.Draw(1)
	z.Batch.Flush()
}

// leastLimbScale is where a leg is about a pixel wide.
const leastLimbScale = .29

// place sets the stage with all that the camera sees.
func (z *Zoo) place(live bool) {
	var lit [2]thing.Thing
	if live {
		lit = [...]thing.Thing{z.selected(), z.hovered}
	}
	view, night, focus := layout.InView(z.Camera), z.Hour().Night(), z.focus()
	z.stage.Clear(z.Camera)
	z.stage.Look, z.stage.Glow = outdoors.Look(z.Date().Season), night
	z.cast.Calm = z.Settings().ReducedMotion || !z.Quality().Effects()
	z.cast.Stiff = z.Camera.Scale() < leastLimbScale
	z.stage.Shadowless = !z.Quality().Effects()
	z.stage.Outlines = [...]iso.Outline{z.outline(lit[0]), z.outline(lit[1])}

	z.fair.Cast = z.cast
	z.crowd.Board(&z.fair, z.Seconds())
	fixed := &z.scenery.fixtures
	fixed.Place(&z.stage, &fixtures.Frame{
		View: view, Scale: z.Camera.Scale(), Seconds: z.Seconds(), Faces: z.census.faces, Lit: lit,
		GhostPen: z.sketch.Pen, GhostPieces: z.sketch.Pieces, GhostPaint: z.ghostPaint(), Focus: focus,
		Crops: z.census.crops, Fair: &z.fair,
	})
	z.herd.Place(&herd.Frame{
		Stage: &z.stage, Cast: z.cast, Effects: z.effects, Depths: &fixed.Depths, View: view, Seconds: z.Seconds(),
		Thinking: live && z.atHome(), Watched: max(lit[0].Animal(), lit[1].Animal()),
		Calm:   z.Settings().ReducedMotion,
		Sketch: z.sketch.Park, Carried: z.sketch.Carried, CarriedAt: z.sketch.CarriedAt, Focus: focus,
	})
	z.crowd.Place(&crowd.Frame{
		Stage: &z.stage, Cast: z.cast, Effects: z.effects, Depths: &fixed.Depths, View: view, Seconds: z.Seconds(),
		Sketch: z.sketch.Park,
	})
	if z.pageant != nil {
		z.pageant.Place(Set{&z.stage, z.Camera, z.cast, z.sky})
	} else {
		z.placeTrucks()
	}
	if night > 0 {
		z.placeLights(view, night)
	}
	if z.Date().Season != world.Winter {
		z.placeInsects(view, night)
	}
	z.effects.Place()
}

func (z *Zoo) focus() layout.Area {
	if z.sketch.Focus == (park.Rect{}) {
		return layout.Area{}
	}
	return layout.AreaOf(z.sketch.Focus)
}

func (z *Zoo) ghostPaint() iso.Paint {
	if z.sketch.Refused {
		return iso.Paint{Tint: z.Colour("ui_danger").Mix(iso.White(), .2), Bleach: 1, Fade: .25, Unlit: 1}
	}
	return iso.Paint{Fade: .15, Unlit: 1}
}

func (z *Zoo) outline(t thing.Thing) iso.Outline {
	return iso.Outline{Owner: t.Owner(), Inner: z.Colour("outline_inner"), Outer: z.Colour("outline_outer")}
}

func (z *Zoo) placeLights(view layout.Box, night float64) {
	glow := z.Colour("light_glow").Faded(.6 * night)
	z.scenery.fixtures.VisitLights(view, func(lamp sky.Lamp, bulb float64) {
		z.sky.AddLamp(lamp)
		if bulb > 0 {
			z.effects.Shine(lamp.At, bulb, .9, glow)
		}
	})
}

// placeTrucks parks the player's idle ones outside.
func (z *Zoo) placeTrucks() {
	if !z.atHome() {
		return
	}
	for i, t := range z.Game.Trucks() {
		if t.Phase == game.Parked {
			z.stage.Add(iso.Prop{
				Sprite: z.Atlas.Sprite("vehicles/truck"), Frame: int(iso.SouthWest), At: layout.Parking(i),
				Pose: iso.Pose{Size: 1.35},
			})
		}
	}
}

// placeInsects adds butterflies by day and fireflies at night, to each plot in view.
func (z *Zoo) placeInsects(view layout.Box, night float64) {
	const butterflies, fireflies, leastScale = 4, 12, .35
	if z.Camera.Scale() < leastScale {
		return
	}
	butterfly, glow := z.Atlas.Sprite("wildlife/butterfly"), z.Colour("light_firefly")
	for p := range park.Plots {
		haunt := layout.AreaOf(p.Area())
		if !haunt.Grown(2).Box().Overlaps(view) {
			continue
		}
		flutter := func(n int, speed float64) (iso.Ground, float64) {
			who := int(p)*fireflies + n
			phase := z.Seconds() + 100*noise.Hash(who, 0, 60)
			return actors.Flutter(who, haunt.At(noise.Hash(who, 0, 61), noise.Hash(who, 0, 62)), 3, phase*speed), phase
		}
		for n := range int(butterflies * (1 - night)) {
			at, phase := flutter(n, .25)
			z.stage.Add(iso.Prop{
				Sprite: butterfly, Frame: int(phase * 7), At: at, Ahead: .5, Airborne: true,
				Offset: iso.Vec{Y: -26 - 6*math.Sin(phase*3)}, Pose: iso.Pose{Size: 1.2},
			})
		}
		for n := range int(fireflies * night) {
			at, phase := flutter(n, .1)
			z.effects.Shine(at.Moved(.5, .5), 70, .18, glow.Faded(noise.Step(-.5, .6, math.Sin(phase*1.3))+.01))
		}
	}
}

// GroundAt names the texture under a screen pixel.
func (z *Zoo) GroundAt(pixel image.Point) ui.Source {
	return ui.Source{File: z.scenery.ground.TextureAt(z.Camera.ToGround(iso.PixelCentre(pixel)))}
}
