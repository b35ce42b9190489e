//go:build !js

package launch

import (
	"os"
	"path/filepath"
	"time"
)

func now() time.Time { return time.Now() }

type fileStore string

func settingsStore(home string) textStore {
	if home == "" {
		config, _ := os.UserConfigDir() // without one, the working folder will do
		home = filepath.Join(config, "zooroute")
	}
	return fileStore(filepath.Join(home, "settings.json"))
}

func (f fileStore) read() ([]byte, error) { return os.ReadFile(string(f)) }

func (f fileStore) write(data []byte) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(string(f)+".new", data, 0o644); err != nil {
		return err
	}
	return os.Rename(string(f)+".new", string(f))
}
