//go:build !js

package e2e_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/ui"
)

// desktopLooks shows what some widgets look like, and where, and leaves a save behind.
func desktopLooks(t *testing.T, window image.Point) (looks map[ui.ID]rig.Picture, rules *game.Rules, saved string) {
	looks = map[ui.ID]rig.Picture{}
	note := func(g *driver.Game, ids ...ui.ID) {
		g.Leave()
		g.Settle()
		screen := g.Screenshot(string(ids[0]))
		for _, id := range ids {
			looks[id] = screen.Part(g.Bounds(id).Inset(4))
		}
	}
	options := driver.Options{Seed: seed, Window: window, Home: t.TempDir(), Args: []string{"-size", "32"}}
	folder := filepath.Join(options.Home, "saves")
	rig.Must(t, os.WriteFile(folder, nil, 0o600))
	g := host.Start(t, options)
	note(g, "tool.settings")
	g.ClickWidget("tool.settings")
	note(g, "saves.open")
	g.ClickWidget("saves.open")
	g.WaitUntil("the failure", func() bool { return g.Shows("saves.failing") })
	note(g, "saves.failing", "saves.export")
	rig.Must(t, os.Remove(folder))
	g.ClickWidget("saves.leave")
	note(g, "title.continue")

	options.Title, options.Args = true, nil
	other := host.Start(t, options)
	g.ClickWidget("title.continue")
	awaitWidget(g, "wallet")
	other.ClickWidget("title.continue")
	awaitWidget(other, "notice")
	note(other, "notice.action")
	other.Quit()
	g.Quit()
	return looks, g.Twin().Rules(), filesIn(t, folder, "*.zoosave")[0]
}

func TestBrowserKeepsItsSaves(t *testing.T) {
	rig.Chromium().Need(t)
	window := image.Pt(480, 600) // few pixels, for software WebGL
	looks, rules, desktopSave := desktopLooks(t, window)
	open := func(data []byte, err error) *game.Game {
		t.Helper()
		rig.Must(t, err)
		g, _, err := save.Decode(data, rules, nil)
		rig.Must(t, err)
		return g
	}
	site, tab := serveSite(t)+"/?lang=en", newTab(browser.Start(t), t)
	tab.visit(site+"&seed=2&size=32", window)
	tab.act(chromedp.KeyEvent("3"))
	tab.await(savedKeys + `.length > 0 && !location.search.includes("seed")`)
	first := open(tab.newestSave(), nil)

	t.Log("A second tab hides the first, which saves, and is warned off its slot.")
	tab.act(chromedp.KeyEvent("2"))
	secondContext, closeSecond := chromedp.NewContext(tab, chromedp.WithNewWindow(false))
	second := newTab(secondContext, t)
	second.visit(site, window)
	second.press("continue", looks["title.continue"])
	awaitPicture(t, second, "busy", looks["notice.action"], .03)
	hidden := open(second.newestSave(), nil)
	if tab.evaluate("document.hidden") != "true" || hidden.Now() <= first.Now() {
		t.Error("the first tab was not hidden, or did not save")
	}
	closeSecond()

	t.Log("A reload saves, and leads to the title.")
	_, err := chromedp.Call(tab, page.BringToFront, cdp.Empty{})
	rig.Must(t, err)
	tab.act(chromedp.KeyEvent("3"))
	tab.act(chromedp.KeyEvent("2"))
	tab.do(chromedp.Reload())
	before := tab.newestSave()
	if open(before, nil).Now() <= hidden.Now() {
		t.Error("the reload lost the latest progress")
	}

	t.Log("With the storage full, the failure shows, the old save survives and an export works.")
	tab.evaluate(`(() => {
		for (let size = 1 << 22, i = 0; size >= 1; ) {
			try { storage.setItem("ballast" + i++, "x".repeat(size)); } catch { size >>= 1; }
		}
	})()`)
	tab.press("continue", looks["title.continue"])
	exportUnsaved := func() *game.Game {
		awaitPicture(t, tab, "game", looks["tool.settings"], .03)
		tab.evaluate(`dispatchEvent(new Event("pagehide"))`) // sooner than the next autosave
		tab.act(chromedp.KeyEvent("p"))
		tab.press("settings", looks["saves.open"])
		awaitPicture(t, tab, "failure", looks["saves.failing"], .03)
		return open(os.ReadFile(tab.export(looks["saves.export"])))
	}
	if exportUnsaved().Now() <= open(before, nil).Now() {
		t.Error("the export is not of the running game")
	}
	if !bytes.Equal(tab.newestSave(), before) {
		t.Error("the old save changed")
	}
	rig.Must(t, chromedp.Cancel(tab))

	t.Log("With a storage that throws, a file from the desktop still opens and exports.")
	tab = newTab(browser.Start(t), t)
	tab.prepare(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } })`)
	tab.visit(site, window)
	tab.act(chromedp.SetUploadFiles("input[type=file]", []string{desktopSave}))
	if exportUnsaved().World().Seed() != seed {
		t.Error("the export is not of the imported game")
	}
}
