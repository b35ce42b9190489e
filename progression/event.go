package progression

// EventKind says what an [Event] announces.
type EventKind string

// The kinds of event.
const (
	// LevelUp and LevelDown come once per track and call, however many levels
	// are crossed.
	LevelUp   EventKind = "level_up"
	LevelDown EventKind = "level_down"
	// MilestoneReached comes once per track, subject and season, ever.
	MilestoneReached EventKind = "milestone_reached"
	// StreakBroken comes once per run. A run that a freeze or a late activity
	// mends can break anew only after it has been played on.
	StreakBroken EventKind = "streak_broken"
)

// Event is something that a call caused. Fields of other kinds are zero.
type Event struct {
	Kind    EventKind
	Subject string // the member, for a streak

	Track, Season string // levels and milestones; Season is "" when there is none
	From, To      int    // levels
	Milestone     string

	Streak     string
	Length     int    // of the broken run
	LastActive string // its last active unit, written as in StreakStatus
}
