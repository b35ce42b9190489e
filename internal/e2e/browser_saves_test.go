//go:build playthrough && !js

package e2e_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"zooroute/game"
	"zooroute/game/save"
	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/gametest"
	"zooroute/internal/website"
	"zooroute/scenes/probe"
	"zooroute/ui"
)

// savedKeys is a script for the keys of the saves, oldest first within a slot.
const savedKeys = `Object.keys(localStorage).filter(key => key.endsWith(".zoosave")).sort()`

// keeper is a player who minds their saves.
type keeper struct{ browser.Player }

func TestInChromiumSavesAreKept(t *testing.T) {
	rig.Chromium().Need(t)
	server := httptest.NewServer(website.Handler(buildSite(t, probe.Tag)))
	defer server.Close()
	site := server.URL + "/?lang=en"
	device := browser.Device{Size: image.Pt(480, 600), Density: 1} // few pixels, for software WebGL

	t.Run("and a postcard is downloaded", func(t *testing.T) {
		k := keeper{browser.Open(t, browser.Start(t), device, site+"&seed=2&size=32")}
		folder := k.allowDownloads()
		for _, id := range [...]ui.ID{"tool.zoo", "zoo.postcard", "postcard.save"} {
			k.Press(id)
		}
		if card := rig.Decode(t, k.download(folder, "*.png")).Keep(t, "postcard"); card.Colours() < 150 {
			t.Errorf("the card has only %d colours", card.Colours())
		}
	})

	t.Run("through a second tab, a reload and a full storage", func(t *testing.T) {
		k := keeper{browser.Open(t, browser.Start(t), device, site+"&seed=2&size=32")}
		k.Press("speed.faster")
		k.Await(savedKeys + `.length > 0 && !location.search.includes("seed")`)
		first := k.open(k.newestSave())

		k.Press("speed.fast")
		otherTab, closeOther := chromedp.NewContext(k.Tab, chromedp.WithNewWindow(false))
		other := keeper{browser.Open(t, otherTab, device, site)}
		other.Press("title.continue")
		other.Find("notice.action")
		hidden := other.open(other.newestSave())
		if !browser.Ask[bool](k.Player, "document.hidden") || hidden.Now() <= first.Now() {
			t.Error("the first tab was not hidden, or did not save")
		}
		closeOther()

		browser.Send(k.Player, page.BringToFront, cdp.Empty{})
		k.Press("speed.faster")
		k.Reload()
		before := k.newestSave()
		if k.open(before).Now() <= hidden.Now() {
			t.Error("the reload lost the latest progress")
		}

		k.Await(`(() => {
			for (let size = 1 << 22, i = 0; size >= 1; ) {
				try { localStorage.setItem("ballast" + i++, "x".repeat(size)); } catch { size >>= 1; }
			}
			return true;
		})()`)
		k.Press("title.continue")
		if k.exportUnsaved().Now() <= k.open(before).Now() {
			t.Error("the export is not of the running game")
		}
		if !bytes.Equal(k.newestSave(), before) {
			t.Error("the old save changed")
		}
	})

	t.Run("with a storage that throws, a desktop's file opens and exports", func(t *testing.T) {
		g := host.Start(t, small())
		g.ClickWidget("speed.fast")
		g.Quit()
		tab := browser.Start(t)
		browser.Preload(t, tab, `
			const denied = new DOMException("denied", "SecurityError");
			Object.defineProperty(window, "localStorage", { get() { throw denied; } });
			addEventListener("click", (e) => {
				if (e.target.type === "file") { e.preventDefault(); window.choosing = true; }
			}, true);`)
		k := keeper{browser.Open(t, tab, device, site)}
		k.Press("title.load")
		k.Press("slots.import")
		k.Await("window.choosing")
		saves := filesIn(t, filepath.Join(g.Home, "saves"), "*.zoosave")
		rig.Must(t, chromedp.Do(tab, chromedp.SetUploadFiles("input[type=file]", saves[:1])))
		if k.exportUnsaved().World().Seed() != seed {
			t.Error("the export is not of the imported game")
		}
	})
}

func (k keeper) open(data []byte) *game.Game {
	k.T.Helper()
	g, _, err := save.Decode(data, gametest.Rules(k.T), nil)
	rig.Must(k.T, err)
	return g
}

func (k keeper) newestSave() []byte {
	data, err := base64.StdEncoding.DecodeString(browser.Ask[string](k.Player, `localStorage[`+savedKeys+`.pop()]`))
	rig.Must(k.T, err)
	return data
}

func (k keeper) allowDownloads() (folder string) {
	folder = k.T.TempDir()
	allow := cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}
	_, err := chromedp.CallBrowser(k.Tab, cdpbrowser.SetDownloadBehavior, allow)
	rig.Must(k.T, err)
	return folder
}

// download waits for a file whose name matches a pattern.
func (k keeper) download(folder, pattern string) []byte {
	k.Until("the download", func(probe.Report) bool { return len(filesIn(k.T, folder, pattern)) > 0 })
	data, err := os.ReadFile(filesIn(k.T, folder, pattern)[0])
	rig.Must(k.T, err)
	return data
}

// exportUnsaved waits to be told that saving fails, and downloads the game instead.
func (k keeper) exportUnsaved() *game.Game {
	folder := k.allowDownloads()
	k.Press("tool.settings")
	k.Press("saves.open")
	k.Press("saves.now")
	k.Find("saves.failing")
	k.Press("saves.export")
	return k.open(k.download(folder, "*.zoosave"))
}
