package scenes

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/scenes/gallery"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/workshop"
	"zooroute/ui"
)

// designerTools outlive any one zoo.
type designerTools struct {
	workshop *workshop.Workshop
	gallery  *gallery.Gallery
}

// followPacks shows whatever the library of packs has loaded since the last update.
func (a *app) followPacks() {
	before := a.media.Packs.Rules
	update, ok := a.media.Packs.Poll()
	if !ok {
		return
	}
	if update.Look != nil {
		err := a.media.SetLook(*update.Look)
		if err == nil {
			a.scenes.world.ApplySkin()
			a.scenes.zoo.ApplySkin()
			a.shown().Interface().Refresh()
			setWindowIcon(a.media.Skin)
		}
		update.Failure = errors.Join(update.Failure, err)
	}
	if update.Rules != before && update.Rules.DataHash != a.options.Home.Rules.DataHash {
		update.Failure = errors.Join(update.Failure, a.playBy(update.Rules))
	}
	a.workshop.Tell(update)
}

// playBy goes on with the game under a designer's edited data, looking at the same place.
func (a *app) playBy(rules *game.Rules) error {
	if a.options.Home.Rules = rules; a.session == nil {
		return nil
	}
	opened, err := a.session.Under(rules)
	if err != nil {
		const remedy = "start a new game to try it"
		return fmt.Errorf("this game goes on with the old data, since it does not fit the new (%w); %s", err, remedy)
	}
	before, played := a.scenes, a.play
	a.enter(opened, nil)
	a.play.SetSpeed(played.Speed())
	a.play.Log = played.Log
	*a.scenes.world.Camera = *before.world.Camera
	if before.InZoo() {
		a.scenes.ShowZoo()
	}
	switch open := before.hud.Showing(); open.(type) {
	// These name nothing that the edit may have removed.
	case album.Book, career.Office, waiting.List, zoo.Nursery, system.Packs:
		a.scenes.hud.Open(open)
	}
	a.tellOfPacks(justCrated)
	return nil
}

func (a *app) drawWithWorkshop(screen *ebiten.Image) {
	a.workshop.Draw(screen, a.shown().Draw, a.groundAt)
}

func (a *app) groundAt(pixel image.Point) ui.Source {
	switch {
	case a.media.InGallery:
		return ui.Source{Colour: "ui_card"}
	case a.scenes.InZoo():
		return a.scenes.zoo.GroundAt(pixel)
	}
	return a.scenes.world.GroundAt(pixel)
}

func setWindowIcon(s *skin.Skin) {
	const largest = 1024 // a window system may refuse more
	if icon, err := s.Image("window_icon"); err == nil && max(icon.Rect.Dx(), icon.Rect.Dy()) <= largest {
		ebiten.SetWindowIcon([]image.Image{icon})
	}
}
