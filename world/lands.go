package world

// Land is a kind of map. Each has a generator of its own.
type Land uint8

// The lands.
const (
	Classic     Land = iota // one open continent
	Rivers                  // a continent parted by rivers
	Archipelago             // islands joined by ferries
	Highlands               // valleys between long ranges
)

// LandCount is the length of a table indexed by Land.
const LandCount = 4

// Lands lists every land.
func Lands() []Land { return []Land{Classic, Rivers, Archipelago, Highlands} }

func landNames() []string { return []string{"classic", "rivers", "archipelago", "highlands"} }

// String returns the name used in flags, links and JSON.
func (l Land) String() string { return nameOf(l, landNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (l Land) MarshalText() ([]byte, error) { return marshalName(l, "land", landNames()) }

// UnmarshalText reads a name. Its error lists the known ones.
func (l *Land) UnmarshalText(text []byte) error { return parseName(l, text, "land", landNames()) }

// Land returns the kind of map that the world was generated as.
func (w *World) Land() Land { return w.land }
