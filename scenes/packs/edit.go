package packs

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"time"

	"zooroute/assets/jsonfile"
	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

func (l *loader) create(kind pack.Kind, name string, code lang.Code) (Update, error) {
	if HasFolders {
		name = l.freeName(name)
	}
	files, err := pack.Starter(kind, name, l.bundled, code)
	for ; errors.Is(err, skin.ErrPending); files, err = pack.Starter(kind, name, l.bundled, code) {
		time.Sleep(time.Second) // the browser is still fetching the default skin
	}
	if err != nil {
		return Update{}, err
	}
	if !HasFolders {
		return l.handOver("", name, files)
	}
	update, err := l.keep(name, files, Entry{}, "")
	if err != nil {
		return update, err
	}
	id := l.layers[len(l.layers)-1].id
	update.News, update.Detail = Created, l.folder(id)
	_, _ = l.handOver(id, name, files) // the news names the folder, which is enough where none can be opened
	return update, nil
}

func (l *loader) show(id ID) (Update, error) {
	shown, err := l.read(id, layer{})
	if err != nil {
		return Update{}, err
	}
	return l.handOver(id, shown.Name, shown.Files)
}

func (l *loader) moveAnchor(sprite skin.Name, anchor [2]int, newName string) (update Update, err error) {
	id, files := l.painterOf(sprite), skin.Files{}
	editable := l.store.editable(l.source(id))
	if editable {
		// The manifest is read afresh: a broken one is reported, never replaced by the last good one.
		fsys, err := l.store.open(l.source(id))
		if err == nil {
			files, _, err = skin.ReadFiles(fsys)
		}
		if err != nil {
			return update, err
		}
	}
	value := fmt.Sprintf("[%d, %d]", anchor[0], anchor[1])
	if err := files.Set(value, "sprites", string(sprite), "anchor"); err != nil {
		return update, err
	}
	if editable {
		if err = l.store.saveManifest(l.source(id), files); err == nil {
			update, err = l.load(l.on())
		}
	} else if err = files.Rename(l.freeName(newName)); err == nil {
		update, err = l.keep(newName, files, Entry{}, "")
		id = l.painterOf(sprite)
	}
	if err == nil {
		update.News, update.Detail = Saved, path.Join(l.folder(id), files.Manifest())
	}
	return update, err
}

// painterOf finds the pack that a sprite's anchor belongs in: the top one that paints or names it, if that can
// be edited, or else the top one of all.
func (l *loader) painterOf(sprite skin.Name) ID {
	for _, layer := range slices.Backward(l.layers) {
		paints := slices.ContainsFunc(slices.Collect(maps.Keys(layer.Files)), func(file string) bool {
			return skin.NameOf(file) == sprite
		})
		names := bytes.Contains(layer.Files[layer.Files.Manifest()], []byte(jsonfile.Quote(string(sprite))))
		if (paints || names) && l.store.editable(l.source(layer.id)) {
			return layer.id
		} else if paints || names {
			break
		}
	}
	if len(l.layers) == 0 {
		return Default
	}
	return l.layers[len(l.layers)-1].id
}
