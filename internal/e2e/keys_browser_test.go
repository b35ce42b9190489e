//go:build playthrough && !js

package e2e_test

import (
	"fmt"
	"image"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"zooroute/internal/e2e/browser"
	"zooroute/internal/e2e/rig"
	"zooroute/internal/website"
	"zooroute/scenes/probe"
	"zooroute/scenes/worldmap/scenery"
	"zooroute/ui"
)

// strike presses the key at a position until it has repeated some times, an update apart.
func (v visit) strike(code, key string, repeats int) {
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: key}
	for i := range 1 + repeats {
		event.AutoRepeat = new(i > 0)
		browser.Send(v.Player, input.DispatchKeyEvent, event)
		v.Look()
	}
	event.Type, event.AutoRepeat = input.DispatchKeyEventTypeKeyUp, nil
	browser.Send(v.Player, input.DispatchKeyEvent, event)
}

func (v visit) expectShown(id ui.ID, want bool, when string) {
	v.T.Helper()
	if _, shown := browser.Widget(v.Settle(), id); shown != want {
		v.T.Errorf("%s, %s is shown: %v", when, id, shown)
	}
}

func TestInChromiumKeysTextAndLinks(t *testing.T) {
	rig.Chromium().Need(t)
	server := httptest.NewServer(website.Handler(buildSite(t, probe.Tag)))
	defer server.Close()
	open := func(t *testing.T, query string) visit {
		laptop := browser.Device{Size: image.Pt(902, 542), Density: 1}
		return visit{Player: browser.Open(t, browser.Start(t), laptop, server.URL+query)}
	}

	t.Run("shortcuts and motion", func(t *testing.T) {
		v := open(t, fmt.Sprintf("/?seed=%d&lang=tlh", seed))
		v.strike("KeyT", "е", 3)
		v.expectShown("depot", true, "after a held Russian T")
		v.strike("Slash", "?", 0)
		v.Settle()
		v.Press("guide.close")
		v.Press("tool.settings")
		v.Press("help.open")
		v.Press("key.zoo")
		v.strike("KeyT", "t", 0)
		v.Await(`localStorage["zooroute/settings.json"]`)
		v.Reload()
		v.Settle()
		v.Press("title.continue")
		v.Find("wallet")
		v.strike("KeyE", "e", 0)
		v.expectShown("depot", true, "after a swap and a reload")

		reduce := []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}
		browser.Send(v.Player, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: reduce})
		v.Stroke(image.Pt(450, 300), image.Pt(400, 300), image.Pt(280, 200))
		away := v.Settle().Camera
		v.strike("KeyH", "h", 0)
		if home := v.Until("a move", func(r probe.Report) bool { return r.Camera != away }); home.Camera.Moving {
			t.Error("the camera glides once the system asks for less motion")
		}
	})

	t.Run("a name on the map", func(t *testing.T) {
		v, city := open(t, fmt.Sprint("/?seed=", seed)), nearestCity(host.Start(t, small()).Twin())
		for v.Settle().Camera.Scale > scenery.FarZoom {
			v.Wheel(v.Look().Screen.Div(2), 300)
		}
		v.Stroke(v.Look().Camera.ToScreen(scenery.Heart(city)).Add(image.Pt(24, 18)))
		if title := v.text(v.Settle(), "site"); !strings.Contains(title, city.Name) {
			t.Errorf("a click on the name of %s opened %q", city.Name, title)
		}
		v.expectShown("tooltip", false, "after the click")
	})

	t.Run("a name in any script", func(t *testing.T) {
		v := open(t, "/?lang=fr-FR")
		v.Settle()
		v.Press("title.new")
		v.edit("new.name")
		browser.Send(v.Player, input.InsertText, input.InsertTextParams{Text: "Léa 動物 🦓 \U000323AF"})
		if warning := v.Find("new.name.warning"); !strings.Contains(warning.Text, "Aucune police") {
			t.Errorf("the field warns %q", warning.Text)
		}
		v.Press("new.seed")
		v.Screenshot("name")
		v.edit("new.name")
		browser.Send(v.Player, input.InsertText, input.InsertTextParams{Text: "Léa ☃ שלום"})
		v.expectShown("new.name.warning", false, "with letters that only the system has")
	})

	t.Run("a bad link", func(t *testing.T) {
		v := visit{Player: browser.Player{T: t, Tab: browser.Start(t)}}
		rig.Must(t, chromedp.Do(v.Tab, chromedp.Navigate(server.URL+"/?seed=abc&lang=fr_CA")))
		v.Await(`!document.getElementById("reload").hidden`)
		message := browser.Ask[string](v.Player, `document.getElementById("message").textContent`)
		if !strings.Contains(message, "abc") || !strings.Contains(message, "nombre entier") {
			t.Errorf("the cover says %q", message)
		}
		v.Reload()
		v.Find("title.new")
	})
}
