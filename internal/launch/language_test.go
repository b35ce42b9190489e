//go:build !js

package launch

import (
	"testing"

	"zooroute/assets/skin"
	"zooroute/internal/e2e/rig"
)

func TestALanguageIsLookedForInEveryPlaceThatHoldsWords(t *testing.T) {
	folder, manifest := t.TempDir(), t.TempDir()
	rig.Must(t, skin.Files{"lang/de/a.json": []byte(`{"language.name": "Deutsch"}`)}.Write(folder))
	rig.Must(t, skin.Files{"skin.json": []byte(`{"text": {"de": {"language.name": "Deutsch"}}}`)}.Write(manifest))
	for _, c := range []Config{{Packs: []string{folder}}, {DataDir: folder}, {SkinPath: manifest}} {
		c.HomeDir = t.TempDir()
		rig.Must(t, c.SetLanguage("de_AT.UTF-8"))
		options, _, err := c.Options()
		rig.Must(t, err)
		options.Packs.Close()
		if problems := options.Look.Skin.Problems(); options.Settings.Language != "de" || len(problems) > 0 {
			t.Errorf("%+v plays in %q, with %v", c, options.Settings.Language, problems)
		}
	}
}
