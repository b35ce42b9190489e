package lang

import (
	"regexp"
	"strings"
	"testing"
)

func TestAFingerIsNeverToldToClick(t *testing.T) {
	mouse := regexp.MustCompile(`(?i)\bclic|cliqu|ctrl\+|hover|survol`)
	otherHands := regexp.MustCompile(`\.(mouse|keyboard)$|^guide\.controls\.`)
	for _, code := range Available() {
		c := mustLoad(t, code)
		for key := range c.messages {
			if text := c.ByFinger(true).Text(key); mouse.MatchString(text) && !otherHands.MatchString(string(key)) {
				t.Errorf("%s: %q says %q; add %q", code, key, text, key+".finger")
			}
		}
		if text := c.Text("rumour.click"); !mouse.MatchString(text) {
			t.Errorf("%s: a mouse is told %q", code, text)
		}
	}
}

func TestAFingersTextNeverReplacesADesigners(t *testing.T) {
	for _, code := range []Code{"de", English} {
		c, err := Load(code, Edits{code: {"rumour.click": {Other: "Psst"}}})
		if err != nil {
			t.Fatal(err)
		}
		if got := c.ByFinger(true).Text("rumour.click"); got != "Psst" {
			t.Errorf("%s: got %q", code, got)
		}
	}
}

func TestFrenchIsSetAsAnEditorWould(t *testing.T) {
	faults := map[string]*regexp.Regexp{
		"a space that can break":       regexp.MustCompile(`« | [:;!?»%]|\} (s|min|h|pièces?)\b[^’]`),
		`"de" before any name (d’Ava)`: regexp.MustCompile(`\b[dD]e \{(name|town|site|place|mayor|species)\}`),
		"a second word for one thing":  regexp.MustCompile(`(?i)autocollant|\bbus\b|(dans|de|lève) la brume`),
	}
	for key, m := range mustLoad(t, "fr").messages {
		for fault, pattern := range faults {
			// The names in capitals are events, whose texts are fixed.
			if found := pattern.FindString(m.allForms()); found != "" && string(key) != strings.ToUpper(string(key)) {
				t.Errorf("%q has %s: %q", key, fault, found)
			}
		}
	}
}
