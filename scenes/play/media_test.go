package play_test

import (
	"testing"

	"zooroute/assets/lang"
	"zooroute/scenes/packs"
	"zooroute/scenes/play/playtest"
)

func TestAChosenLanguageComesAndGoesWithItsPack(t *testing.T) {
	p, _ := playtest.New(t, 1, 32)
	settings := p.Media.Settings()
	settings.Language = "tlh"
	if err := p.Media.Apply(settings); err != nil {
		t.Fatal(err)
	}
	klingon := []lang.Edits{{"tlh": {"species.lion": {Other: "vIghro’"}}}}
	for _, words := range [][]lang.Edits{klingon, nil, klingon} {
		if err := p.SetLook(packs.Look{Skin: p.Skin, Words: words}); err != nil {
			t.Fatal(err)
		}
		if spoken := p.Species("lion") == "vIghro’"; spoken != (words != nil) || p.Media.Settings().Language != "tlh" {
			t.Errorf("with %v, the language is %s and the choice %s", words, p.Code(), p.Media.Settings().Language)
		}
	}
}
