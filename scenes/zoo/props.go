package zoo

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/sky"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui/iso"
	"zooroute/world"
)

// prop is a fixture of the plan, with its sprite found.
type prop struct {
	iso.Prop
	sway float64
}

func (z *Zoo) findSprites() {
	z.props = z.props[:0]
	for _, f := range z.park.Fixtures {
		p := iso.Prop{Sprite: z.Atlas.Sprite(f.Sprite), Frame: f.Frame, At: f.At, Owner: f.Thing.Owner()}
		p.Size, p.Airborne = f.Size, true // its shadow is in the ground's cache
		z.props = append(z.props, prop{p, f.Sway})
	}
}

// paintStill draws the fixtures' shadows into the ground's cache, since they never move.
func (z *Zoo) paintStill(target *ebiten.Image, origin iso.Vec) {
	z.still.ClearAt(origin, z.Camera.Scale())
	z.still.Look = z.stage.Look
	for _, p := range z.props {
		p.Airborne = false
		z.still.Add(p.Prop)
	}
	z.Batch.BeginOver(target)
	z.still.DrawGround(z.Batch)
	z.Batch.Flush()
}

func (z *Zoo) placePark(night float64) {
	const reach, breeze = 150, .014 // the reach of the largest sprite is on the plane
	for i := range z.props {
		if p := &z.props[i]; z.Camera.Sees(p.At, reach) {
			p.Lean = breeze * p.sway * math.Sin(z.Seconds()*1.7+p.At.X*.9-p.At.Y*.4)
			z.stage.Add(p.Prop)
		}
	}
	for _, l := range z.park.Lights {
		z.sky.AddLamp(sky.Lamp{At: l.At, Radius: l.Radius, Power: l.Power})
		if l.Lamp && night > 0 {
			const bulbHeight = 29 * plan.LampSize
			z.shine(l.At, bulbHeight, .8, z.Colour("light_glow").Faded(.6*night))
		}
	}
	z.placeSigns()
	z.placeVehicles()
	if z.Date().Season != world.Winter {
		z.placeInsects(night)
	}
}

// placeSigns shows on each pen's sign who lives there.
func (z *Zoo) placeSigns() {
	const faceHeight = 34
	for i, face := range z.census.signs {
		p := iso.Prop{Sprite: face, At: plan.Sign(i), Offset: iso.Vec{Y: -faceHeight}, Ahead: .01}
		p.Size = 27 / face.Extent().X
		z.stage.Add(p)
	}
}

// placeVehicles parks the idle trucks outside, and sails a boat round the lake.
func (z *Zoo) placeVehicles() {
	for i, t := range z.Game.Trucks() {
		if t.Phase == game.Parked {
			z.stage.Add(iso.Prop{Sprite: z.Atlas.Sprite("vehicles/truck"), Frame: int(iso.SouthWest), At: plan.Parking(i), Pose: iso.Pose{Size: 1.25}})
		}
	}
	sin, cos := math.Sincos(z.Seconds() * .15)
	boat := iso.Prop{Sprite: z.Atlas.Sprite("vehicles/sailboat"), At: plan.Lake().Moved(.45*cos, .45*sin)}
	boat.Frame, boat.Lean = int(iso.Heading(iso.Ground{}, iso.Ground{X: -sin, Y: cos})), .04*math.Sin(z.Seconds()*1.1)
	z.stage.Add(boat)
}

// placeInsects adds butterflies by day and fireflies at night.
func (z *Zoo) placeInsects(night float64) {
	const butterflies, fireflies = 26, 120
	haunts := plan.Walled().Grown(3)
	flutter := func(who int, speed float64) (iso.Ground, float64) {
		phase := z.Seconds() + 100*noise.Hash(who, 0, 60)
		home := haunts.At(noise.Hash(who, 0, 61), noise.Hash(who, 0, 62))
		return actors.Flutter(who, home, 3, phase*speed), phase
	}
	for who := range int(butterflies * (1 - night)) {
		at, phase := flutter(who, .25)
		z.stage.Add(iso.Prop{
			Sprite: z.Atlas.Sprite("wildlife/butterfly"), Frame: int(phase * 7), At: at, Ahead: .5,
			Offset: iso.Vec{Y: -26 - 6*math.Sin(phase*3)}, Pose: iso.Pose{Size: 1.2}, Airborne: true,
		})
	}
	for who := range int(fireflies * night) {
		at, phase := flutter(who, .1)
		z.shine(at.Moved(.5, .5), 70, .16, z.Colour("light_firefly").Faded(noise.Step(-.5, .6, math.Sin(phase*1.3))+.01))
	}
}
