//go:build playthrough && !js

package e2e_test

import (
	"fmt"
	"image"
	"net/http/httptest"
	"testing"

	"zooroute/game/calendar"
	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/website"
	"zooroute/scenes/probe"
	"zooroute/ui"
)

// A newcomer who only ever taps the goal, then the plain thing to do there, must get on.
func TestInChromiumTheGoalsLeadANewcomer(t *testing.T) {
	const minutes, leastGoals = 15, 9
	rig.Chromium().Need(t)
	server := httptest.NewServer(website.Handler(buildSite(t, probe.Tag)))
	defer server.Close()
	phone := browser.Device{Size: image.Pt(390, 700), Density: 1, Touch: true}
	v := visit{Player: browser.Open(t, browser.StartFor(t, 3*browser.Patience), phone, server.URL+"/?seed=5&lang=fr")}
	v.Press("speed.faster")

	actions := []string{
		"animal.pet", "send", "breed.*", "arrange.build", "deliver.*", "fill.*", "expand", "buy_truck", "step.*",
		"offer.*", "order.*", "piece.*", "build.confirm",
	}
	closers := []ui.ID{
		"site.close", "animal.close", "rumour.close", "nursery.close", "arrange.close", "requests.close",
		"delivery.close", "market.close", "expansion.close", "depot.close", "palette.close", "build.done",
	}
	goals := map[string]bool{}
	for v.Look().Tick < minutes*60*calendar.Second {
		r := v.Press("goal")
		if goal := v.title(r); !goals[goal] {
			goals[goal] = true
			t.Logf("minute %.1f: %s", r.Tick.Duration().Minutes(), goal)
			v.Screenshot(fmt.Sprint("goal-", len(goals)))
		}
		if _, drawing := browser.Widget(r, "build.tray"); drawing {
			v.Stroke(image.Pt(195, 230), image.Pt(195, 350))
			r = v.Settle()
		}
		for _, action := range actions {
			if named := r.Named(action); len(named) > 0 {
				if w, _ := browser.Widget(r, named[0]); !w.Bounds.Empty() {
					r = v.Press(w.ID)
				}
			}
		}
		for _, closer := range closers {
			if _, ok := browser.Widget(r, closer); ok {
				r = v.Press(closer)
			}
		}
		const patience = 20 * calendar.Second
		v.Until("a moment to pass", func(now probe.Report) bool { return now.Tick > r.Tick+patience })
	}
	v.Screenshot("end")
	if len(goals) < leastGoals {
		t.Errorf("met only %d goals in %d minutes: %v", len(goals), minutes, goals)
	}
}

// title is the first text of the goal's card.
func (v visit) title(r probe.Report) string {
	card, _ := browser.Widget(r, "goal")
	for _, w := range r.Widgets {
		if w.Text != "" && !w.Bounds.Empty() && w.Bounds.In(card.Bounds) {
			return w.Text
		}
	}
	return ""
}
