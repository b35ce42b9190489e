package event

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

func TestEveryEventIsListed(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	declared, nameMethod := 0, regexp.MustCompile(`(?m)^func \((?:\w+ )?(\w+)\) Name\(\) Name`)
	for _, file := range files {
		code, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range nameMethod.FindAllStringSubmatch(string(code), -1) {
			declared++
			if !slices.ContainsFunc(kinds(), func(e Event) bool { return reflect.TypeOf(e).Name() == match[1] }) {
				t.Errorf("add %s{} to kinds in codec.go, or a saved log will lose it", match[1])
			}
		}
	}
	if declared != len(kinds()) {
		t.Errorf("%d events are declared, and %d listed", declared, len(kinds()))
	}
}

func TestAnEventIsReadAsItWasWritten(t *testing.T) {
	for _, e := range append(kinds(), TollPaid{Truck: 2, Cell: Cell{3, 4}, Coins: 5}) {
		var read Stamped
		line, err := json.Marshal(Stamped{7, e})
		if err == nil {
			err = json.Unmarshal(line, &read)
		}
		if err != nil || !reflect.DeepEqual(read, Stamped{7, e}) {
			t.Errorf("%s came back as %+v, %v", line, read, err)
		}
	}
	for _, line := range []string{`{"event": "NO_SUCH"}`, `{"event": "TOLL_PAID", "coins": "x"}`, `[]`, `null`} {
		if err := json.Unmarshal([]byte(line), new(Stamped)); err == nil {
			t.Errorf("%s was accepted", line)
		}
	}
}
