//go:build !js

package e2e_test

import (
	"context"
	"encoding/base64"
	"image"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
)

// savedKeys is a script for the keys of the saves, oldest first within a slot. It reads the
// storage by another name, which lasts when a test blocks the game's.
const savedKeys = `Object.keys(storage).filter(key => key.endsWith(".zoosave")).sort()`

// gameTab is a tab that shows the game.
type gameTab struct {
	context.Context
	t *testing.T
}

func newTab(ctx context.Context, t *testing.T) gameTab {
	tab := gameTab{ctx, t}
	tab.prepare("window.storage = localStorage")
	return tab
}

func (p gameTab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	rig.Must(p.t, chromedp.Do(p, steps...))
}

func (p gameTab) await(condition string) {
	p.t.Helper()
	p.do(chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingTimeout(browser.Patience)))
}

func (p gameTab) evaluate(script string) string {
	p.t.Helper()
	text, err := chromedp.Run(p, chromedp.Evaluate[string]("(async () => String(await "+script+"))()", chromedp.EvalAwaitPromise))
	rig.Must(p.t, err)
	return text
}

// act does something, and lets the game see it.
func (p gameTab) act(step chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.do(step)
	for range 3 {
		p.evaluate(`new Promise(requestAnimationFrame)`)
	}
}

func (p gameTab) visit(address string, window image.Point) {
	p.t.Helper()
	p.do(chromedp.EmulateViewport(int64(window.X), int64(window.Y)), chromedp.Navigate(address))
	p.act(chromedp.Poll[chromedp.Void](`document.getElementById("cover").hidden`, chromedp.WithPollingTimeout(browser.Patience)))
}

// prepare runs a script before each page's own.
func (p gameTab) prepare(script string) {
	_, err := chromedp.Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	rig.Must(p.t, err)
}

// press waits for a widget that looks as it does on the desktop, and clicks it.
func (p gameTab) press(name string, widget rig.Picture) {
	p.t.Helper()
	awaitPicture(p.t, p, name, widget, .03)
	at := driver.Middle(widget.Rect)
	p.act(chromedp.MouseClickXY(float64(at.X), float64(at.Y)))
}

func (p gameTab) newestSave() []byte {
	data, err := base64.StdEncoding.DecodeString(p.evaluate(`storage[` + savedKeys + `.pop()]`))
	rig.Must(p.t, err)
	return data
}

// export downloads the game from its open panel.
func (p gameTab) export(button rig.Picture) (path string) {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	rig.Must(p.t, err)
	p.press("export", button)
	for len(filesIn(p.t, folder, "*.zoosave")) == 0 {
		p.evaluate(`new Promise(requestAnimationFrame)`)
	}
	return filesIn(p.t, folder, "*.zoosave")[0]
}
