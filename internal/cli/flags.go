//go:build !js

package cli

import (
	"errors"
	"flag"
	"slices"
	"strconv"
	"strings"

	"zooroute/internal/launch"
	"zooroute/world"
)

func worldFlags(flags *flag.FlagSet, config *launch.Config) {
	flags.Func("seed", "the `number` that the world grows from", config.SetSeed)
	flags.Func("size", "the map's side in `cells`, from 32 to 1024 (default 128)", config.SetSize)
	flags.Func("land", "the map's `kind`: classic (default), rivers, archipelago or highlands", config.SetLand)
	flags.StringVar(&config.DataDir, "data", "", "a `folder` of edited data files, laid over the game's own")
}

func lookFlags(flags *flag.FlagSet, config *launch.Config) {
	flags.Func("lang", "the `language`, fr or en", config.SetLanguage)
	flags.StringVar(&config.SkinPath, "skin", "", "a skin's `folder or zip`, laid over the default")
}

// require names the first of some flags that was not given.
func require(flags *flag.FlagSet, names ...string) error {
	flags.Visit(func(f *flag.Flag) {
		names = slices.DeleteFunc(names, func(name string) bool { return name == f.Name })
	})
	if len(names) > 0 {
		return usagef("-%s is required", names[0])
	}
	return nil
}

// pair reads two whole numbers around a separator.
func pair(text, separator string) (a, b int, ok bool) {
	left, right, _ := strings.Cut(text, separator)
	a, errA := strconv.Atoi(strings.TrimSpace(left))
	b, errB := strconv.Atoi(strings.TrimSpace(right))
	return a, b, errA == nil && errB == nil
}

func cellFlag(into *world.Point) func(string) error {
	return func(text string) error {
		x, y, ok := pair(text, ",")
		if !ok {
			return errors.New("write a cell as X,Y, such as 12,40")
		}
		*into = world.Point{X: x, Y: y}
		return nil
	}
}
