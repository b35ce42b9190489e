//go:build !js

package cli

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"slices"
	"strings"

	"zooroute/game/autoplay"
	"zooroute/game/fauna"
	"zooroute/internal/launch"
	"zooroute/scenes"
	"zooroute/world"
)

func shotCommand(flags *flag.FlagSet, _ io.Writer) func() error {
	var config launch.Config
	framing := scenes.Framing{Scene: scenes.WorldScene, Size: image.Pt(1280, 720), Second: 3, Frames: 1}
	worldFlags(flags, &config)
	lookFlags(flags, &config)
	framingFlags(flags, &framing)
	reveal := flags.Bool("reveal", false, "lift the fog from the whole map")
	minutes := flags.Uint("minutes", 0, "let a scripted player play this many `minutes` first")
	rival := flags.Uint("rival", 0, "show the park of the rival with this `number`, from 1, in the zoo or the postcard")
	landmark := flags.String("landmark", "", "look at the landmark with this `id`, such as waterfall")
	occasion := flags.String("happening", "", "look at the happening with this `id`, or at the result of ID:CHOICE")
	load := loadFlag(flags)
	out := flags.String("out", "", "the PNG `file` to write")
	return func() error {
		if err := require(flags, "out"); err != nil {
			return err
		}
		if err := requireSubject(flags, framing.Scene, *load); err != nil {
			return err
		}
		if *minutes > maxSimMinutes {
			return usagef("-minutes is a whole number from 0 to %d", maxSimMinutes)
		}
		config.Language = cmp.Or(config.Language, "en")
		options, rules, err := config.Options()
		if err != nil {
			return err
		}
		if err := knownSpecies(&rules.Bestiary, framing); err != nil {
			return err
		}
		start, err := startGame(&config, rules, *load, flags.Output())
		if err != nil {
			return err
		}
		if options.Game = start.Game; *reveal {
			options.Game.RevealAll()
		}
		autoplay.Balanced.Run(options.Game, int(*minutes), nil)
		zoos := options.Game.Zoos() // the player's comes first
		if *rival >= uint(len(zoos)) {
			return usagef("-rival is at most %d in this game", len(zoos)-1)
		}
		framing.Zoo = zoos[*rival].Site
		if *landmark != "" {
			if framing.At, err = landmarkView(options.Game.World(), world.LandmarkID(*landmark)); err != nil {
				return err
			}
		}
		if *occasion != "" {
			if framing.At, err = stageHappening(options.Game, *occasion); err != nil {
				return err
			}
		}
		return scenes.Shoot(options, framing, func(frame int, picture image.Image) error {
			if framing.Frames == 1 {
				return writePNG(*out, picture)
			}
			return writePNG(fmt.Sprintf("%s-%04d.png", strings.TrimSuffix(*out, ".png"), frame+1), picture)
		})
	}
}

func writePNG(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// requireSubject asks for a game, except for the sheet of coats, which is the same in all.
func requireSubject(flags *flag.FlagSet, scene scenes.SceneName, load string) error {
	if scene == scenes.CoatsScene {
		return require(flags, "species")
	}
	return requireStart(flags, load)
}

func knownSpecies(bestiary *fauna.Bestiary, f scenes.Framing) error {
	var ids []string
	for _, s := range bestiary.Species {
		ids = append(ids, string(s.ID))
	}
	switch {
	case f.Scene != scenes.CoatsScene && f.Species != "":
		return usagef("-species goes with -scene %s", scenes.CoatsScene)
	case f.Scene == scenes.CoatsScene && !slices.Contains(ids, string(f.Species)):
		return usagef("there is no species %q; -species is one of %s", f.Species, strings.Join(ids, ", "))
	}
	return nil
}
