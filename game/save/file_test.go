package save

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"zooroute/game"
	"zooroute/game/autoplay"
	"zooroute/game/calendar"
	"zooroute/internal/e2e/rig"
)

// forge wraps any body in a sound container.
func forge(version int, body []byte) []byte {
	out := bytes.NewBufferString(fmt.Sprintf("zooroute save %d\n{\"name\":\"Forged\"}\n", version))
	packer, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
	packer.Write(body)
	packer.Close()
	return seal(out.Bytes())
}

func TestASaveOpensAsTheSameGame(t *testing.T) {
	g := smallGame(t)
	opened, card, err := Decode(encode(t, g), g.Rules(), nil)
	rig.Must(t, err)
	if opened.Hash() != g.Hash() {
		t.Error("the game changed")
	}
	if card.Name != `../"Zoé" %s {{x}}` || card.Level != g.Level().Number ||
		card.Saved != g.Clock() || card.Species == "" {
		t.Errorf("the card is %+v", card)
	}
}

func TestEveryCutAndEveryChangedByteIsDetected(t *testing.T) {
	g := smallGame(t)
	data := encode(t, g)
	refused := func(what string, at int, damaged []byte) {
		_, _, err := Decode(damaged, g.Rules(), nil)
		if !errors.Is(err, Damaged) && !errors.Is(err, Foreign) {
			t.Fatalf("%s at %d of %d: got %v", what, at, len(data), err)
		}
	}
	for i := range data {
		refused("cut", i, data[:i])
		for _, bits := range []byte{1, 1 << (1 + i%7)} {
			data[i] ^= bits
			refused("changed", i, data)
			data[i] ^= bits
		}
	}
	refused("lengthened", len(data), append(data, 0))
}

func TestImpossibleContentIsRefusedByName(t *testing.T) {
	g := smallGame(t)
	for field, spoil := range map[string]func(*game.Snapshot){
		"trucks[0]":  func(s *game.Snapshot) { s.State.Zoos[0].Trucks[0].At.X = 5000 },
		"enclosures": func(s *game.Snapshot) { s.State.Zoos[0].Enclosures = -1 },
		"zoos":       func(s *game.Snapshot) { s.State.Zoos = nil },
		"biomes":     func(s *game.Snapshot) { s.World.Biomes = s.World.Biomes[1:] },
		"traffic[0]": func(s *game.Snapshot) { s.World.Traffic[0].Trucks = -3 },
	} {
		snapshot := g.Snapshot()
		spoil(&snapshot)
		data, err := Encode(Card{}, snapshot, nil)
		rig.Must(t, err)
		_, _, err = Decode(data, g.Rules(), nil)
		if !errors.Is(err, Impossible) || !strings.Contains(err.Error(), field) {
			t.Errorf("%s: got %v", field, err)
		}
	}
}

func TestHugeFilesAreRefusedUnread(t *testing.T) {
	rules, bomb := loadRules(t), forge(Version, make([]byte, MaxBytes+1))
	liar := slices.Clone(bomb[:len(bomb)-sha256.Size])
	binary.LittleEndian.PutUint32(liar[len(liar)-4:], 100)
	swarm := forge(Version, []byte(`{"world":{"sites":[{}`+strings.Repeat(",{}", maxValues+1)+`]}}`))
	for _, test := range []struct {
		data []byte
		want Fault
	}{{bomb, TooBig}, {seal(liar), Damaged}, {swarm, TooBig}} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := Decode(test.data, rules, nil)
		runtime.ReadMemStats(&after)
		wantFault(t, err, test.want)
		if used := after.TotalAlloc - before.TotalAlloc; used > 8<<20 {
			t.Errorf("refusing as %q took %d bytes", test.want, used)
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	snapshot := smallGame(t).Snapshot()
	snapshot.State.Found = make([]bool, maxValues)
	_, err := Encode(Card{}, snapshot, nil)
	wantFault(t, err, TooBig)
}

func TestMigrationsRunInOrderFromTheFilesVersion(t *testing.T) {
	add := func(letter byte) migration {
		return func(text json.RawMessage, _ *game.Rules) (json.RawMessage, error) {
			return append(text, letter), nil
		}
	}
	for from, want := range map[int]string{1: "ab", 2: "b", 3: ""} {
		if got, err := migrate(nil, from, []migration{add('a'), add('b')}, nil); err != nil || string(got) != want {
			t.Errorf("from %d: got %q, %v", from, got, err)
		}
	}
}

// FuzzDecode mends the checksum, and tries its input as a body too, so as to get past the container.
func FuzzDecode(f *testing.F) {
	g := smallGame(f)
	data := encode(f, g)
	_, body, err := unpack(Save, data, nil)
	rig.Must(f, err)
	f.Add(data[:len(data)-sha256.Size])
	f.Add(body)
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, data := range [][]byte{input, seal(slices.Clone(input)), forge(Version, input)} {
			opened, _, err := Decode(data, g.Rules(), nil)
			if err != nil {
				if FaultOf(err) == Unknown {
					t.Errorf("the refusal has no fault: %v", err)
				}
				continue
			}
			for range 2 * calendar.Second {
				autoplay.Balanced.Step(opened)
			}
		}
	})
}
