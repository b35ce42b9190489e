package jsonfile_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"zooroute/assets/jsonfile"
	"zooroute/internal/fuzztest"
)

type tier struct {
	Required int
	Label    string `json:"title"`
}

// nested decodes itself through the package, as a catalogue's message does.
type nested struct{ tier tier }

func (n *nested) UnmarshalJSON(data []byte) error { return jsonfile.Decode("", data, &n.tier) }

type shared struct{ Note string }

type rules struct {
	shared
	Name     string
	MaxCoins uint8
	Ratio    float64
	Open     bool
	Size     [2]int
	Tiers    []tier
	ByName   map[string]tier
	ByLevel  map[int]string
	Address  netip.Addr
	Nested   nested
	Optional *tier
	Anything any
	Hidden   int `json:"-"`
}

func encodeUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestEditorsLeaveMeaningAndLinesAlone(t *testing.T) {
	const text = "// zoo\n{\n/* a\nb */ \"name\": \"“Léo” // 🦁\",\n} // end"
	for name, data := range map[string]string{
		"plain":           text,
		"byte order mark": "\uFEFF" + text,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(text, "\n", "\r"),
		"UTF-16LE":        encodeUTF16("\uFEFF"+text, binary.LittleEndian),
		"UTF-16BE":        encodeUTF16("\uFEFF"+text, binary.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			input := []byte(data)
			standard, err := jsonfile.Normalize("f.json", input)
			if err != nil {
				t.Fatal(err)
			}
			var got struct{ Name string }
			if err := json.Unmarshal(standard, &got); err != nil || got.Name != "“Léo” // 🦁" {
				t.Errorf("name = %q, %v", got.Name, err)
			}
			if !strings.Contains(strings.Split(string(standard), "\n")[3], `"name"`) {
				t.Errorf("the key left line 4:\n%s", standard)
			}
			if string(input) != data {
				t.Error("the input was changed")
			}
		})
	}
}

const complete = `{"note": "n", "max_coins": 255, "ratio": 1e-1, "open": false, "size": [1, -2,],
	"tiers": [{"required": 3}], "by_name": {"a": {"required": 9}, "c": {}}, "by_level": {"2": "two"},
	"address": "192.0.2.1", "nested": {"title": "t", /**/}, "optional": {"required": 1}, "anything": [true]}`

func TestDecodeOverDefaults(t *testing.T) {
	got := rules{
		Name: "kept", Open: true, Tiers: []tier{{1, "old"}, {2, "old"}},
		ByName: map[string]tier{"a": {1, "A"}, "b": {2, "B"}},
	}
	if err := jsonfile.Decode("f.json", []byte(complete), &got); err != nil {
		t.Fatal(err)
	}
	want := rules{
		shared: shared{"n"}, Name: "kept", MaxCoins: 255, Ratio: 0.1, Size: [2]int{1, -2}, Tiers: []tier{{Required: 3}},
		ByName: map[string]tier{"a": {9, "A"}, "b": {2, "B"}, "c": {}}, ByLevel: map[int]string{2: "two"},
		Address: netip.MustParseAddr("192.0.2.1"), Nested: nested{tier{Label: "t"}},
		Optional: &tier{Required: 1}, Anything: []any{true},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestProblemsNamePlaceAndRemedy(t *testing.T) {
	for _, test := range []struct{ data, want string }{
		{" // nothing\n", "f.json:1: the file is empty"},
		{"{\n\"name\": \"L\xe9o\"}", "f.json:2: the text is not UTF-8"},
		{"\uFEFF{\n\"name\": \"L\xe9o\"}", "f.json:2: the text is not UTF-8"},
		{encodeUTF16("{}", binary.LittleEndian), "f.json:1: the text is not UTF-8"},
		{"{\n“name”: 1}", "f.json:2: “ is not a JSON quote"},
		{"{\n\"name\": \"a”,\n\"open\": true}", "f.json:2: a text on this line is not closed"},
		{"{\n\"name\"\u00a0: 1}", "f.json:2: this line has a non-breaking space"},
		{"{\n/* a", "f.json:2: this comment never ends"},
		{"{\n\"open\": true,\n\n", "f.json:2: the file ends too soon"},
		{"{\"open\": true\n\"name\": \"a\"}", "add the comma"},
		{"{\nname: 1}", "f.json:2: name is not a value"},
		{`{"name": "C:\zoo"}`, "stray backslash"},
		{`{"ratio": 0,5}`, "decimals are written with a point"},
		{strings.Repeat("[", jsonfile.MaxSize), "nested more than"},
		{strings.Repeat(" ", jsonfile.MaxSize) + "{}", "f.json: the file is larger than the limit of 1 MiB"},
		{"{\"tiers\": [{},\n{\"requierd\": 1}]}", `f.json:2: tiers[1].requierd: unknown key; did you mean "required"?`},
		{`{"Name": "a"}`, `f.json:1: Name: wrong letter case; did you mean "name"?`},
		{`{"optional": {"zebra": 1}}`, "use one of: required, title"},
		{`{"hidden": 1}`, "hidden: unknown key"},
		{"{\"open\": true,\n\"open\": true}", "f.json:2: open: this key is already on line 1"},
		{`{"open": "true"}`, `open: "true" is the wrong kind of value; write true or false`},
		{`{"name": null}`, "name: null is the wrong kind"},
		{`{"tiers": {}}`, "tiers: an object is the wrong kind of value; write a list"},
		{`{"size": [1]}`, "write exactly 2 values"},
		{`{"size": [1, 2.5]}`, "size[1]: 2.5 is not written as a whole number"},
		{`{"max_coins": 256}`, "from 0 to 255"},
		{`{"max_coins": -1}`, "from 0 to 255"},
		{`{"ratio": 1e999}`, "too large"},
		{`{"by_level": {"two": ""}}`, "by_level.two: two is not written as a whole number"},
		{"{\n\"address\": \"x\"}", "f.json:2: address: ParseAddr"},
		{"{\n\"nested\": {\n\"titel\": 1}}", `f.json:3: nested.titel: unknown key; did you mean "title"?`},
	} {
		err := jsonfile.Decode("f.json", []byte(test.data), new(rules))
		if _, ok := errors.AsType[*jsonfile.Problem](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.50q:\n got %v\nwant %s", test.data, err, test.want)
		}
	}
}

func TestEveryProblemIsListedUpToALimit(t *testing.T) {
	for wrong, want := range map[int]int{3: 3, 5000: 101} {
		data := fmt.Sprintf(`{"tiers": [%s]}`, strings.Repeat("1,", wrong))
		if got := len(jsonfile.Split(jsonfile.Decode("f.json", []byte(data), new(rules)))); got != want {
			t.Errorf("%d faults gave %d problems, want %d", wrong, got, want)
		}
	}
}

func TestAt(t *testing.T) {
	data := []byte("{\r\n\"a\": 1,\r\n\"a.b\": 2,\r\n\"tiers\": [{},\r\n{\r\n\"required\": 1}]}")
	for path, line := range map[string]int{
		"": 1, "a": 2, "a.b": 3, "tiers[1].required": 6, "tiers[1].absent": 5, "tiers[7]": 4, "tiers[": 4,
	} {
		if got := jsonfile.At("f.json", data, path, "bad").Line; got != line {
			t.Errorf("%q is on line %d, want %d", path, got, line)
		}
	}
	got := jsonfile.At("f.json", data, "a", "%d is odd; add one", 1).Error()
	if got != "f.json:2: a: 1 is odd; add one" {
		t.Error(got)
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"colors", "size", "cat", "bat", "nature/oak"}
	for word, want := range map[string]string{
		"colours": "colors", "SIZE": "size", "szie": "size",
		"rat": "bat", "nature/oka": "nature/oak", "giraffe": "", "": "",
	} {
		if got := jsonfile.Suggest(word, known); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(complete), "tiers[0].required")
	f.Add([]byte(encodeUTF16("\uFEFF{\"name\": \"é\",} // x", binary.BigEndian)), "name")
	f.Fuzz(func(t *testing.T, data []byte, path string) {
		if standard, err := jsonfile.Normalize("f.json", data); err == nil && !json.Valid(standard) {
			t.Errorf("not standard JSON: %q", standard)
		}
		for _, err := range jsonfile.Split(jsonfile.Decode("f.json", data, new(rules))) {
			if problem, ok := err.(*jsonfile.Problem); !ok || problem.File != "f.json" || problem.Line > len(data)+1 {
				t.Errorf("misplaced problem: %v", err)
			}
		}
		_ = jsonfile.At("f.json", data, path, "bad")
	})
}

func FuzzEdit(f *testing.F) {
	f.Add([]byte(complete), []byte(`{"name": "x", "tiers": []}`), "name")
	f.Add([]byte("{\r\n\t\"A\": {\"b\": 1,}, // c\r\n}"), []byte(`{"a": {"b": 1}}`), "a")
	f.Fuzz(func(t *testing.T, data, other []byte, key string) {
		_, refusal := jsonfile.Normalize("f.json", data)
		less := jsonfile.Without(data, other)
		if _, err := jsonfile.Normalize("f.json", less); refusal == nil && err != nil {
			t.Errorf("less what it shares, it is %q: %v", less, err)
		}
		edited, err := jsonfile.Set("f.json", data, `"set"`, key, "b")
		if fuzztest.Located(t, err, "f.json", data); err != nil {
			return
		}
		if _, err := jsonfile.Normalize("f.json", edited); err != nil && utf8.ValidString(key) {
			t.Errorf("once edited, it is %q: %v", edited, err)
		}
	})
}
