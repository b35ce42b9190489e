// Package launch assembles a running game from what the command line or the URL asks for.
package launch

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes"
	"zooroute/scenes/play"
	"zooroute/scenes/title"
	"zooroute/ui/sound"
	"zooroute/world"
)

// Config is what the player asked for. Its zero value shows the title.
type Config struct {
	Seed     *int64
	Size     int
	Language lang.Code
	SkinPath string
	DataDir  string
	HomeDir  string
	Mute     bool
	Events   func(event.Stamped)
}

// SetSeed reads a seed as the player typed it.
func (c *Config) SetSeed(text string) error {
	seed, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number, such as 42")
	}
	c.Seed = &seed
	return nil
}

// SetSize reads a size as the player typed it.
func (c *Config) SetSize(text string) error {
	size, err := strconv.Atoi(text)
	if err != nil || size < world.MinSize || size > world.MaxSize {
		return fmt.Errorf("a size is a whole number from %d to %d", world.MinSize, world.MaxSize)
	}
	c.Size = size
	return nil
}

// SetLanguage reads a language as the player typed it.
func (c *Config) SetLanguage(text string) error {
	if !slices.Contains(lang.Available(), lang.Code(text)) {
		return fmt.Errorf("the languages are %v", lang.Available())
	}
	c.Language = lang.Code(text)
	return nil
}

// Rules reads the game's data, or the designer's.
func (c *Config) Rules() (*game.Rules, error) {
	if c.DataDir == "" {
		return content.Load(assets.Data())
	}
	if info, err := os.Stat(c.DataDir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; give -data a folder laid out like assets/data", c.DataDir)
	}
	rules, err := content.Load(content.Over(assets.Data(), os.DirFS(c.DataDir)))
	if err != nil {
		return nil, fmt.Errorf("in %s:\n%w", c.DataDir, err)
	}
	return rules, nil
}

// Setup is the new game asked for, starting at a time.
func (c *Config) Setup(clock game.WallTime) game.Setup {
	setup := game.Setup{Seed: title.RandomSeed(), Size: cmp.Or(c.Size, world.DefaultSize), Clock: clock}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	return setup
}

// Skin opens the default skin, with the designer's laid over it.
func (c *Config) Skin() (*skin.Skin, error) {
	base, err := assets.DefaultSkin()
	if err != nil {
		return nil, err
	}
	layers := []fs.FS{base}
	if c.SkinPath != "" {
		top, err := skin.Open(c.SkinPath)
		if err != nil {
			return nil, err
		}
		layers = append(layers, top)
	}
	return skin.New(layers...)
}

// Options loads what the scenes need to show any game, silently, and the rules to play it by.
func (c *Config) Options() (options scenes.Options, rules *game.Rules, err error) {
	if rules, err = c.Rules(); err != nil {
		return options, nil, err
	}
	options.Settings, options.Events = play.DefaultSettings(), c.Events
	options.Settings.Language = c.Language
	options.Skin, err = c.Skin()
	return options, rules, err
}

// Play runs the game until its window is closed.
func (c *Config) Play() error {
	audible := make(chan bool, 1)
	go func() { audible <- !c.Mute && sound.Probe() }() // it starts a process, so it runs beside the loading
	options, rules, err := c.Options()
	if err != nil {
		return err
	}
	store := c.settle(&options)
	options.Home.Rules = rules
	if c.Seed != nil || c.Size != 0 {
		options.Setup = new(c.Setup(0)) // the clock is read when the game starts
	}
	options.Audible = <-audible
	options.Settings, options.SettingsChanged = keptSettings(store, c.Language)
	return scenes.Run(options)
}
