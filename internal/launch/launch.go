// Package launch assembles a running game from what the command line or the URL asks for.
package launch

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"zooroute/assets"
	"zooroute/assets/content"
	"zooroute/assets/lang"
	"zooroute/assets/pack"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/internal/version"
	"zooroute/scenes"
	"zooroute/scenes/packs"
	"zooroute/scenes/play"
	"zooroute/scenes/quality"
	"zooroute/scenes/title"
	"zooroute/world"
)

// Config is what the player asked for. Its zero value shows the title.
type Config struct {
	Seed     *int64
	Size     int
	Land     *world.Land
	Language lang.Code
	Quality  quality.Choice // for this run; empty leaves it to the settings
	SkinPath string
	Packs    []string // folders or zips, each over those before it
	DataDir  string
	HomeDir  string
	Mute     bool
	Events   func(event.Stamped)
	// AssetsDir is a checkout's assets folder, to read and watch in place of the bundled files.
	AssetsDir string

	linked  bool // by a page's address, whose language may be one that this player lacks
	playing bool // as opposed to taking a shot, which ignores the player's choices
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

// SetLand reads a land as the player typed it.
func (c *Config) SetLand(text string) error {
	c.Land = new(world.Land)
	return c.Land.UnmarshalText([]byte(strings.ToLower(text)))
}

// Rules reads the game's data, or the designer's, with that of the packs over it.
func (c *Config) Rules() (*game.Rules, error) {
	var stack pack.Stack
	for _, path := range c.Packs {
		p, skipped, err := packs.OpenPack(path)
		if err = errors.Join(append(skipped, err)...); err != nil {
			return nil, err
		}
		stack = append(stack, p)
	}
	return c.rulesUnder(stack)
}

func (c *Config) rulesUnder(stack pack.Stack) (*game.Rules, error) {
	dir := c.dataDir()
	if dir == "" {
		return stack.Rules(assets.Data())
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; give -data a folder laid out like assets/data", dir)
	}
	data := content.Over(assets.Data(), os.DirFS(dir))
	rules, err := stack.Rules(data)
	if err != nil {
		if _, alone := content.Load(data); alone != nil {
			return nil, fmt.Errorf("in %s:\n%w", dir, alone)
		}
	}
	return rules, err
}

func (c *Config) dataDir() string {
	if c.DataDir == "" && c.AssetsDir != "" {
		return filepath.Join(c.AssetsDir, "data")
	}
	return c.DataDir
}

// Setup is the new game asked for, starting at a time.
func (c *Config) Setup(clock game.WallTime) game.Setup {
	setup := game.Setup{Seed: title.RandomSeed(), Size: cmp.Or(c.Size, world.DefaultSize), Clock: clock}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	if c.Land != nil {
		setup.Land = *c.Land
	}
	return setup
}

// Options loads what the scenes need to show any game, silently, and the rules to play it by.
func (c *Config) Options() (options scenes.Options, rules *game.Rules, err error) {
	options.Settings, options.Events = play.DefaultSettings(), c.Events
	config := c.packConfig()
	config.Forget, config.Rules = !c.playing, c.rulesUnder
	config.Skin, config.Packs, config.Assets, config.Data = c.SkinPath, c.Packs, c.AssetsDir, c.dataDir()
	if options.Packs, options.Look, err = packs.Open(config); err != nil {
		return options, nil, err
	}
	if err = c.findLanguage(options.Look.Words); err != nil {
		options.Packs.Close()
		return options, nil, err
	}
	options.Settings.Language, options.Settings.Quality = c.Language, c.Quality
	return options, options.Packs.Rules, nil
}

// Play runs the game until its window is closed.
func (c *Config) Play() error {
	c.playing = true
	SpareMemory()
	var library *packs.Library
	err := c.run(func() (scenes.Options, error) {
		options, err := c.playingOptions()
		if err == nil {
			library = options.Packs
		}
		return options, err
	})
	if library != nil {
		library.Close()
	}
	return err
}

// playingOptions adds the player's saves, settings and system to Options.
func (c *Config) playingOptions() (scenes.Options, error) {
	options, rules, err := c.Options()
	if err != nil {
		return options, err
	}
	store := c.settle(&options)
	options.Home.Rules, options.Home.Version = rules, version.String()
	if c.Seed != nil || c.Size != 0 || c.Land != nil {
		options.Setup = new(c.Setup(0)) // the clock is read when the game starts
	}
	options.ReducedMotion = systemMotion()
	options.Audible = !c.Mute
	options.Settings, options.SettingsChanged = keptSettings(store, c.Language)
	options.Settings, options.SettingsChanged = askQuality(c.Quality, options.Settings, options.SettingsChanged)
	return options, nil
}
