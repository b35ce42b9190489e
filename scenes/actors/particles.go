package actors

import (
	"slices"

	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// Particle is a short-lived sprite: dust, a sparkle, confetti.
type Particle struct {
	Sprite     *iso.Sprite
	At         iso.Ground
	Offset     iso.Vec // on the plane
	Velocity   iso.Vec // each second
	Gravity    float64
	Life       float64 // seconds
	Size, Grow float64 // at birth, and added by the end
	Spin       float64 // radians each second
	Paint      iso.Paint
	age        float64
}

// maxParticles bounds the cost of a crowded map at high speed.
const maxParticles = 600

// Particles is a pool of particles.
type Particles struct{ alive []Particle }

// Add releases a particle, unless the pool is full.
func (ps *Particles) Add(p Particle) {
	if len(ps.alive) < maxParticles {
		ps.alive = append(ps.alive, p)
	}
}

// Confetti throws paper and sparkles into the air. Each seed gives another throw.
func (ps *Particles) Confetti(s *skin.Skin, atlas *iso.Atlas, at iso.Ground, count, seed int) {
	colours := [...]skin.ColorName{"ui_gold", "ui_good", "ui_blue", "ui_bad", "hover_white"}
	for i := range count {
		random := func(n int) float64 { return noise.Hash(seed, i, n) }
		sprite := skin.Name("effects/confetti")
		if i%3 == 0 {
			sprite = "effects/sparkle"
		}
		ps.Add(Particle{
			Sprite: atlas.Sprite(sprite), At: at, Offset: iso.Vec{Y: -40},
			Velocity: iso.Vec{X: 300 * (random(1) - .5), Y: -110 - 190*random(2)}, Gravity: 330,
			Life: 1 + .6*random(3), Size: .7 + .5*random(4), Spin: 12 * (random(5) - .5),
			Paint: iso.Paint{Tint: iso.ColourOf(s.Color(colours[i%len(colours)])), Unlit: 1},
		})
	}
}

// Update ages the particles.
func (ps *Particles) Update(seconds float64) {
	for i := range ps.alive {
		p := &ps.alive[i]
		p.age += seconds
		p.Velocity.Y += p.Gravity * seconds
		p.Offset = p.Offset.Add(p.Velocity.Mul(seconds))
	}
	ps.alive = slices.DeleteFunc(ps.alive, func(p Particle) bool { return p.age >= p.Life })
}

// Place puts the particles on a stage, ahead of their spot by some cells.
func (ps *Particles) Place(stage *iso.Stage, ahead float64) {
	for _, p := range ps.alive {
		spent := p.age / p.Life
		prop := iso.Prop{Sprite: p.Sprite, At: p.At, Offset: p.Offset, Ahead: ahead, Paint: p.Paint, Airborne: true}
		prop.Size, prop.Turn = p.Size+p.Grow*spent, p.Spin*p.age
		prop.Fade += (1 - prop.Fade) * float32(spent*spent)
		stage.Add(prop)
	}
}
