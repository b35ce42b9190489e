package title

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/scenes/play"
	"zooroute/scenes/sky"
	"zooroute/scenes/worldmap"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/world"
)

// The camera sways from side to side of the player's zoo.
const (
	swaySeconds = 150
	swayCells   = 1.5
	narrowZoom  = .55
)

// backdrop is a map that nobody plays.
type backdrop struct {
	land    *worldmap.Map
	seconds float64
}

func newBackdrop(land *worldmap.Map) backdrop {
	land.Silent = true
	land.TimeOverride = play.TimeOverride{AtHour: new(sky.Hour(11)), InSeason: new(world.Summer)}
	return backdrop{land: land}
}

func (b *backdrop) update(screen play.Screen) {
	if b.land.Settings().ReducedMotion {
		b.land.SetSpeed(play.Paused)
	} else {
		b.land.SetSpeed(play.Normal)
		b.seconds += play.UpdateSeconds
	}
	across := swayCells * math.Sin(2*math.Pi*b.seconds/swaySeconds)
	heart, zoom := scenery.Heart(b.land.Game.Site(world.Home)), worldmap.DefaultZoom
	if b.land.HUD.Narrow {
		heart, zoom = heart.Moved(.5, 1.5), narrowZoom
	} else {
		heart = heart.Moved(-1.5, 4) // puts the zoo beside the menu
	}
	b.land.Camera.Resize(screen.Size, screen.Density)
	b.land.Camera.JumpTo(heart.Moved(across, -across), zoom)
	b.land.Follow()
}

func (b *backdrop) draw(screen *ebiten.Image) { b.land.DrawLand(screen) }
