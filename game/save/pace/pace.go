// Package pace lets long work show its progress, and share a browser's only thread with
// the frames.
package pace

import (
	"runtime"
	"time"
)

// How long work may hold the thread: during play, and while the player waits for it.
const shortSlice, longSlice = 4 * time.Millisecond, 25 * time.Millisecond

// Pacer paces one piece of work. A nil Pacer never yields, as a handler of a browser's event
// must not.
type Pacer struct {
	slice   time.Duration
	resumed time.Time
	show    func(percent int)
}

// New paces work that nobody waits for.
func New() *Pacer { return &Pacer{shortSlice, time.Now(), func(int) {}} }

// Watched paces work whose progress is shown.
func Watched(show func(percent int)) *Pacer { return &Pacer{longSlice, time.Now(), show} }

// Reached reports progress, and yields.
func (p *Pacer) Reached(percent int) {
	if p != nil {
		p.show(percent)
		p.Yield()
	}
}

// Yield gives the browser a turn if one is due. Elsewhere goroutines are preempted, and it
// does nothing.
func (p *Pacer) Yield() {
	if runtime.GOOS != "js" || p == nil || time.Since(p.resumed) < p.slice {
		return
	}
	time.Sleep(4 * time.Millisecond) // only when every goroutine waits does Go return to the event loop
	p.resumed = time.Now()
}
