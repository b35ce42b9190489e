package pieces

import (
	"zooroute/internal/forge/kit"
	"zooroute/internal/forge/paint"
	"zooroute/internal/forge/park"
	"zooroute/internal/forge/sdf"
	"zooroute/internal/forge/skin"
)

// The prizes are their older models, enlarged.
const carouselScale, balloonScale = 1.55, 1.3

// rideParts are the rides taken apart, for scenes/zoo/rides to set moving. It has their measures too.
// The piece's still gives the shadow, and the game tints what is white.
func rideParts() []skin.Sprite {
	const white = paint.White
	return []skin.Sprite{
		standing("little_train_base", dusting, track, island),
		standing("little_train_island", dusting, island),
		moving("little_train_engine", 24, func(m sdf.Pen, t float64) { locomotive(m.Yaw(360 * t).Scale(1.1)) }),
		moving("little_train_wagon", 12, func(m sdf.Pen, t float64) { wagon(m.Yaw(180*t), white) }),

		standing("ferris_wheel_base", dusting, wheelYard),
		standing("ferris_wheel_front", dusting, wheelFront),
		moving("ferris_wheel_spoke", 1, func(m sdf.Pen, _ float64) { spoke(m.Screen()) }),
		moving("ferris_wheel_cabin", wheelCabins, func(m sdf.Pen, t float64) {
			cabin(m, kit.Festive(int(t*wheelCabins)))
		}),

		standing("playground_base", dusting, playFrame),
		moving("playground_seesaw", 9, func(m sdf.Pen, t float64) { seesaw(m.Pitch(28*t*9/8 - 14)) }),
		moving("playground_roundabout", 10, func(m sdf.Pen, t float64) { roundabout(m.Yaw(120 * t)) }),

		standing("swings_base", snowy, swingFrame),
		standing("swings_front", snowy, swingBeam),
		moving("swings_seat", 17, func(m sdf.Pen, t float64) { swing(m.Roll(32-64*t*17/16), white) }),

		standing("spring_rider_base", dusting, coil),
		moving("spring_rider_zebra", 1, func(m sdf.Pen, _ float64) { hobbyZebra(m) }),

		standing("carousel_base", 0, func(m sdf.Pen) { park.CarouselDeck(m.Scale(carouselScale)) }),
		standing("carousel_post", 0, func(m sdf.Pen) { park.CarouselPost(m.Scale(carouselScale).At(0, .09, 0)) }),
		standing("carousel_front", snowy, carouselFront),
		moving("carousel_pony", 16, func(m sdf.Pen, t float64) {
			m = m.Scale(carouselScale).Yaw(360 * t)
			pole(m, v(.04, -.15, 0), v(.04, .44, 0), .008, paint.Gold)
			park.Pony(m, 0)
		}),

		standing("balloon_base", 0, func(m sdf.Pen) { park.BalloonPad(m.Scale(balloonScale)) }),
		standing("balloon_craft", 0, func(m sdf.Pen) { park.BalloonCraft(m.Scale(balloonScale)) }),

		standing("flying_carpet_base", dusting, func(m sdf.Pen) { tether(plinth(m).Yaw(45)) }),
		moving("flying_carpet_rug", 1, func(m sdf.Pen, _ float64) { carpet(m.Yaw(45)) }),
	}
}

// carouselFront is the roof, and the two columns that the ponies pass behind.
func carouselFront(m sdf.Pen) {
	m = m.Scale(carouselScale)
	for _, degrees := range []float64{15, 75} {
		m.Yaw(degrees).Limb(v(.5, .1, 0), v(.5, .7, 0), .022, .02, paint.Gold)
	}
	park.CarouselRoof(m)
}

// standing is a part that is anchored where its piece is.
func standing(name string, snow float64, models ...sdf.Model) skin.Sprite {
	whole := func(m sdf.Pen) {
		for _, model := range models {
			model(m)
		}
	}
	return skin.Sprite{
		Name: "rides/" + name, Snow: snow, Lean: true, Frames: []sdf.Model{whole},
		Style: sdf.Style{Ink: .65, Sparse: true, Unshadowed: true},
	}
}

// moving is a part that is anchored on its pivot. Each frame is a share of its movement, from 0 up to 1.
func moving(name string, frames int, draw func(m sdf.Pen, share float64)) skin.Sprite {
	return skin.Sprite{
		Name: "rides/" + name, Lean: true, Style: sdf.Style{Ink: .65, Sparse: true, Floating: true},
		Frames: skin.Variants(frames, func(i int) sdf.Model {
			return func(m sdf.Pen) { draw(m, float64(i)/float64(frames)) }
		}),
	}
}
