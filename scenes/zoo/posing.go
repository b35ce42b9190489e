package zoo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/fauna"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/thing"
	"zooroute/ui"
	"zooroute/ui/input"
)

// Pose is Update for a postcard: the weather is fair, there is no interface, and a click on an
// animal has the camera follow it.
func (z *Zoo) Pose(in *input.State, capture ui.Capture, screen play.Screen) {
	z.setPosing(true)
	z.followGame()
	z.fitCamera(screen)
	z.steer(in, capture)
	z.hovered = thing.Thing{}
	if !capture.Pointer && (in.Hovering || in.Clicked) {
		if animal := z.pick(in.Pointer).Animal(); animal != 0 {
			if capture.Hand = true; in.Clicked {
				z.Follow(animal)
			}
		}
	}
	shape := ebiten.CursorShapeDefault
	if capture.Hand {
		shape = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(shape)
	z.live()
}

func (z *Zoo) setPosing(posing bool) {
	if posing != z.posing {
		z.posing = posing
		z.watchWeather()
	}
}

// OnShow lists the animals that can be seen in the park.
func (z *Zoo) OnShow() (animals []fauna.Animal) {
	for _, a := range z.herd.All() {
		animals = append(animals, a.Animal)
	}
	return animals
}
