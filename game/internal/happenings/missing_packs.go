package happenings

import (
	"slices"

	"zooroute/game/event"
	"zooroute/game/happening"
)

// All lists the happenings that have begun and not ended, those that wait for a pack included.
func (r Record) All() []happening.Happening {
	if r.On == nil {
		return r.Crated
	}
	return append(slices.Clip(r.Crated), *r.On)
}

// Tidy puts aside a happening whose pack has gone. One that a truck has left for runs its course.
func (c *Crier) Tidy() {
	r := c.Record
	if r.On == nil || c.Attended() || !c.Away(r.On) {
		return
	}
	if !r.On.Answered {
		r.Crated = append(r.Crated, *r.On)
	}
	c.hinder(false)
	r.On = nil
}

// resume brings one back with its pack, on the same terms and with all its time.
func (c *Crier) resume() {
	r := c.Record
	for i := range r.Crated {
		if c.Away(&r.Crated[i]) {
			continue
		}
		r.On = new(r.Crated[i])
		r.Crated = slices.Delete(r.Crated, i, i+1)
		r.On.Since, r.On.Until = c.Now(), c.Now()+minutes(c.Rules.OpenMinutes)
		r.Next = c.Now() + minutes(c.Rules.EveryMinutes)
		c.hinder(true)
		c.Emit(event.HappeningBegan{Occasion: c.occasion()})
		return
	}
}
