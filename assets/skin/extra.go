package skin

// Extra is a small picture that moves over a landmark or grows around it. Its measures are pixels at 1×.
type Extra struct {
	Sprite  Name    `json:"sprite,omitzero" help:"The picture. If left out, the landmark itself moves."`
	Motion  Motion  `json:"motion" help:"How it moves."`
	At      [2]int  `json:"at,omitzero" range:"-1024 1024" help:"[x, y] from the landmark's anchor."`
	Spread  [2]int  `json:"spread,omitzero" range:"0 1024" help:"How far across and down its copies are scattered."`
	Reach   [2]int  `json:"reach,omitzero" range:"-1024 1024" help:"[x, y] of its journey, or the radii of its round."`
	Count   int     `json:"count,omitzero" range:"0 64" help:"How many copies; 1 if left out."`
	Size    float64 `json:"size,omitzero" range:"0 16" help:"How many times larger to draw it; 1 if left out."`
	Seconds float64 `json:"seconds,omitzero" range:"0 600" help:"How long the motion takes; 4 if left out."`
	Color   Color   `json:"color,omitzero" help:"Multiplies the picture."`
	When    When    `json:"when,omitzero" help:"When it shows; always if left out."`
	Stage   int     `json:"stage,omitzero" range:"0 3" help:"How much a reserve must have grown for it to show."`
	Glows   bool    `json:"glows,omitzero" help:"true keeps it bright at night."`
	Behind  bool    `json:"behind,omitzero" help:"true draws it behind the landmark."`
}

// Motion is how an Extra moves.
type Motion string

// The motions.
const (
	Stand   Motion = "stand"   // stays where it is
	Ring    Motion = "ring"    // plants on a circle of the ground
	Lie     Motion = "lie"     // patches on such a circle, under everything
	Flip    Motion = "flip"    // shows its frames in turn
	Spin    Motion = "spin"    // turns about its anchor
	Bob     Motion = "bob"     // floats to the end of its reach and back
	Sweep   Motion = "sweep"   // a beam that goes round
	Circle  Motion = "circle"  // flies in a round
	Wander  Motion = "wander"  // flits about within its spread
	Pour    Motion = "pour"    // falls ever faster
	Billow  Motion = "billow"  // swells and thins on its way
	Drift   Motion = "drift"   // rocks on its way
	Tumble  Motion = "tumble"  // rolls and bounces on its way
	Spout   Motion = "spout"   // bursts out, then rests
	Leap    Motion = "leap"    // jumps in an arc, then rests
	Twinkle Motion = "twinkle" // flashes here and there
	Pulse   Motion = "pulse"   // brightens and dims
	Shine   Motion = "shine"   // the same, as light that is added to what lies behind
	Ripple  Motion = "ripple"  // widens and fades
)

// Motions lists the motions that a manifest may name.
func Motions() []Motion {
	return []Motion{
		Stand, Ring, Lie, Flip, Spin, Bob, Sweep, Circle, Wander, Pour, Billow, Drift, Tumble, Spout, Leap, Twinkle,
		Pulse, Shine, Ripple,
	}
}

// UnmarshalText reads a motion's name.
func (m *Motion) UnmarshalText(text []byte) error { return readWord(m, text, "motion", Motions()) }

// When is the time at which an Extra shows.
type When string

// The times.
const (
	ByDay     When = "day"
	AtNight   When = "night"
	InWinter  When = "winter"
	Thawed    When = "thaw"     // all but winter
	OnFineDay When = "fine_day" // by day, but not in winter
)

// Whens lists the times that a manifest may name.
func Whens() []When { return []When{ByDay, AtNight, InWinter, Thawed, OnFineDay} }

// UnmarshalText reads a time's name.
func (w *When) UnmarshalText(text []byte) error { return readWord(w, text, "time", Whens()) }
