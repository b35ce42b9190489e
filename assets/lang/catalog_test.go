package lang

import (
	"cmp"
	"math"
	"strings"
	"testing"
	"testing/fstest"
)

func sample(t *testing.T, code Code) *Catalog {
	t.Helper()
	c, err := load(fstest.MapFS{
		"en/a.json": {Data: []byte(`{"number.thousands": ",", "number.decimal": ".",
			"hello": "Hello {name}, {n}", "blank": "",
			"cubs": {"one": "{count} cub", "other": "{count} cubs"},
			"eggs": {"one": "{count} egg", "other": "{count} eggs"}}`)},
		"fr/a.json": {Data: []byte(`{"number.thousands": " ", "number.decimal": ","}`)},
		"fr/b.json": {Data: []byte(`{"cubs": {"one": "{count} petit", "other": "{count} petits"}}`)},
	}, code)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestText(t *testing.T) {
	en, fr := sample(t, "en"), sample(t, "fr")
	const typed = `"Zoé" %s {{x}} {n} ../`
	for _, test := range []struct{ got, want string }{
		{en.Text("cubs", Count(0)), "0 cubs"},
		{en.Text("cubs", Count(1)), "1 cub"},
		{en.Text("cubs", Count(-1)), "-1 cub"},
		{fr.Text("cubs", Count(0)), "0 petit"},
		{fr.Text("cubs", Count(2)), "2 petits"},
		{fr.Text("cubs", Count(1000000)), "1 000 000 petits"},
		{fr.Text("eggs", Count(0)), "0 eggs"},
		{fr.Text("absent"), "absent"},
		{en.Text("blank", Count(1)), ""},
		{en.Text("hello", Str("name", typed), Int("n", 1234)), "Hello " + typed + ", 1,234"},
		{en.Text("hello", Int("n", 1)), "Hello {name}, 1"},
		{en.Number(999), "999"},
		{en.Number(-123456), "-123,456"},
		{en.Number(math.MinInt64), "-9,223,372,036,854,775,808"},
		{fr.Decimal(1234250, 1), "1 234,3"},
		{en.Decimal(999960, 1), "1,000.0"},
		{en.Decimal(-1050, 2), "-1.05"},
		{en.Decimal(-40, 1), "0.0"},
		{en.Decimal(1500, 0), "2"},
		{en.Decimal(7, 9), "0.007"},
	} {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
	if !fr.Has("eggs") || fr.Has("absent") {
		t.Error("Has disagrees with Text")
	}
}

func TestFaultyCatalogues(t *testing.T) {
	for second, want := range map[string]string{
		"{\n\"a\": \"again\"}":            "en/b.json:2: a: this key is also in en/a.json",
		`{"b": {"one": "x"}}`:             `b: the "other" form is missing`,
		`{"b": {"on": "", "other": "x"}}`: `b.on: unknown key; did you mean "one"?`,
		`{"b": 3}`:                        "b: 3 is the wrong kind",
	} {
		_, err := load(fstest.MapFS{
			"en/a.json": {Data: []byte(`{"a": "x"}`)}, "en/b.json": {Data: []byte(second)},
		}, English)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := Load("../x"); err == nil || !strings.Contains(err.Error(), "fr") {
		t.Errorf("an unknown language gave %v", err)
	}
}

func TestMatch(t *testing.T) {
	for want, locales := range map[Code][]string{
		"fr": {"fr", "FR", "fr-FR", "FR-be", "fr_CA.UTF-8", "fr.UTF-8", "fr@euro"},
		"en": {"en", "en_GB", "en-US"},
		"":   {"fry", "de-DE", "tlh", "C", "", "../fr", "%s"},
	} {
		for _, locale := range locales {
			if got, ok := Match(locale); got != cmp.Or(want, English) || ok != (want != "") {
				t.Errorf("%q gave %q and %v, want %q", locale, got, ok, want)
			}
		}
	}
	if got, _ := match([]Code{"en", "pt", "pt-BR"}, "de", "pt_BR", "en"); got != "pt-BR" {
		t.Errorf("got %q, want the first language that exists, with its region", got)
	}
}

func TestALanguageIsNamedWithoutLoadingIt(t *testing.T) {
	for _, code := range Available() {
		catalog, err := Load(code)
		if err != nil || code.Name() != catalog.Text("language.name") {
			t.Errorf("%s is named %q (%v); keep language.name in common.json", code, code.Name(), err)
		}
	}
}
