package outdoors

import (
	"zooroute/scenes/noise"
	"zooroute/scenes/play"
	"zooroute/scenes/worldmap/terrain"
	"zooroute/ui/iso"
	"zooroute/world"
)

// Season fades the ground over the first hours of a season, which are dark enough to hide
// the change of sprites.
func Season(p *play.Play) terrain.Season {
	const fadeHours = 6
	date := p.Date()
	season := terrain.Season{From: (date.Season + 3) % 4, To: date.Season, Blend: 1}
	if p.InSeason == nil && date.Day > 0 && date.Day%p.Game.Rules().Calendar.SeasonDays == 0 {
		season.Blend = noise.Step(0, fadeHours, float64(p.Hour()))
	}
	return season
}

// Look selects the sprites of a season.
func Look(s world.Season) iso.Look {
	return [...]iso.Look{world.Spring: iso.SpringLook, world.Autumn: iso.AutumnLook, world.Winter: iso.WinterLook}[s]
}
