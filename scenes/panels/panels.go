// Package panels joins the groups of windows that open over a scene, and gives each group what
// it asks for. Package kit says what a panel is.
package panels

import (
	"zooroute/assets/skin"
	"zooroute/scenes/panels/aiming"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/building"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/fairground"
	"zooroute/scenes/panels/guide"
	"zooroute/scenes/panels/happenings"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/lines"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/wilds"
	"zooroute/scenes/panels/works"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/scenes/zoo/build"
	"zooroute/ui"
	"zooroute/world"
)

// Stage is what panels may ask of the scene behind them.
type Stage interface {
	zoo.Stage
	ShowMap()
	// VisitZoo shows the park at a site.
	VisitZoo(world.SiteIndex)
	// VisitFormerPark shows the park that the last fresh start left behind.
	VisitFormerPark()
	// FlyTo shows a cell of the map.
	FlyTo(world.Point)
}

// Panels are those of one game. Its scenes share them.
type Panels struct {
	*kit.Kit
	Stage    Stage
	Tools    *build.Tools
	Building *building.Group
	Trade    *trade.Group
	Lines    *lines.Group
	Zoo      *zoo.Group
	Album    *album.Group
	Career   *career.Group
	System   *system.Group
	Wilds    *wilds.Group
	Works    *works.Group
	Aiming   *aiming.Group
	Waiting  *waiting.Group

	play   *play.Play
	fitted play.Settings
}

// New makes the panels of a game.
func New(p *play.Play, stage Stage) *Panels {
	game, rules := p.Game, p.Game.Rules()
	k := &kit.Kit{
		Host:  kit.NewHost(func() int { return game.Revision() + p.Log.Revision() }),
		Words: p.Words, Commands: p, Bestiary: &rules.Bestiary, Packs: game,
		Skin: func() *skin.Skin { return p.Skin }, Spotlight: p.Spotlight, Now: game.Now,
	}
	all := &Panels{Kit: k, Stage: stage, Tools: build.New(p), play: p}
	all.Building = &building.Group{Kit: k, Tools: all.Tools, Park: game, Screen: p.Media, Arrange: zoo.Arranging}
	all.Zoo = &zoo.Group{
		Kit: k, Rules: rules, Herd: game, Grounds: game, Stage: stage, Tools: all.Tools, Building: all.Building,
		Preferences: p.Media,
	}
	all.Trade = &trade.Group{
		Kit: k, Rules: rules, Land: game.Land(),
		Places: game, Stock: game, Wishes: game, Fleet: game, Labs: game, Herd: game,
		Preview: trade.NewPreview(k.Host, game, p.Announce), FlyTo: stage.FlyTo, Announce: p.Announce,
		VisitZoo: stage.VisitZoo, Towns: game,
		Zoo: trade.Zoo{
			Home: zoo.Home{}, Nursery: zoo.Nursery{}, Pairing: zoo.Pairing,
			Herd: all.Zoo.HerdTiles, Pen: all.Zoo.PenForSale,
		},
	}
	all.Lines = &lines.Group{
		Kit: k, Rules: rules, Land: game.Land(), Network: game, Supply: game, Fleet: game, Trips: all.Trade.Preview,
		Depot: trade.Depot{}, FlyTo: stage.FlyTo, ShowMap: stage.ShowMap,
	}
	all.Trade.Lines, all.Building.Supplies = all.Lines, all.Lines
	k.Commands = trade.Steered{Commands: p, Preview: all.Trade.Preview}
	all.Career = &career.Group{Kit: k, Rules: rules, Record: game, Estate: game}
	all.Album = &album.Group{
		Kit: k, Owned: game, Estate: game, Plans: game, Sellers: all.Trade,
		Play: p.Sound.Play, Call: p.Call, VisitFormerPark: stage.VisitFormerPark,
	}
	all.Wilds = &wilds.Group{
		Kit: k, Rules: rules, Land: game.Land(), Wilds: game, Herd: game, Trips: all.Trade,
		Album: album.Book{}, Nursery: zoo.Nursery{}, Pen: all.Zoo.PenForSale, FlyTo: stage.FlyTo,
	}
	all.Zoo.Release, all.Album.Wilds = all.Wilds.OnAnimalCard, all.Wilds
	all.System = &system.Group{
		Kit: k, Preferences: p.Media, Packs: p.Packs, ShowGallery: func() { p.InGallery = true },
		Terrain: game.Land().Land(), Seed: game.Land().Seed(), Size: game.Land().Size(), Calendar: rules.Calendar,
		Log: &p.Log, Word: p.Word, FlyTo: stage.FlyTo, Inspect: func() { p.Inspecting = true },
		Platform: p.Platform,
	}
	all.Trade.ProposeWork = all.proposeWork
	all.Works = &works.Group{
		Kit: k, Rules: rules, Land: game.Land(), Estate: game, Lines: game, FlyTo: stage.FlyTo,
		Ghost: works.NewGhost(k.Host, game, stage.FlyTo),
		Drive: func(cell world.Point) kit.Panel { return trade.Land{Cell: cell} },
	}
	all.Aiming = &aiming.Group{Kit: k, Rules: rules, Plans: game, Pursue: all.pursueStep}
	all.Waiting = &waiting.Group{Kit: k, Rules: rules, Tray: game, CallCard: all.Trade.CallCard, Attend: all.attend}
	all.Trade.Requests = waiting.List{Towns: true}
	fair := &fairground.Group{
		Paving: all.Trade.Paving, Waits: all.featWaits,
		Kit: k, Rules: rules, Fair: game.Fair, RingFloats: game.RingFloats, Pursue: all.pursueFeat,
	}
	all.Zoo.Fairground, all.Trade.RingTerms = fair.Signpost, fair.RingTerms
	k.Help, all.System.Guide = all.helpButton, guide.Page{}
	kit.Serve(k.Host, &guide.Group{Kit: k, Rules: rules, Shortcuts: system.Help{}})
	kit.Serve(k.Host, fair)
	kit.Serve(k.Host, k)
	kit.Serve(k.Host, all.Waiting)
	kit.Serve(k.Host, all.Aiming)
	kit.Serve(k.Host, all.Trade)
	kit.Serve(k.Host, all.Lines)
	kit.Serve(k.Host, &happenings.Group{
		Kit: k, Rules: rules, Events: game, Trips: all.Trade, Pen: all.Zoo.PenForSale, ProposeLine: all.Lines.Propose,
	})
	kit.Serve(k.Host, all.Zoo)
	kit.Serve(k.Host, all.Building)
	kit.Serve(k.Host, all.Career)
	kit.Serve(k.Host, all.Album)
	kit.Serve(k.Host, all.Wilds)
	kit.Serve(k.Host, all.System)
	kit.Serve(k.Host, all.Works)
	return all
}

// Update follows the screen and the settings, and has the interface that shows the panels
// rebuilt when need be. It comes before that interface's own update.
func (p *Panels) Update(screen play.Screen, root *ui.Root) {
	p.play.Log.Hushed = root.Modal()
	settings := p.play.Settings()
	if layout := screen.Layout(settings); layout != p.Layout || settings != p.fitted {
		p.Layout, p.fitted = layout, settings
		root.Refresh()
	}
	if _, _, _, dragging := p.Lines.Dragging(); !dragging { // the two would take each other's search away
		p.Trade.Preview.Update()
	}
	p.Lines.Update()
	p.Works.Ghost.Update()
	p.Building.Update(root)
	p.Tools.About(p.Zoo.Subject())
}
