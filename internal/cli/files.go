package cli

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/save"
	"zooroute/internal/launch"
)

func loadFlag(flags *flag.FlagSet) *string {
	return flags.String("load", "", "start from this save `file`, in place of -seed and -size")
}

// requireStart wants a seed, unless there is a save to load.
func requireStart(flags *flag.FlagSet, load string) error {
	if load != "" {
		return nil
	}
	return require(flags, "seed")
}

// startGame loads a save, or with no path makes the new game that the flags ask for.
func startGame(config *launch.Config, rules *game.Rules, load string) (*game.Game, error) {
	if load == "" {
		return game.New(rules, config.Setup(autoplay.Start))
	}
	return decodeFile(load, func(data []byte) (*game.Game, error) {
		g, _, err := save.Decode(data, rules, nil)
		return g, err
	})
}

// decodeFile names the file in any error.
func decodeFile[T any](path string, decode func([]byte) (T, error)) (value T, err error) {
	var data []byte
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		data, err = save.ReadAll(file)
	}
	if err == nil {
		value, err = decode(data)
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		err = failed.Err
	}
	if err != nil {
		return value, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return value, nil
}
