// Package worldtest gives tests a world.Config and tiny hand-drawn maps without
// reading any file.
package worldtest

import (
	"fmt"
	"strings"

	"zooroute/world"
)

// Config returns the figures the game ships with.
func Config() world.Config {
	return world.Config{
		Travel: world.TravelConfig{
			Multipliers: [world.BiomeCount]int{
				world.Plain: 1000, world.Savanna: 1100, world.Forest: 1400, world.Tundra: 1500,
				world.Beach: 1600, world.Desert: 1800, world.Marsh: 2000, world.Mountain: 3000,
			},
			RoadSpeed: 1250, PavedSpeed: 1100, StormSpeed: 700, TollPercent: 1,
		},
		Crossings: world.CrossingConfig{
			Multipliers: [world.CrossingCount]int{
				world.Ford: 6000, world.Pass: 4500, world.PublicFerry: 3500,
				world.Bridge: 1000, world.Tunnel: 1000, world.OwnFerry: 1300,
			},
			Longest: [world.CrossingCount]int{
				world.Ford: 3, world.Pass: 8, world.PublicFerry: 16,
				world.Bridge: 6, world.Tunnel: 12, world.OwnFerry: 24,
			},
			Hindered: 3000, TollShare: 40,
		},
		Roads: world.RoadConfig{Threshold: 6, BusyThreshold: 3, MaxStretch: 12},
		Land: world.LandConfig{
			Prices: [world.BiomeCount]int{
				world.Plain: 12, world.Savanna: 9, world.Forest: 10, world.Tundra: 4,
				world.Beach: 20, world.Desert: 3, world.Marsh: 5, world.Mountain: 6,
			},
			PassagePremium: 400, PassagePeak: [3]int{60, 80, 100}, PassageReach: [3]int{7, 10, 13},
		},
		Weather: world.WeatherConfig{
			CloudPercent: 23, RainPercent: 7, StormPercent: 6,
			FrontSize: 4, StepsPerRegion: 3, CalmSteps: 15,
		},
		Terrain: world.TerrainConfig{
			PatchSize: 12, MinPatch: 8, RangeSpacing: 36, RangeWidth: 6, Inland: 700,
			TundraBelow: -480, SavannaAbove: 130, DesertBelow: -330, ForestAbove: 80, MarshAbove: 450,
		},
		Lands: [world.LandCount]world.LandShape{
			world.Rivers:      {RegionSize: 23, RiverPermille: 55, CliffPercent: 30, Detour: 100},
			world.Archipelago: {RegionSize: 23, RiverPermille: 16, CliffPercent: 30, Detour: 70},
			world.Highlands:   {RegionSize: 23, RiverPermille: 26, CliffPercent: 60, Detour: 80},
		},
		Rings: world.RingConfig{FirstSide: 32, Growth: 24, Max: 8},
		Sites: world.SiteConfig{
			PerRing: 6, CellsPerSite: 1000, Max: 280,
			Mix:      []world.SiteType{world.City, world.Zoo, world.Lab, world.City, world.Zoo},
			CityArms: [3]int{2, 2, 3}, CityHouses: [3]int{6, 10, 18},
			StartSight: 11, BoothSpacing: 12,
		},
		Names: world.NameConfig{
			Starts: strings.Fields(`Alba Ama Avi Bella Bora Cala Cami Cora Dora Eli Faro Flori Gala Ivo Jolie Lumi
				Lila Luna Milo Mari Melo Mira Nova Oli Ori Palo Perla Rosa Sabi Sola Tama Tila Vani Vero Viva Zani`),
			Middles: strings.Fields("la li lo na ni ra ri"),
			Ends:    strings.Fields("bel dor val mont ville mar port lune rive via lac fleur sol belle font nelle"),
		},
	}
}

// Two values of a snapshot's Features.
const riverDown, peak = 5, 8

// Draw returns the snapshot of a map drawn with a character per cell, fully
// explored, with one ring and no site. Ocean pads it to a square.
//
//	~ ocean   . plain    s savanna   f forest     t tundra
//	b beach   d desert   m marsh     ^ mountain
//	- worn road on plain             = paved road on plain
//	r river on plain, flowing down   A peak
//
// A map with a river or a peak is of the land Rivers. It panics on any other character.
func Draw(rows ...string) world.Snapshot {
	size := len(rows)
	for _, row := range rows {
		size = max(size, len(row))
	}
	s := world.Snapshot{
		Size:   size,
		Biomes: make([]byte, size*size), Roads: make([]byte, size*size), Explored: make([]byte, size*size),
		Rings: []world.Rect{{Max: world.Point{X: size, Y: size}}}, OpenRings: 1,
	}
	for i := range s.Explored {
		s.Explored[i] = 1
	}
	for y, row := range rows {
		for x, symbol := range row {
			if road := strings.IndexRune("-=", symbol); road >= 0 {
				s.Roads[y*size+x], symbol = byte(world.WornRoad)+byte(road), '.'
			}
			if barrier := strings.IndexRune("rA", symbol); barrier >= 0 {
				if s.Land == world.Classic {
					s.Land, s.Features = world.Rivers, make([]byte, size*size)
				}
				s.Features[y*size+x], symbol = [...]byte{riverDown, peak}[barrier], rune(".^"[barrier])
			}
			biome := strings.IndexRune("~.sftbdm^", symbol)
			if biome < 0 {
				panic(fmt.Sprintf("worldtest: unknown symbol %q at %d,%d", symbol, x, y))
			}
			s.Biomes[y*size+x] = byte(biome)
		}
	}
	return s
}
