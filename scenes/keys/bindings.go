package keys

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/ui/input"
)

// Bindings gives each action its key. Its zero value holds the defaults.
type Bindings struct {
	chosen [Count]Key // noKey where the default stands
}

// Key is an action's key. It has none if the player gave its default to an action of an
// earlier release.
func (b Bindings) Key(a Action) Key {
	if usual := a.entry().key; !b.taken(a.scope(), usual) {
		return cmp.Or(b.chosen[a], usual)
	}
	return b.chosen[a]
}

// taken reports whether the player has given a key to some action of a scope.
func (b Bindings) taken(in scope, k Key) bool {
	for a := range Count {
		if a.scope() == in && b.chosen[a] == k {
			return true
		}
	}
	return false
}

// Label names an action's key for the player.
func (b Bindings) Label(a Action, words *lang.Catalog, layout input.Layout) string {
	k := b.Key(a)
	if a.Chorded() && k != noKey {
		return words.Text("keys.chord.keyboard", lang.Str("key", strings.ToUpper(string(k))))
	}
	return k.Label(words, layout)
}

// Pressed reports whether the player asked for an action during this tick.
func (b Bindings) Pressed(in *input.State, a Action) bool {
	if a.Chorded() {
		return in.Chord != 0 && keyOf(in.Chord) == b.Key(a)
	}
	return slices.ContainsFunc(in.Strokes, func(s input.Stroke) bool {
		meant, ok := b.actionOf(a.scope(), s)
		return ok && meant == a && (!s.Repeat || a.repeats())
	})
}

func (b Bindings) actionOf(in scope, s input.Stroke) (Action, bool) {
	typed, standIn := in.meanings(s)
	if typed == "=" && standIn == noKey {
		standIn = "+" // which most keyboards have on the same key, with Shift
	}
	if a, ok := b.holder(in, typed); ok {
		return a, true
	}
	return b.holder(in, standIn)
}

func (b Bindings) holder(in scope, k Key) (Action, bool) {
	for a := range Count {
		if k != noKey && a.scope() == in && b.Key(a) == k {
			return a, true
		}
	}
	return 0, false
}

// Bind gives an action the key of a stroke. The action that had this key, which it returns, takes
// the old one in exchange; with no clash that is a itself. It reports false for a key that
// has a fixed job, such as Tab or one that moves the map.
func (b *Bindings) Bind(a Action, s input.Stroke) (displaced Action, ok bool) {
	typed, standIn := a.scope().meanings(s)
	if typed == noKey {
		return a, false
	}
	if other, clash := b.actionOf(a.scope(), s); clash {
		mine, theirs := b.Key(a), b.Key(other)
		b.choose(other, mine)
		b.choose(a, theirs)
		return other, true
	}
	b.choose(a, cmp.Or(standIn, typed)) // the stand-in still works after a change of layout
	return a, true
}

func (b *Bindings) choose(a Action, k Key) {
	if k == a.entry().key {
		k = noKey
	}
	b.chosen[a] = k
}

// MarshalJSON writes only what the player changed, as in {"album": "k"}.
func (b Bindings) MarshalJSON() ([]byte, error) {
	changed := map[string]Key{}
	for a := range Count {
		if b.chosen[a] != noKey {
			changed[a.String()] = b.chosen[a]
		}
	}
	return json.Marshal(changed)
}

// UnmarshalJSON keeps the default of whatever makes no sense, so that it costs no other setting.
func (b *Bindings) UnmarshalJSON(data []byte) error {
	var changed map[string]string
	_ = json.Unmarshal(data, &changed) // it skips the values of a wrong type
	*b = Bindings{}
	for a := range Count {
		k := Key(strings.ToLower(changed[a.String()]))
		if k.valid() && (!a.Chorded() || k.chords()) && !b.taken(a.scope(), k) {
			b.choose(a, k)
		}
	}
	return nil
}
