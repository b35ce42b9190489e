//go:build playthrough && !js

package e2e_test

import (
	"image"
	"net/http/httptest"
	"testing"

	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/website"
	"zooroute/scenes/probe"
)

func TestInChromiumADoubleTapActsOnce(t *testing.T) {
	rig.Chromium().Need(t)
	server := httptest.NewServer(website.Handler(buildSite(t, probe.Tag)))
	defer server.Close()
	phone := browser.Device{Size: image.Pt(390, 700), Density: 1, Touch: true}
	v := visit{Player: browser.Open(t, browser.Start(t), phone, server.URL+"/?seed=42&lang=fr")}
	v.Press("speed.pause")

	v.DoubleTap(v.Find("goal").Bounds.Max.Sub(image.Pt(30, 24)))
	r := v.Settle()
	offers := r.Named("order.*")
	if spent := spending(t, r); len(spent) > 0 || len(offers) == 0 {
		t.Fatalf("a double tap on the goal gave the commands %+v, and showed the offers %v", spent, offers)
	}
	v.DoubleTap(driver.Middle(v.Find(offers[0]).Bounds))
	if spent := spending(t, v.Settle()); len(spent) != 1 {
		t.Errorf("a double tap on a price gave the commands %+v", spent)
	}
}
