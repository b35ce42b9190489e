package words

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/line"
)

// lineLook is a line's colour and its bus. Both are constants, since every frame asks for them.
type lineLook struct {
	colour skin.ColorName
	bus    skin.Name
	number string
}

func lookOf(id line.ID) lineLook {
	return [line.MaxLines]lineLook{
		{"line_1", "lines/bus_1", "1"}, {"line_2", "lines/bus_2", "2"}, {"line_3", "lines/bus_3", "3"},
		{"line_4", "lines/bus_4", "4"}, {"line_5", "lines/bus_5", "5"},
	}[min(max(id, 1), line.MaxLines)-1]
}

// LineColour is the colour of a line's route and badge.
func LineColour(id line.ID) skin.ColorName { return lookOf(id).colour }

// LineBus is the sprite of a line's vehicle.
func LineBus(id line.ID) skin.Name { return lookOf(id).bus }

// LineNumber is what a line's badge says.
func LineNumber(id line.ID) string { return lookOf(id).number }

// LineName names a line.
func (w *Words) LineName(id line.ID) string { return w.Text("line.name", lang.Int("line", int64(id))) }
