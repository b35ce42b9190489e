package wardrobe

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"strings"
	"time"

	"zooroute/assets/skin"
)

func (k *keeper) create(name string) (Update, error) {
	files, err := skin.Starter(k.bundled, name)
	for ; errors.Is(err, skin.ErrPending); files, err = skin.Starter(k.bundled, name) {
		time.Sleep(time.Second) // the browser is still fetching the default skin
	}
	if err != nil {
		return Update{}, err
	}
	if !HasFolders {
		return k.handOver(name, files)
	}
	update, err := k.adopt(name, files)
	if err != nil {
		return update, err
	}
	update.News, update.Detail = Created, k.folder(k.worn)
	_, _ = k.show() // the news names the folder, which is enough where none can be opened
	return update, nil
}

func (k *keeper) show() (Update, error) {
	return k.handOver(k.enlist(k.worn, k.skin.Manifest().Name), k.top.files)
}

func (k *keeper) adopt(name string, files skin.Files) (Update, error) {
	id, err := k.shelf.add(name, files)
	if err != nil {
		return Update{}, err
	}
	return k.choose(id)
}

// drop wears a folder where it lies if it can, so that saving a file there shows in the game.
// Of anything else it keeps a copy.
func (k *keeper) drop(dropped fs.FS) (Update, error) {
	entries, err := fs.ReadDir(dropped, ".")
	if err != nil || len(entries) == 0 {
		return Update{}, errors.Join(errors.New("what was dropped cannot be read; drop a skin's folder or zip"), err)
	}
	name, layer := entries[0].Name(), dropped
	onDisk, isOnDisk := entries[0].(interface{ AbsPath() string })
	isFolder := len(entries) == 1 && entries[0].IsDir()
	switch {
	case isFolder && isOnDisk:
		layer, err = skin.Open(onDisk.AbsPath())
	case isFolder:
		layer, err = fs.Sub(dropped, name)
	case len(entries) == 1 && strings.EqualFold(path.Ext(name), ".zip"):
		layer, err = openZip(dropped, name)
	}
	if err != nil {
		return Update{}, err
	}
	files, _, err := skin.ReadFiles(layer)
	if err != nil {
		return Update{}, fmt.Errorf("%s: %w", name, err)
	}
	if files = files.Unwrapped(k.skin); !files.Dresses(k.skin) {
		return Update{}, fmt.Errorf("%s: holds no skin.json and no file that the game knows; drop a skin's folder or zip", name)
	}
	if isFolder && isOnDisk {
		return k.choose(pathID(onDisk.AbsPath()))
	}
	return k.adopt(strings.TrimSuffix(name, path.Ext(name)), files)
}

func openZip(dropped fs.FS, name string) (fs.FS, error) {
	file, err := dropped.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > skin.MaxBytes {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB; remove or shrink the largest files in it", name, skin.MaxBytes>>20)
	}
	data, err := io.ReadAll(io.LimitReader(file, skin.MaxBytes))
	if err != nil {
		return nil, err
	}
	return skin.OpenZip(name, data)
}

func (k *keeper) moveAnchor(sprite skin.Name, anchor [2]int, copyName string) (update Update, err error) {
	// The manifest is read afresh: a broken one is reported, never replaced by the last good one.
	current, err := k.read(k.worn, snapshot{})
	if err != nil {
		return update, err
	}
	files := skin.Files{}
	maps.Copy(files, current.files)
	if err := files.Set(fmt.Sprintf("[%d, %d]", anchor[0], anchor[1]), "sprites", string(sprite), "anchor"); err != nil {
		return update, err
	}
	if source := k.source(k.worn); k.shelf.editable(source) {
		if err = k.shelf.saveManifest(source, files); err == nil {
			update, err = k.wear(k.worn, false)
		}
	} else if err = files.Rename(copyName); err == nil {
		update, err = k.adopt(copyName, files)
	}
	if err == nil {
		update.News, update.Detail = Saved, path.Join(k.folder(k.worn), files.Manifest())
	}
	return update, err
}
