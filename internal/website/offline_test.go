//go:build playthrough && !js

package website_test

import (
	"fmt"
	"image"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/website"
)

func TestInChromiumOfflineThenANewRelease(t *testing.T) {
	tab, dir := browser.StartFor(t, 2*browser.Patience), t.TempDir()
	rig.Must(t, website.Build(demo(t, "first"), dir))
	var offline, otherPoses atomic.Bool
	site := http.StripPrefix("/games/zoo", http.FileServer(http.Dir(dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case offline.Load():
			panic(http.ErrAbortHandler)
		case r.URL.Path == "/portal":
			const host = `<!doctype html><iframe src="games/zoo/index.html" width="400" height="400"></iframe>`
			_, _ = w.Write([]byte(host))
		default:
			if strings.Contains(r.URL.Path, "spare-") && !strings.Contains(r.URL.Path, "-lion-") {
				otherPoses.Store(true)
			}
			w.Header().Set("Cache-Control", "max-age=3600") // as many hosts do
			site.ServeHTTP(w, r)
		}
	}))
	defer server.Close()

	p := browser.Open(t, tab, browser.Device{Size: image.Pt(400, 400), Density: 1}, server.URL+"/games/zoo/")
	expect := func(when, release string) {
		t.Helper()
		got := outcome(t, tab, server.URL+"/games/zoo/?seed=7")
		if !strings.Contains(got, "<nil>") || !strings.HasSuffix(got, release) {
			t.Errorf("%s: got %q, want the %s release", when, got, release)
		}
	}
	expectOffline := func(release string) {
		t.Helper()
		p.Await(`navigator.serviceWorker.controller && caches.keys()
			.then((names) => names.length === 1 && names[0].endsWith(document.body.dataset.version))`)
		offline.Store(true)
		browser.Send(p, network.ClearBrowserCache, struct{}{})
		expect("offline", release)
		offline.Store(false)
	}
	for _, problem := range browser.Send(p, page.GetInstallabilityErrors, struct{}{}).InstallabilityErrors {
		t.Errorf("cannot be installed: %s", problem.ErrorID)
	}
	p.Await(`document.title.startsWith("done") && navigator.serviceWorker.controller`)
	if otherPoses.Load() {
		t.Error("a first visit fetched poses or coats that it never showed")
	}
	awaitSpares := func(pattern string) {
		t.Helper()
		spares, err := filepath.Glob(filepath.Join(dir, "skin", pattern))
		rig.Must(t, err)
		p.Await(fmt.Sprintf(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())
			.then((kept) => kept.filter(({url}) => url.includes("spare-")).length === %d)`, len(spares)))
	}
	awaitSpares("spare-*-lion-*")
	expectOffline("first")

	expect("on a return", "first")
	awaitSpares("spare-*")

	rig.Must(t, website.Build(demo(t, "second"), dir))
	expect("after a release", "second")
	expectOffline("second")

	rig.Must(t, chromedp.Do(tab, chromedp.Navigate(server.URL+"/portal")))
	p.Await(`frames[0].document.title.includes("<nil>") && frames[0].document.getElementById("cover").hidden`)
}
