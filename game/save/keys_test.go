package save

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"zooroute/internal/e2e/rig"
)

func keysFile(version int) string { return fmt.Sprintf("testdata/v%d.keys", version) }

// keysOf lists the paths of the JSON that a type is written as, such as "state.zoos[].site".
func keysOf(t reflect.Type, path string) (keys []string) {
	switch {
	case t.Implements(reflect.TypeFor[json.Marshaler]()), t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
	case t.Kind() == reflect.Pointer:
		return keysOf(t.Elem(), path)
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array, t.Kind() == reflect.Map:
		return keysOf(t.Elem(), path+"[]")
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			switch key, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
			case key == "" && field.Anonymous:
				keys = append(keys, keysOf(field.Type, path)...)
			case key != "-" && field.IsExported():
				keys = append(keys, keysOf(field.Type, path+"."+cmp.Or(key, field.Name))...)
			}
		}
		return slices.Sorted(slices.Values(keys))
	}
	return []string{strings.TrimPrefix(path, ".")}
}

// unannounced lists the keys that differ from those of a frozen format, if the version is still that one.
func unannounced(t *testing.T, version int, keys []string) (changes []string) {
	frozen, _ := filepath.Glob(keysFile(version))
	if len(frozen) == 0 {
		return nil
	}
	text, err := os.ReadFile(frozen[0])
	rig.Must(t, err)
	released := strings.Fields(string(text))
	for _, key := range slices.Concat(keys, released) {
		if slices.Contains(keys, key) != slices.Contains(released, key) {
			changes = append(changes, key)
		}
	}
	return changes
}

func TestAFrozenFormatKeepsItsKeys(t *testing.T) {
	keys := keysOf(reflect.TypeFor[body](), "")
	if *freeze {
		rig.Must(t, os.WriteFile(keysFile(Version), []byte(strings.Join(keys, "\n")+"\n"), 0o644))
	}
	if changes := unannounced(t, Version, keys); len(changes) > 0 {
		t.Errorf("format %d is frozen, and these keys have come or gone: %v. %s", Version, changes, remedy)
	}
	if _, err := os.Stat(keysFile(Version - 1)); err != nil {
		t.Errorf("format %d was never frozen, so it can take the change itself: %v", Version-1, err)
	}
}

func TestANewKeyInAFrozenFormatIsCaught(t *testing.T) {
	changes := unannounced(t, 1, keysOf(reflect.TypeFor[body](), ""))
	if !slices.Contains(changes, "log") || slices.Contains(changes, "state.zoos[].animals[].name") {
		t.Errorf("since format 1, the changes are %v", changes)
	}
}
