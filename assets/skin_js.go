package assets

import (
	"io/fs"
	"time"

	"zooroute/assets/pack"
)

// DefaultSkin returns the skin that every other one is laid over, as soon as
// its boot pack has arrived. Each call starts a download, so keep the result.
// It blocks, and so must not be called from a JavaScript callback.
func DefaultSkin() (fs.FS, error) {
	files, err := pack.Load(fetch, time.Second)
	if err != nil {
		return nil, err
	}
	return files, nil
}
