package skin

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// ColorName is a key of the manifest's colours.
type ColorName string

// OfInterface reports whether n colours panels and buttons, as opposed to the map.
func (n ColorName) OfInterface() bool { return strings.HasPrefix(string(n), "ui_") }

// Color is written #rgb, #rgba, #rrggbb or #rrggbbaa, in either letter case.
type Color color.NRGBA

// RGBA implements [color.Color].
func (c Color) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// MarshalText writes #rrggbb, followed by the alpha unless it is opaque.
func (c Color) MarshalText() ([]byte, error) {
	channels := []byte{c.R, c.G, c.B, c.A}
	if c.A == 0xff {
		channels = channels[:3]
	}
	return hex.AppendEncode([]byte("#"), channels), nil
}

// UnmarshalText reads any of the four forms.
func (c *Color) UnmarshalText(text []byte) error {
	digits, hasHash := strings.CutPrefix(strings.TrimSpace(string(text)), "#")
	if len(digits) <= len("rgba") {
		var doubled []byte
		for _, digit := range []byte(digits) {
			doubled = append(doubled, digit, digit)
		}
		digits = string(doubled)
	}
	if len(digits) == len("rrggbb") {
		digits += "ff"
	}
	channels, err := hex.DecodeString(digits)
	if !hasHash || err != nil || len(channels) != 4 {
		return fmt.Errorf(`%.40q is not a colour; write it like "#fa0", "#ffaa00" or, with opacity, "#ffaa0080"`, text)
	}
	*c = Color{channels[0], channels[1], channels[2], channels[3]}
	return nil
}
