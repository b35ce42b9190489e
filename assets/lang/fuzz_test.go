package lang

import (
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"zooroute/internal/fuzztest"
)

func FuzzMessages(f *testing.F) {
	english := fstest.MapFS{"en/a.json": {Data: []byte(`{"hello": "Hello, {name}",
		"coins": {"one": "{count} coin", "other": "{count} coins"}}`)}}
	f.Add("pl", []byte(`{"coins": {"one": "{count} moneta", "few": "{count} monety", "other": "{count}"}}`), 22)
	f.Add("x-elvish", []byte(`{"language.plurals": "ar", "number.thousands": "’", "hello": "{{name} {"}`), -12345)
	f.Add("pt_BR.UTF-8", []byte("\ufeff{\"$schema\": \"x\", \"language.name\": \"Portugue\\u0302s\"} // ok"), 0)
	f.Fuzz(func(t *testing.T, folder string, data []byte, count int) {
		fuzztest.Within(t, 16, func() {
			messages, err := ReadFile("a.json", data)
			fuzztest.Located(t, err, "a.json", data)
			code, err := ParseCode(folder)
			if err != nil || len(messages) == 0 {
				return
			}
			catalog, err := load(english, code, Edits{Code(folder): messages})
			if err != nil {
				t.Fatalf("the folder %q is accepted, and cannot be played: %v", folder, err)
			}
			for key, message := range messages {
				catalog.Review(key, message)
				if text := catalog.Text(key, Count(count), Str("name", "Zoë")); !utf8.ValidString(text) {
					t.Errorf("%s reads %q", key, text)
				}
			}
		})
	})
}
