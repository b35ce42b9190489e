package scenes

import (
	"io/fs"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/save"
	"zooroute/game/save/session"
)

// takeFiles imports a save that was picked or dropped. Anything else that is dropped is taken for a pack.
func (a *app) takeFiles() {
	select {
	case picked := <-a.options.Home.Picked:
		a.importSave(picked)
	case files := <-a.options.Files:
		a.takeDrop(files)
	default:
		a.takeDrop(ebiten.DroppedFiles())
	}
}

func (a *app) takeDrop(dropped fs.FS) {
	if dropped == nil {
		return
	}
	entries, _ := fs.ReadDir(dropped, ".")
	if len(entries) == 0 {
		return
	}
	// The title explains any other lone file that is no save.
	ext := path.Ext(entries[0].Name())
	couldBePack := a.title == nil || entries[0].IsDir() || strings.EqualFold(ext, ".zip")
	if ext != save.Save.Extension() && couldBePack {
		a.media.Packs.Drop(dropped)
		return
	}
	a.importSave(func() ([]byte, error) {
		file, err := dropped.Open(entries[0].Name())
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return save.ReadAll(file)
	})
}

// importSave first saves a game in progress.
func (a *app) importSave(incoming session.Incoming) {
	open := func() {
		if a.title != nil {
			a.title.Import(incoming)
		}
	}
	if a.title != nil {
		open()
	} else {
		a.scenes.hud.System.SaveAndLeave(open)
	}
}
