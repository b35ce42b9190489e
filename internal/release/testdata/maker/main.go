// Command maker runs in the released tree, and writes the fixtures that need its packages.
package main

import (
	"fmt"
	"image/png"
	"io/fs"
	"log"
	"os"
	"strings"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/save"
	"zooroute/internal/release/inventory"
)

func main() {
	check(os.Chdir(os.Args[1]))
	writeSaves()
	listSkin()
}

// writeSaves plays one zoo for ten minutes a day, so that it has a streak.
func writeSaves() {
	rules := must(content.Load(assets.Data()))
	g := must(game.New(rules, game.Setup{Seed: 2, Size: 128, Clock: autoplay.Start, Name: "Zoo de Léa"}))
	write := func(name string) {
		file := must(save.Encode(save.CardOf(g, g.Clock()), g.Snapshot(), nil))
		check(os.WriteFile("saves/"+name+".zoosave", file, 0o644))
		check(os.WriteFile("saves/"+name+".txt", []byte(strings.Join(inventory.Of(g), "\n")+"\n"), 0o644))
	}
	playDays := func(days int) {
		for range days {
			check(g.Do(game.SetClock{Now: g.Clock() + 24*3600}))
			autoplay.Balanced.Run(g, 10, nil)
		}
	}
	autoplay.Balanced.Run(g, 4, nil)
	write("early")
	playDays(4)
	write("middle")
	for len(g.Perks()) == 0 {
		write("late") // the last day before the reset stays
		playDays(1)
	}
	write("reset")
}

func listSkin() {
	files := must(assets.DefaultSkin())
	var list strings.Builder
	check(fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		switch {
		case skin.IsPicture(name):
			size := must(png.DecodeConfig(must(files.Open(name))))
			fmt.Fprintln(&list, name, size.Width, size.Height)
		case skin.IsMedia(name):
			fmt.Fprintln(&list, name)
		}
		return err
	}))
	check(os.WriteFile("skin.txt", []byte(list.String()), 0o644))
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
