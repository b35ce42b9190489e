package skin

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"

	"zooroute/assets/jsonfile"
)

const (
	// ManifestFile is the name of the manifest, at the top of a skin.
	ManifestFile = "skin.json"
	// Format is the newest manifest format that this build reads.
	Format = 1
)

// Manifest is the contents of skin.json. Layers merge key by key, down to
// the fields of one sprite.
type Manifest struct {
	Format  int                 `json:"format"`
	Name    string              `json:"name"`
	Colors  map[ColorName]Color `json:"colors"`
	Sprites map[Name]Sprite     `json:"sprites"`
	Sounds  map[Name]Sound      `json:"sounds"`
	Scenery Scenery             `json:"scenery"`
}

// Sprite places a picture, whose frames lie side by side, on the map. Its
// measures are pixels at 1×, whatever the resolution of the file.
type Sprite struct {
	Size      [2]int   `json:"size"`      // of one frame
	Anchor    [2]int   `json:"anchor"`    // the point that stands on the ground
	Frames    int      `json:"frames"`    // 0 means 1
	Footprint [2]int   `json:"footprint"` // in cells
	Smoke     [][2]int `json:"smoke"`     // where smoke rises from, relative to the anchor
}

// FrameCount is Frames with its default applied.
func (s Sprite) FrameCount() int { return max(s.Frames, 1) }

// fits reports whether a picture has the sprite's proportions, give or take
// the rounding of a resized file.
func (s Sprite) fits(picture image.Point) bool {
	const tolerance = 0.04
	want := float64(s.Size[0]*s.FrameCount()) / float64(s.Size[1])
	return math.Abs(float64(picture.X)/float64(picture.Y)/want-1) <= tolerance
}

// Sound holds the loop points of a track, in seconds.
type Sound struct {
	LoopStart  float64 `json:"loop_start"`  // what comes before plays once
	LoopLength float64 `json:"loop_length"` // 0 loops to the end of the file
}

// merge decodes one layer's manifest over m.
func (m *Manifest) merge(file string, data []byte) error {
	if err := jsonfile.Decode(file, data, m); err != nil {
		return err
	}
	return m.validate(file, data)
}

func checkFormat(file string, data []byte) error {
	standard, err := jsonfile.Normalize(file, data)
	if err != nil {
		return err
	}
	var header struct{ Format int }
	if json.Unmarshal(standard, &header) == nil && header.Format > Format {
		return jsonfile.At(file, data, "format", "this skin has format %d and the game reads up to format %d; update the game", header.Format, Format)
	}
	return nil
}

func (m *Manifest) validate(file string, data []byte) error {
	const (
		maxFrames    = 256
		maxFootprint = 16
		maxSeconds   = 3600
	)
	var problems []error
	require := func(ok bool, path, format string, args ...any) {
		if !ok && len(problems) < maxListed {
			problems = append(problems, jsonfile.At(file, data, path, format, args...))
		}
	}
	within := func(pair [2]int, low, high int) bool {
		return min(pair[0], pair[1]) >= low && max(pair[0], pair[1]) <= high
	}
	require(m.Format >= 1, "format", "there is no format %d; write %d", m.Format, Format)
	for _, name := range slices.Sorted(maps.Keys(m.Sprites)) {
		sprite, at := m.Sprites[name], fmt.Sprintf("sprites.%s.", name)
		require(within(sprite.Size, 1, MaxSide), at+"size", "the size is missing or out of range; write [width, height], each from 1 to %d", MaxSide)
		require(within(sprite.Anchor, -MaxSide, MaxSide), at+"anchor", "the anchor is far outside the picture; write [x, y] from its top left corner")
		require(sprite.Frames >= 0 && sprite.Frames <= maxFrames, at+"frames", "%d is out of range; write a number from 1 to %d", sprite.Frames, maxFrames)
		require(within(sprite.Footprint, 0, maxFootprint), at+"footprint", "the footprint is out of range; write two numbers of cells, at most %d", maxFootprint)
	}
	for _, name := range slices.Sorted(maps.Keys(m.Sounds)) {
		sound, at := m.Sounds[name], fmt.Sprintf("sounds.%s.", name)
		require(sound.LoopStart >= 0 && sound.LoopStart <= maxSeconds, at+"loop_start", "%g is out of range; write seconds, from 0 to %d", sound.LoopStart, maxSeconds)
		require(sound.LoopLength >= 0 && sound.LoopLength <= maxSeconds, at+"loop_length", "%g is out of range; write seconds, from 0 to %d", sound.LoopLength, maxSeconds)
	}
	return errors.Join(problems...)
}
