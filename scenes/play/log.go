package play

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/save"
)

// The limits of the log and of the toasts.
const (
	KeptLines      = save.MaxLogLines
	MostToasts     = 3 // on screen at once
	queuedToasts   = 8
	staleUpdates   = 20 * UpdatesPerSecond    // a toast that has waited so long is left to the log
	hurryUpdates   = 3 * UpdatesPerSecond / 2 // what a toast gives up while others wait
	toastUpdates   = 4 * UpdatesPerSecond
	fanfareUpdates = 3 * UpdatesPerSecond
	cardUpdates    = 12 * UpdatesPerSecond
	queuedFanfares = 4
	routineUpdates = 120 * UpdatesPerSecond // between the first two toasts of one routine kind
	routineRests   = 3                      // how often that rest doubles
)

// Toast is a message that shows for a moment. Repeats of one kind share a toast.
type Toast struct {
	ID     int
	Latest event.Stamped
	Count  int
	group  string
	left   int  // updates
	length int  // the updates of a whole fanfare
	came   int  // at which update
	answer bool // to something that the player did
	card   bool // a fanfare that is large and long
}

// rest is the silence of a routine kind.
type rest struct{ until, taken int }

// Log keeps events rather than words, so that it follows a change of language.
type Log struct {
	// Hushed keeps celebrations waiting, while they would cover something being read.
	Hushed bool
	// Cramped keeps only the cards waiting: those of births and of chapters, which would hide what is left of the map.
	Cramped bool

	lacking   int // of the room for MostToasts
	answering bool
	lines     []event.Stamped
	toasts    []Toast
	fanfares  []Toast
	revision  int
	updates   int
	rests     map[event.Name]rest
	topics    map[event.Name]Topic // so that filtering words nothing
}

// Lines lists the logged events, oldest first.
func (l *Log) Lines() []event.Stamped { return l.lines }

// TopicOf is the topic of one of the lines.
func (l *Log) TopicOf(line event.Stamped) Topic { return l.topics[line.Name()] }

func (l *Log) file(e event.Stamped, m Message) {
	if l.topics == nil {
		l.topics = map[event.Name]Topic{}
	}
	l.topics[e.Name()] = m.Topic
}

// Fanfare is the celebration under way. Its ID is 0 if there is none.
func (l *Log) Fanfare() Toast {
	if i := l.celebrating(); i >= 0 {
		return l.fanfares[i]
	}
	return Toast{}
}

// celebrating is the index of the first fanfare that can show, or -1.
func (l *Log) celebrating() int {
	return slices.IndexFunc(l.fanfares, func(t Toast) bool { return !l.Hushed && (!l.Cramped || !t.card) })
}

// IsCard reports whether a fanfare is a birth's or a picture card.
func (t Toast) IsCard() bool { return t.card }

// Age is how many seconds a fanfare has been showing.
func (t Toast) Age() float64 { return float64(t.length-t.left) * UpdateSeconds }

// Revision rises with every change.
func (l *Log) Revision() int { return l.revision }

// RestoreLog starts the log with the lines of a save. They make no toast and no sound.
func (p *Play) RestoreLog(lines []event.Stamped) {
	p.Log.revision++
	p.Log.lines = slices.DeleteFunc(slices.Clone(lines), func(line event.Stamped) bool {
		message, worded := p.Word(line.Event)
		p.Log.file(line, message)
		return !worded
	})
}

func (l *Log) add(e event.Stamped, m Message) {
	l.revision++
	if m.Reach != ToastOnly {
		// A road forms cell by cell, and one line tells of it all.
		_, road := e.Event.(event.RouteMarked)
		if road && len(l.lines) > 0 && l.lines[len(l.lines)-1].Name() == e.Name() {
			l.lines = l.lines[:len(l.lines)-1]
		}
		if len(l.lines) == KeptLines {
			l.lines = slices.Delete(l.lines, 0, 1)
		}
		l.lines = append(l.lines, e)
		l.file(e, m)
	}
	if chosen, ok := e.Event.(event.BabyChosen); ok {
		l.dropCeremony(chosen)
	}
	if m.Reach == LogOnly {
		return
	}
	if m.Lingers || m.Fanfare != "" && len(l.fanfares) < queuedFanfares {
		length := fanfareUpdates
		if m.Lingers {
			length = cardUpdates
		}
		c, born := CeremonyOf(e.Event)
		if born {
			length = c.updates()
		}
		fanfare := Toast{ID: l.revision, Latest: e, left: length, length: length, card: born || m.Lingers}
		l.fanfares = append(l.fanfares, fanfare)
		return
	}
	l.toast(e, m)
}

func (l *Log) update() {
	l.updates++
	if i := l.celebrating(); i >= 0 {
		if l.fanfares[i].left--; l.fanfares[i].left <= 0 {
			l.fanfares = slices.Delete(l.fanfares, i, i+1)
			l.revision++
		}
	}
	l.ageToasts()
}
