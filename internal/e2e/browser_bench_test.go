//go:build playthrough && !js

package e2e_test

import (
	"image"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/website"
)

// stopwatch times every animation frame: its start, and how long its script ran.
const stopwatch = `{
	const request = requestAnimationFrame;
	window.laps = [];
	window.requestAnimationFrame = (frame) => request((now) => {
		const start = performance.now();
		frame(now);
		laps.push([start, performance.now() - start]);
	});
	window.timeFrames = async (count) => {
		for (laps = []; laps.length <= count; ) await new Promise((go) => setTimeout(go, 100));
		const scripts = laps.map((lap) => lap[1]).sort((a, b) => a - b);
		return {Frame: (laps[count][0] - laps[0][0]) / count, Script: scripts[count >> 1]};
	};
	window.stall = 0;
	const note = (task) => stall = Math.max(stall, task.duration);
	new PerformanceObserver((tasks) => tasks.getEntries().forEach(note)).observe({type: "longtask"});
}`

const blankPage = `<body style="margin:0"><canvas width=1280 height=720></canvas><script>
	const gl = document.querySelector("canvas").getContext("webgl2", {antialias: false});
	(function frame() {
		gl.clearColor(Math.random(), 0, 0, 1);
		gl.clear(gl.COLOR_BUFFER_BIT);
		requestAnimationFrame(frame);
	})();
</script>`

// BenchmarkInChromium times the WebAssembly build's frames beside those of a page that only clears its canvas.
func BenchmarkInChromium(b *testing.B) {
	site := http.NewServeMux()
	site.Handle("/", website.Handler(buildSite(b, "")))
	site.HandleFunc("/blank", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write([]byte(blankPage)) // a failure shows as a page with no frames
	})
	server := httptest.NewServer(site)
	defer server.Close()
	type timing struct{ Frame, Script float64 }
	for _, size := range []string{"128", "1024"} {
		b.Run(size, func(b *testing.B) {
			tab := browser.Start(b)
			browser.Preload(b, tab, stopwatch)
			laptop := browser.Device{Size: image.Pt(1280, 720), Density: 1}
			p := browser.Open(b, tab, laptop, server.URL+"/?seed=1&size="+size)
			p.Await(`(stall = 0, true)`)
			browser.Ask[timing](p, "timeFrames(150)") // the world is made, and its pictures arrive
			stall, ours := browser.Ask[float64](p, "stall"), browser.Ask[timing](p, "timeFrames(60)")
			p.Screenshot("timed")
			rig.Must(b, chromedp.Do(tab, chromedp.Navigate(server.URL+"/blank")))
			blank := browser.Ask[timing](p, "timeFrames(60)")
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Script, "script-ms")
			b.ReportMetric(ours.Frame, "frame-ms")
			b.ReportMetric(ours.Frame/blank.Frame, "blank-frames")
			b.ReportMetric(stall, "worst-stall-ms")
		})
	}
}
