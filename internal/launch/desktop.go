//go:build !js

package launch

import (
	"cmp"
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"zooroute/game/save"
	"zooroute/game/save/session"
	"zooroute/scenes"
	"zooroute/scenes/packs"
)

func (c *Config) home() string {
	config, _ := os.UserConfigDir() // without one, the working folder will do
	return cmp.Or(c.HomeDir, filepath.Join(config, "zooroute"))
}

// packConfig says where a desktop keeps packs.
func (c *Config) packConfig() packs.Config { return packs.Config{Home: c.home()} }

// run loads the game while its window opens. A designer's paths come first: a mistake in them needs no display.
func (c *Config) run(load func() (scenes.Options, error)) error {
	if load = sync.OnceValues(load); c.SkinPath != "" || c.DataDir != "" || len(c.Packs) > 0 {
		if _, err := load(); err != nil {
			return err
		}
	}
	return scenes.RunLoading(loadSettings(save.Folder(c.home())).Window, load)
}

// settle gives a game the folders and the signals of a desktop, and returns where its settings are.
func (c *Config) settle(options *scenes.Options) save.Store {
	home := c.home()
	options.Home = &session.Home{
		Library: save.Library{Store: save.Folder(filepath.Join(home, "saves"))},
		Now:     time.Now,
		Deliver: func(name string, data []byte) (string, error) { return deliver(c.exportFolders(), name, data) },
	}
	// A second signal ends a game that is stuck.
	ending, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ending, stop)
	options.Quit = ending.Done()
	return save.Folder(home)
}

// exportFolders lists where an export may go, best first. The last is there for when the
// disk of the others is the reason for exporting.
func (c *Config) exportFolders() []string {
	if c.HomeDir != "" {
		return []string{filepath.Join(c.HomeDir, "exports"), os.TempDir()}
	}
	user, _ := os.UserHomeDir()
	downloads := filepath.Join(user, "Downloads")
	if _, err := os.Stat(downloads); err != nil {
		return []string{filepath.Join(user, "Zooroute"), os.TempDir()}
	}
	return []string{downloads, os.TempDir()}
}

func deliver(folders []string, name string, data []byte) (where string, first error) {
	for _, folder := range folders {
		err := save.Folder(folder).Write(name, data)
		if err == nil {
			return filepath.Abs(save.Folder(folder).Path(name))
		}
		first = cmp.Or(first, err)
	}
	return "", first
}
