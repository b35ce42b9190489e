// Package zoo is the close-up of the player's zoo: a park where the animals that the
// player owns roam, and visitors come to see them. It only reads the game.
package zoo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/event"
	"zooroute/scenes/actors"
	"zooroute/scenes/hud"
	"zooroute/scenes/keys"
	"zooroute/scenes/outdoors"
	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Zoo is the close-up screen.
type Zoo struct {
	*play.Play
	HUD    *hud.HUD
	Camera *iso.Camera

	ground  *ground
	sky     *sky.Sky
	weather *outdoors.Weather
	cast    *actors.Cast
	stage   iso.Stage
	still   iso.Stage // scratch, for paintStill
	root    *ui.Root

	census    census
	park      *plan.Park
	props     []prop
	spots     map[plan.Thing]iso.Ground
	herd      herd
	crowd     crowd
	particles actors.Particles
	news      []news
	banner    banner
	name      nameBoard

	hovered, followed plan.Thing
	aimed             outdoors.Aim[plan.Thing]
	seconds           float64 // the clock of idle motion at the last update
	updates           int
}

// New opens the close-up of a game's zoo. It paints its ground with the textures of the land.
func New(p *play.Play, h *hud.HUD, land *terrain.Terrain) (z *Zoo, err error) {
	z = &Zoo{Play: p, HUD: h, Camera: iso.NewCamera(plan.Side, plan.Heart(), 1), cast: actors.NewCast(p.Skin, p.Atlas)}
	z.Camera.Confine(plan.View())
	if z.ground, err = newGround(land); err != nil {
		return nil, err
	}
	z.ground.PaintStill = z.paintStill
	if z.sky, err = sky.New(z.Skin, z.Atlas, plan.Side); err != nil {
		return nil, err
	}
	z.sky.Mildness = .55
	z.weather = outdoors.NewWeather(z.Play, z.sky, z.Camera, func(world.Point) world.Weather {
		return z.Game.Land().Weather(z.Game.Site(world.Home).Gate)
	})
	z.root = ui.NewRoot(p.Theme, z.layout())
	z.root.OnClick = func() { p.Sound.Play("sounds/click") }
	p.Listen(z.react)
	return z, nil
}

// ApplySkin takes on the media's skin, once the land has. The animals and visitors stay where they are.
func (z *Zoo) ApplySkin() {
	z.cast = actors.NewCast(z.Skin, z.Atlas)
	z.sky.ApplySkin(z.Skin, z.Atlas)
	if z.park != nil { // its props and floors are the old skin's
		z.park = nil
		z.followGame()
	}
	z.root.Refresh()
}

// Interface is the screen's widget tree.
func (z *Zoo) Interface() *ui.Root { return z.root }

// Update handles one update's input.
func (z *Zoo) Update(in *input.State, screen play.Screen) {
	z.Camera.Resize(screen.Size, screen.Density)
	z.HUD.Update(screen, z.root)
	if z.updates++; z.updates == 1 {
		z.Camera.JumpTo(z.openingView())
	}
	z.followGame()
	capture := z.root.Update(in, screen.Size, screen.Density*z.HUD.Scale)
	if !capture.Keyboard {
		z.HUD.Shortcuts(in)
		if z.Pressed(in, keys.Home) {
			home, _ := z.openingView()
			z.HUD.Glide(z.Camera, home)
		}
	}
	outdoors.Steer(z.Camera, in, capture, z.Settings().Keys)
	z.point(in, capture)
	z.followSelection()
	z.animate()
	z.weather.Update(1)
	z.Sound.Loop("world_exploration_loop", 1)
}

// openingView shows the gate and the first pens, or on a phone the first pen alone.
func (z *Zoo) openingView() (iso.Ground, float64) {
	if z.HUD.Narrow {
		return plan.Fence(0).Centre().Moved(.6, .6), .85
	}
	const fitting = 1360 // logical pixels across at zoom 1
	return plan.Heart(), min(max(float64(z.Camera.Viewport().X)/z.Camera.Density()/fitting, .85), 1.4)
}

// animate moves the animals and the visitors on. Like all idle motion they ignore the
// speed, stop with the game, and wait while the map is on show.
func (z *Zoo) animate() {
	seconds := min(z.Seconds()-z.seconds, play.UpdateSeconds)
	z.seconds = z.Seconds()
	z.updateHerd(seconds)
	z.crowd.update(z.park, z.crowdSize(), seconds)
	z.celebrate()
	z.particles.Update(play.UpdateSeconds)
}

func (z *Zoo) react(e event.Stamped) {
	switch e := e.Event.(type) {
	case event.AnimalPetted:
		if b := z.herd.find(e.Animal.ID); b != nil && z.HUD.Stage.InZoo() {
			z.delight(b)
		}
		z.Sound.Play("sounds/pet")
	case event.ZooReset:
		z.news = nil
	case event.AnimalBorn:
		z.note(e.Animal, "zoo.born")
	case event.StarEarned:
		z.note(e.Animal, "zoo.star")
	case event.AnimalSettled:
		z.note(e.Animal, "zoo.arrived")
		if z.followed == animal(e.Animal.ID) {
			z.followed = plan.Thing{} // the camera finds it again in its pen
		}
	case event.AnimalGrewUp:
		z.note(e.Animal, "zoo.grown")
	}
}

// Draw paints the park, then the interface.
func (z *Zoo) Draw(screen *ebiten.Image) {
	z.DrawLand(screen)
	z.drawLabels(screen)
	z.root.Draw(screen)
}

// DrawLand paints the park with no interface over it.
func (z *Zoo) DrawLand(screen *ebiten.Image) {
	z.place()
	light := z.sky.Render(z.Batch, z.Camera, z.weather.Moment())
	z.ground.Draw(screen, light, z.Camera, outdoors.Season(z.Play), z.Seconds(), z.Hour().Night())
	z.Batch.Begin(screen, light)
	z.stage.DrawGround(z.Batch)
	z.stage.DrawBodies(z.Batch)
	z.weather.Draw(1)
	z.Batch.Flush()
	z.drawName(screen)
}

// place sets the stage with all that the camera sees.
func (z *Zoo) place() {
	night := z.Hour().Night()
	z.stage.Clear(z.Camera)
	z.stage.Look, z.stage.Glow = outdoors.Look(z.Date().Season), night
	z.stage.Shadowless = z.Settings().LightGraphics
	z.stage.Outlines = [...]iso.Outline{z.outline(z.selected()), z.outline(z.hovered)}
	z.placePark(night)
	z.placeHerd()
	z.placeCrowd()
	z.particles.Place(&z.stage, overhead)
}
