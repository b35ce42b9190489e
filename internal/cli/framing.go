//go:build !js

package cli

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"zooroute/scenes"
	"zooroute/scenes/sky"
	"zooroute/ui/iso"
	"zooroute/world"
)

func framingFlags(flags *flag.FlagSet, f *scenes.Framing) {
	flags.StringVar((*string)(&f.Species), "species", "", "the `id` of the species for -scene coats, such as lion")
	flags.Func("second", "the `moment` of -scene fair, which lasts about 90 seconds", func(text string) (err error) {
		const latest = 3600
		if f.Second, err = strconv.ParseFloat(text, 64); err != nil || !(f.Second >= 0 && f.Second <= latest) {
			return fmt.Errorf("a second is a number from 0 to %d", latest)
		}
		return nil
	})
	framesHelp := fmt.Sprintf("play on, and write this `number` of pictures, %d to a second, as FILE-0001.png and up",
		scenes.FramesPerSecond)
	flags.Func("frames", framesHelp, func(text string) (err error) {
		const most = 9999
		if f.Frames, err = strconv.Atoi(text); err != nil || f.Frames < 1 || f.Frames > most {
			return fmt.Errorf("the frames are a whole number from 1 to %d", most)
		}
		return nil
	})
	flags.BoolVar(&f.Bare, "bare", false, "leave the interface out")
	sceneHelp := fmt.Sprintf("the `screen`, one of %v (default world)", scenes.Scenes())
	flags.Func("scene", sceneHelp, func(text string) error {
		if f.Scene = scenes.SceneName(text); !slices.Contains(scenes.Scenes(), f.Scene) {
			return fmt.Errorf("the scenes are %v", scenes.Scenes())
		}
		return nil
	})
	flags.Func("hour", "the `time` of day, from 0 to 24, such as 22.5", func(text string) error {
		hour, err := strconv.ParseFloat(text, 64)
		if err != nil || !(hour >= 0 && hour <= 24) {
			return errors.New("an hour is a number from 0 to 24")
		}
		f.TimeOverride.AtHour = new(sky.Hour(math.Mod(hour, 24)))
		return nil
	})
	flags.Func("season", "the `season`: spring, summer, autumn or winter", func(text string) error {
		f.TimeOverride.InSeason = new(world.Season)
		return f.TimeOverride.InSeason.UnmarshalText([]byte(text))
	})
	const zoomHelp = "the `magnification`, up to 2; 1 draws a cell 128 pixels wide, and 0.001 the whole map or park"
	flags.Func("zoom", zoomHelp, func(text string) (err error) {
		if f.Zoom, err = strconv.ParseFloat(text, 64); err != nil || !(f.Zoom > 0 && f.Zoom <= iso.MaxZoom) {
			return fmt.Errorf("a zoom is a number above 0 and at most %d", iso.MaxZoom)
		}
		return nil
	})
	const atHelp = "the cell of the map or the park to look at, as `X,Y` (default the player's zoo)"
	flags.Func("at", atHelp, func(text string) error {
		var cell world.Point
		err := cellFlag(&cell)(text)
		f.At = new(iso.Centre(image.Point(cell)))
		return err
	})
	flags.Func("window", "the picture's `size`, as WxH (default 1280x720)", func(text string) error {
		const least, most = 200, 4096
		w, h, ok := pair(text, "x")
		if !ok || min(w, h) < least || max(w, h) > most {
			return fmt.Errorf("write WxH, such as 1280x720, with each from %d to %d", least, most)
		}
		f.Size = image.Pt(w, h)
		return nil
	})
}
