// Package pace lets long work show its progress, and share a browser's only thread with
// the frames.
package pace

import (
	"runtime"
	"time"
)

// slice is how long work may hold the thread.
const slice = 25 * time.Millisecond

// Pacer paces one piece of work. A nil Pacer never yields, as a handler of a browser's event
// must not.
type Pacer struct {
	resumed time.Time
	show    func(percent int)
}

// New paces work that nobody waits for.
func New() *Pacer { return Watched(func(int) {}) }

// Watched paces work whose progress is shown.
func Watched(show func(percent int)) *Pacer { return &Pacer{time.Now(), show} }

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
	if runtime.GOOS != "js" || p == nil || time.Since(p.resumed) < slice {
		return
	}
	time.Sleep(4 * time.Millisecond) // only when every goroutine waits does Go return to the event loop
	p.resumed = time.Now()
}
