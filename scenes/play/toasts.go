package play

import (
	"cmp"
	"slices"

	"zooroute/game/event"
)

// SetRoom says how many toasts the screen can take, up to MostToasts. The others wait their turn.
// The answer to what the player has just done shows even where there is no room.
func (l *Log) SetRoom(toasts int) {
	if lacking := MostToasts - toasts; lacking != l.lacking {
		before := l.showing()
		if l.lacking = lacking; l.showing() != before {
			l.revision++
		}
	}
}

// Toasts lists what is showing, oldest first.
func (l *Log) Toasts() []Toast {
	return slices.SortedFunc(slices.Values(l.toasts[:l.showing()]), func(a, b Toast) int { return a.ID - b.ID })
}

// showing counts the toasts at the head of the queue that are on screen.
func (l *Log) showing() int {
	room := MostToasts - l.lacking
	if room == 0 && len(l.toasts) > 0 && l.toasts[0].answer {
		return 1
	}
	return min(room, len(l.toasts))
}

func (l *Log) toast(e event.Stamped, m Message) {
	group := m.Text
	if m.Grouped {
		group = string(e.Name())
	}
	i := slices.IndexFunc(l.toasts, func(t Toast) bool { return t.group == group })
	if i < 0 {
		if m.Reach == Routine && !l.due(e.Name()) {
			return
		}
		i, l.toasts = len(l.toasts), append(l.toasts, Toast{ID: l.revision, group: group})
	}
	toast := &l.toasts[i]
	toast.Latest, toast.Count = e, toast.Count+1
	if m.Reach != Routine || toast.Count == 1 { // five lines' tolls would keep it up for good
		toast.left, toast.came, toast.answer = toastUpdates, l.updates, l.answering || m.Reach == ToastOnly
	}
	slices.SortStableFunc(l.toasts, func(a, b Toast) int { return cmp.Compare(b.urgency(), a.urgency()) })
	if len(l.toasts) > queuedToasts {
		l.toasts = slices.Delete(l.toasts, MostToasts, MostToasts+1)
	}
}

// urgency puts answers before news, and the latest answer first.
func (t Toast) urgency() int {
	if t.answer {
		return t.came
	}
	return -1
}

// due reports whether a routine kind has been quiet long enough, and if so starts its next rest, which is longer.
func (l *Log) due(kind event.Name) bool {
	last := l.rests[kind]
	if l.updates < last.until {
		return false
	}
	if l.rests == nil {
		l.rests = map[event.Name]rest{}
	}
	l.rests[kind] = rest{l.updates + routineUpdates<<min(last.taken, routineRests), last.taken + 1}
	return true
}

func (l *Log) ageToasts() {
	showing, least := l.showing(), 0
	if showing < len(l.toasts) {
		least = hurryUpdates
	}
	for i := range l.toasts {
		switch t := &l.toasts[i]; {
		case i < showing:
			t.left--
		case l.updates-t.came > staleUpdates, t.answer && t.left < toastUpdates: // an answer is not given twice
			t.left = 0
		}
	}
	before := len(l.toasts)
	l.toasts = slices.DeleteFunc(l.toasts, func(t Toast) bool { return t.left <= least })
	l.revision += before - len(l.toasts)
}
