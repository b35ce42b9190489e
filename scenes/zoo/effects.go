package zoo

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// overhead sorts an effect in front of whatever stands near its spot, in cells.
const overhead = 2

// shine adds a soft light in the air.
func (z *Zoo) shine(at iso.Ground, lift, size float64, glow iso.Colour) {
	z.stage.Add(iso.Prop{
		Sprite: z.Atlas.Sprite("effects/halo"), At: at, Offset: iso.Vec{Y: -lift}, Ahead: .02,
		Pose: iso.Pose{Size: size}, Paint: iso.Paint{Tint: glow.Additive(), Unlit: 1},
	})
}

// float shows a picture that swells, rises and fades, once for each unit of phase.
func (z *Zoo) float(name skin.Name, at iso.Ground, lift, size, phase float64) {
	age := noise.Fract(phase)
	z.stage.Add(iso.Prop{
		Sprite: z.Atlas.Sprite(name), At: at, Ahead: overhead, Airborne: true,
		Offset: iso.Vec{X: 9*age + 3*math.Sin(age*7), Y: -lift - 28*age},
		Pose:   iso.Pose{Size: size * (.3 + .7*noise.Step(0, .35, age))},
		Paint:  iso.Paint{Unlit: 1, Fade: float32(noise.Step(.65, 1, age))},
	})
}

// twinkle sets sparkles coming and going around a golden coat.
func (z *Zoo) twinkle(who int, at iso.Ground, height float64) {
	for i := range 4 {
		phase := z.Seconds()*.8 + float64(i)/4 + .1
		turn := int(phase)*4 + i
		z.stage.Add(iso.Prop{
			Sprite: z.Atlas.Sprite("effects/sparkle"), At: at, Ahead: .05, Airborne: true,
			Offset: iso.Vec{X: 70 * (noise.Hash(who, turn, 70) - .5), Y: -height * (.15 + .9*noise.Hash(who, turn, 71))},
			Pose:   iso.Pose{Size: .05 + .75*math.Sin(math.Pi*noise.Fract(phase))},
			Paint:  iso.Paint{Unlit: 1},
		})
	}
}

// burst throws pictures out in a fan, unless the player prefers less motion.
func (z *Zoo) burst(name skin.Name, at iso.Ground, count int, size float64, tint iso.Colour) {
	if z.Settings().ReducedMotion {
		return
	}
	for i := range count {
		luck := noise.Hash(z.updates, i, 72)
		sin, cos := math.Sincos(math.Pi * (.1 + .8*(float64(i)+luck)/float64(count)))
		z.particles.Add(actors.Particle{
			Sprite: z.Atlas.Sprite(name), At: at, Offset: iso.Vec{Y: -55},
			Velocity: iso.Vec{X: 80 * cos, Y: -105 * sin}.Mul(.7 + .6*luck), Gravity: 45,
			Life: 1.1 + .5*luck, Size: size * .6, Grow: size * .7, Spin: .5 * cos,
			Paint: iso.Paint{Tint: tint, Unlit: 1},
		})
	}
}

func (z *Zoo) confetti(at iso.Ground) {
	if !z.Settings().ReducedMotion {
		z.particles.Confetti(z.Skin, z.Atlas, at, 36, z.updates)
	}
}
