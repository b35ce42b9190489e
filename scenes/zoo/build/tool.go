package build

import (
	"zooroute/game/fauna"
	"zooroute/game/park"
)

// Mode is what a tool does.
type Mode int

// The modes.
const (
	Look  Mode = iota // no tool: a click opens a panel
	Fence             // draws a pen, or extends the one that the drag starts in
	Paint
	Place
	Move
	Remove
	Pipette
	BuyLand
)

// Tool is a mode with its settings. A tool keeps those of the other modes, for when they come back.
type Tool struct {
	Mode    Mode
	Habitat fauna.Habitat // of new pens; if empty, that of the first arrival
	Surface park.Surface
	Fills   bool // paints rectangles, and not lines
	Kind    park.KindID
	Turn    park.Turn
	Turned  bool // by the player; otherwise a piece for visitors faces its path
}

// spans reports whether the tool's gesture has a start and an end, and is not a single click.
func (m Mode) spans() bool { return m == Fence || m == Paint || m == Move || m == Remove }

// Device is what the player last aimed with.
type Device int

// The devices.
const (
	Mouse Device = iota
	Finger
	Keyboard
)
