//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"zooroute/game/event"
	"zooroute/internal/launch"
	"zooroute/internal/version"
)

func playCommand(flags *flag.FlagSet, stdout io.Writer) func() error {
	var config launch.Config
	worldFlags(flags, &config)
	lookFlags(flags, &config)
	flags.StringVar(&config.HomeDir, "home", "", "the `folder` for saves and settings, in place of the user's")
	flags.StringVar(&config.AssetsDir, "assets", "",
		"a checkout's assets `folder`, read and watched in place of the bundled files")
	flags.BoolVar(&config.Mute, "mute", false, "play no sound")
	events := eventsFlag(flags)
	showVersion := flags.Bool("version", false, "print the game's version, and do not play")
	return func() error {
		if *showVersion {
			_, err := fmt.Fprintln(stdout, "zooroute", version.String())
			return err
		}
		return withEvents(*events, func(write func(event.Stamped)) error {
			config.Events = write
			return config.Play()
		})
	}
}

// withEvents runs a game that writes its events to a file, if one is named. A failed
// write does not stop the game; it is reported at the end.
func withEvents(path string, run func(write func(event.Stamped)) error) error {
	if path == "" {
		return run(nil)
	}
	file, err := os.Create(path)
	if err != nil {
		return fmt.Errorf("cannot write the events: %w; give -events a file in a folder that you can write to", err)
	}
	var writeErr error
	err = run(func(e event.Stamped) {
		if writeErr == nil {
			writeErr = event.Write(file, e)
		}
	})
	return errors.Join(err, writeErr, file.Close())
}
