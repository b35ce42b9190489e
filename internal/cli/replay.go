//go:build !js

package cli

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"runtime/debug"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/event"
	"zooroute/game/replay"
	"zooroute/game/save"
	"zooroute/internal/launch"
)

func replayCommand(flags *flag.FlagSet, stdout io.Writer) func() error {
	var config launch.Config
	flags.StringVar(&config.DataDir, "data", "", "the `folder` of edited data files that it was recorded with")
	eventsPath := flags.String("events", "", "write every event to this `file`, one JSON object a line")
	savePath := saveFlag(flags)
	return func() error {
		rules, err := config.Rules()
		if err != nil {
			return err
		}
		var recording replay.Recording
		g, err := decodeFile(flags.Arg(0), func(data []byte) (_ *game.Game, err error) {
			if recording, err = save.DecodeRecording(data); err != nil {
				return nil, err
			}
			return recording.Open(rules)
		})
		if err != nil {
			return err
		}
		if err := withEvents(*eventsPath, func(visit func(event.Stamped)) error { return replayOn(g, recording, visit) }); err != nil {
			return fmt.Errorf("%s: %w", flags.Arg(0), err)
		}
		if err := writeSave(*savePath, g); err != nil {
			return err
		}
		if err := json.NewEncoder(stdout).Encode(autoplay.Summarise(g)); err != nil || recording.Crash == "" {
			return err
		}
		return fmt.Errorf("%s reports a crash that the rules alone do not repeat; write its last state with -save and open that. It was:\n%s", flags.Arg(0), recording.Crash)
	}
}

func replayOn(g *game.Game, recording replay.Recording, visit func(event.Stamped)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the game crashes at tick %d: %v\n\n%s", g.Now(), cause, debug.Stack())
		}
	}()
	if visit == nil {
		visit = func(event.Stamped) {}
	}
	return recording.Play(g, func() { g.DrainEvents(visit) })
}
