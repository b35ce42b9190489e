//go:build !js

package packs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"zooroute/assets/skin"
	"zooroute/game/save"
)

// HasFolders is true where skins are folders that the player can open and edit.
const HasFolders = true

// store is the folder that holds the skins made or unpacked by the game.
type store string

func newStore(home string) store { return store(pathID(filepath.Join(home, "skins"))) }

func pathID(path string) ID {
	if strings.EqualFold(filepath.Base(path), skin.ManifestFile) {
		path = filepath.Dir(path)
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return ID(path)
}

func (s store) read(name string) ([]byte, error) { return os.ReadFile(filepath.Join(string(s), name)) }

func (s store) write(name string, data []byte) error { return replace(string(s), name, data) }

// replace never leaves half a file, and follows no link out of the folder.
func replace(dir, name string, data []byte) (err error) {
	defer func() { err = save.Classify(err) }()
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	draft := name + ".new~"
	if err := root.WriteFile(draft, data, 0o644); err != nil {
		return err
	}
	return root.Rename(draft, name)
}

func (store) open(source string) (fs.FS, error) { return skin.Open(source) }

func (store) folder(source string) string {
	if info, err := os.Stat(source); err != nil || !info.IsDir() {
		return ""
	}
	return source
}

func (s store) editable(source string) bool { return s.folder(source) != "" }

func (store) saveManifest(source string, files skin.Files) error {
	return replace(source, files.Manifest(), files[files.Manifest()])
}

func (s store) holds(name string) bool { return exists(filepath.Join(string(s), name)) }

// add never writes over another skin.
func (s store) add(name string, files skin.Files) (ID, error) {
	if !filepath.IsLocal(name) || name == "." || strings.ContainsAny(name, `/\:*?"<>|`) {
		name = "skin"
	}
	dir := filepath.Join(string(s), name)
	for n := 2; exists(dir); n++ {
		dir = filepath.Join(string(s), fmt.Sprint(name, " ", n))
	}
	if err := files.Write(dir); err != nil {
		return "", save.Classify(err)
	}
	return ID(dir), nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// release leaves the files alone: they are a designer's work.
func (store) release(ID) {}

// handOver opens the folder of a pack.
func (l *loader) handOver(id ID, _ string, _ skin.Files) (update Update, err error) {
	folder, opener := l.folder(id), "xdg-open"
	switch runtime.GOOS {
	case "windows":
		opener = "explorer"
	case "darwin":
		opener = "open"
	}
	command := exec.Command(opener, folder)
	if err := command.Start(); err != nil {
		return update, fmt.Errorf("%s: no file manager could open this folder (%v); open it yourself",
			folder, errors.Unwrap(err))
	}
	go func() { _ = command.Wait() }() // Explorer fails even when it works
	return update, nil
}
