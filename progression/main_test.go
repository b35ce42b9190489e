package progression_test

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"
	"reflect"
	"testing"

	"zooroute/progression"
)

// TestMain makes the property tests repeatable; -rapid.seed=0 explores at random.
func TestMain(m *testing.M) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		if err := flag.Set("rapid.seed", "1"); err != nil {
			log.Fatal(err)
		}
	}
	flag.Parse()
	os.Exit(m.Run())
}

// tester is what *testing.T and *rapid.T share.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func wantEqual[T any](t tester, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func wantError(t tester, err, kind error, path string) *progression.Error {
	t.Helper()
	detail, ok := errors.AsType[*progression.Error](err)
	if !ok || !errors.Is(err, kind) || detail.Path != path {
		t.Fatalf("got error %v, want %v at %q", err, kind, path)
	}
	return detail
}

// throughJSON checks that a state survives encoding/json unchanged.
func throughJSON(t tester, state progression.State) progression.State {
	t.Helper()
	var back progression.State
	wantEqual(t, "unmarshalling", json.Unmarshal(must(json.Marshal(state)), &back), nil)
	wantEqual(t, "state after JSON", back, state)
	return back
}
