// Package effects puts what floats over the park on its stage: lights, hearts, thought bubbles and dust.
package effects

import (
	"math"

	"zooroute/assets/skin"
	"zooroute/scenes/actors"
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/layout"
	"zooroute/ui/iso"
)

// overhead sorts an effect in front of whatever stands near its spot, in cells.
const overhead = 3

// Effects are those of one stage. Shine, Float, Twinkle and Think last a frame; the others play out by themselves.
type Effects struct {
	play      *play.Play
	stage     *iso.Stage
	particles actors.Particles
	throws    int
}

// New makes the effects of a stage.
func New(p *play.Play, stage *iso.Stage) *Effects { return &Effects{play: p, stage: stage} }

// Update ages the particles.
func (e *Effects) Update() { e.particles.Update(play.UpdateSeconds) }

// Clear ends them.
func (e *Effects) Clear() { e.particles = actors.Particles{} }

// Place puts them on the stage.
func (e *Effects) Place() { e.particles.Place(e.stage, overhead) }

// Shine adds a soft light in the air.
func (e *Effects) Shine(at iso.Ground, lift, size float64, glow iso.Colour) {
	e.stage.Add(iso.Prop{
		Sprite: e.play.Atlas.Sprite("effects/halo"), At: at, Offset: iso.Vec{Y: -lift}, Ahead: .02, Airborne: true,
		Pose: iso.Pose{Size: size}, Paint: iso.Paint{Tint: glow.Additive(), Unlit: 1},
	})
}

// Float shows a picture that swells, rises and fades, once for each unit of phase.
func (e *Effects) Float(name skin.Name, at iso.Ground, lift, size, phase float64) {
	age := noise.Fract(phase)
	e.stage.Add(iso.Prop{
		Sprite: e.play.Atlas.Sprite(name), At: at, Ahead: overhead, Airborne: true,
		Offset: iso.Vec{X: 9*age + 3*math.Sin(age*7), Y: -lift - 28*age},
		Pose:   iso.Pose{Size: size * (.3 + .7*noise.Step(0, .35, age))},
		Paint:  iso.Paint{Unlit: 1, Fade: float32(noise.Step(.65, 1, age))},
	})
}

// Twinkle sets sparkles coming and going around a golden coat.
func (e *Effects) Twinkle(who int, at iso.Ground, height float64) {
	for i := range 4 {
		phase := e.play.Seconds()*.8 + float64(i)/4 + .1
		turn := int(phase)*4 + i
		across, up := noise.Hash(who, turn, 70)-.5, .15+.9*noise.Hash(who, turn, 71)
		e.stage.Add(iso.Prop{
			Sprite: e.play.Atlas.Sprite("effects/sparkle"), At: at, Ahead: overhead, Airborne: true,
			Offset: iso.Vec{X: 70 * across, Y: -height * up},
			Pose:   iso.Pose{Size: .05 + .75*math.Sin(math.Pi*noise.Fract(phase))},
			Paint:  iso.Paint{Unlit: 1},
		})
	}
}

// Think shows a picture in a thought bubble of some size.
func (e *Effects) Think(picture *iso.Sprite, at iso.Ground, lift, size float64) {
	const side, rise = 32, 33 // of the picture in the bubble
	tip := iso.Vec{X: 10, Y: -lift}
	p := iso.Prop{
		Sprite: e.play.Atlas.Sprite("park/thought"), At: at, Offset: tip, Ahead: 2 * overhead, Airborne: true,
		Pose: iso.Pose{Size: size}, Paint: iso.Paint{Unlit: .8},
	}
	e.stage.Add(p)
	extent, anchor := picture.Extent(), iso.Vec{X: float64(picture.Anchor[0]), Y: picture.Height()}
	// A piece's sheet is widened to the right by its shadow, so its anchor is its middle.
	extent.X = min(extent.X, 2*anchor.X)
	p.Sprite, p.Size = picture, size*side/max(extent.X, extent.Y)
	p.Offset = tip.Add(iso.Vec{Y: (anchor.Y-extent.Y/2)*p.Size - rise*size})
	e.stage.Add(p)
}

func (e *Effects) calm() bool { return e.play.Settings().ReducedMotion }

// Burst throws pictures out in a fan, unless the player prefers less motion.
func (e *Effects) Burst(name skin.Name, at iso.Ground, count int, size float64) {
	if e.throws++; e.calm() {
		return
	}
	for i := range count {
		luck := noise.Hash(e.throws, i, 72)
		sin, cos := math.Sincos(math.Pi * (.1 + .8*(float64(i)+luck)/float64(count)))
		e.particles.Add(actors.Particle{
			Sprite: e.play.Atlas.Sprite(name), At: at, Offset: iso.Vec{Y: -55},
			Velocity: iso.Vec{X: 80 * cos, Y: -105 * sin}.Mul(.7 + .6*luck), Gravity: 45,
			Life: 1.1 + .5*luck, Size: size * .6, Grow: size * .7, Spin: .5 * cos,
			Paint: iso.Paint{Unlit: 1},
		})
	}
}

// Heart lets one large heart rise from a point. For a player who prefers less motion it only fades.
func (e *Effects) Heart(at iso.Ground, lift float64) {
	heart := actors.Particle{
		Sprite: e.play.Atlas.Sprite("icons/heart"), At: at, Offset: iso.Vec{Y: -lift - 20},
		Life: 1.9, Size: .8, Paint: iso.Paint{Unlit: 1},
	}
	if !e.calm() {
		heart.Velocity.Y, heart.Gravity, heart.Grow = -60, 30, .5
	}
	e.particles.Add(heart)
}

// Confetti throws paper, unless the player prefers less motion.
func (e *Effects) Confetti(at iso.Ground) {
	if e.throws++; !e.calm() {
		e.particles.Confetti(e.play.Skin, e.play.Atlas, at, 36, e.throws)
	}
}

// Puff raises a ring of dust around an area, unless the player prefers less motion.
func (e *Effects) Puff(area layout.Area, count int) {
	if e.throws++; e.calm() {
		return
	}
	middle, radius := area.Centre(), area.Min.Distance(area.Max)/2
	for i := range count {
		luck := noise.Hash(e.throws, i, 73)
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + luck) / float64(count))
		rim := area.Grown(-.15).Clamp(middle.Moved(radius*cos, radius*sin))
		outward := iso.Ground{X: cos, Y: sin}.Project()
		e.particles.Add(actors.Particle{
			Sprite: e.play.Atlas.Sprite("effects/puff"), At: rim,
			Velocity: outward.Mul(.45 + .35*luck), Gravity: -70,
			Life: .45 + .25*luck, Size: .6, Grow: .7 + .5*luck,
			Paint: iso.Paint{Tint: e.play.Colour("hover_white").Mix(e.play.Colour("dust"), luck), Unlit: .5},
		})
	}
}
