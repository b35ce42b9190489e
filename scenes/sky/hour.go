package sky

import (
	"zooroute/assets/skin"
	"zooroute/scenes/noise"
	"zooroute/ui/iso"
)

// Hour is the time of day, from 0 up to 24.
type Hour float64

// Night is 0 by day and 1 at night. Lamps and windows follow it.
func (h Hour) Night() float64 {
	return noise.Step(6.5, 5, float64(h)) + noise.Step(19, 21, float64(h))
}

// Ambient is the colour of the light. Nights are short, since the map is at its best by day.
func (h Hour) Ambient(s *skin.Skin) iso.Colour {
	stops := [...]struct {
		hour  Hour
		light skin.ColorName
	}{
		{0, "light_night"}, {4, "light_night"}, {6, "light_dawn"}, {7.5, "light_day"},
		{17.5, "light_day"}, {19.5, "light_dusk"}, {21.5, "light_night"}, {24, "light_night"},
	}
	i := 1
	for i < len(stops)-1 && stops[i].hour < h {
		i++
	}
	from, to := stops[i-1], stops[i]
	blend := noise.Step(float64(from.hour), float64(to.hour), float64(h))
	return iso.ColourOf(s.Color(from.light)).Mix(iso.ColourOf(s.Color(to.light)), blend)
}
