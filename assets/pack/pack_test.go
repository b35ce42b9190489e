package pack_test

import (
	"bytes"
	"errors"
	"io/fs"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

// arrivals lists a skin's files in the order they must arrive, a pack a line.
func arrivals() [][]string {
	return [][]string{
		{"skin.json", "fonts/regular.ttf", "biome_texture.png", "icons/coin.png"},
		{"fonts/fallback.ttf", "nature/oak.png", "nature/oak_shadow.png", "icons/huge.png"},
		{"animals/lion.png", "portraits/lion.png", "shine_hover.webm"},
		{"sounds/click.ogg", "hover_soft.mp3"},
		{"nature/oak_winter.png"},
		{"music/day.mp3", "world_exploration_loop.mp3", "sounds/rain_loop.mp3"},
	}
}

func split(t *testing.T) map[string][]byte {
	t.Helper()
	source := fstest.MapFS{".git/config": {}}
	for _, files := range arrivals() {
		for _, file := range files {
			source[file] = &fstest.MapFile{Data: []byte(file)}
		}
	}
	source["skin.json"].Data = []byte("{}")
	source["icons/huge.png"].Data = make([]byte, 2<<20)
	packs, err := pack.Split(source)
	if err != nil {
		t.Fatal(err)
	}
	return packs
}

func TestSplitIsRepeatable(t *testing.T) {
	if !reflect.DeepEqual(split(t), split(t)) {
		t.Error("two builds differ")
	}
}

func TestFilesArriveInOrderOfNeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		packs := split(t)
		files, err := pack.Load(func(url string) ([]byte, error) {
			time.Sleep(time.Second)
			return packs[url], nil
		}, time.Second)
		if err != nil {
			t.Fatal(err)
		}
		s, err := skin.New(files)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := s.Image("nature/oak"); !s.Has("nature/oak") || !errors.Is(err, skin.ErrPending) {
			t.Errorf("a late picture gave %v", err)
		}
		for revision := range arrivals() {
			synctest.Wait()
			if s.Revision() != revision {
				t.Errorf("revision = %d, want %d", s.Revision(), revision)
			}
			for turn, names := range arrivals() {
				for _, name := range names {
					if _, err := fs.ReadFile(files, name); (err == nil) != (turn <= revision) {
						t.Errorf("%s at revision %d: %v", name, revision, err)
					}
				}
			}
			time.Sleep(time.Second)
		}
		if data, ext, err := s.Bytes("music/day"); string(data) != "music/day.mp3" || ext != ".mp3" || len(s.Problems()) > 0 {
			t.Errorf("got %q, %q, %v, with problems %v", data, ext, err, s.Problems())
		}
		if err := fstest.TestFS(files, "skin.json", "music/day.mp3"); err != nil {
			t.Error(err)
		}
	})
}

func TestFailedDownloads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		packs, tries := split(t), map[string]int{}
		files, err := pack.Load(func(url string) ([]byte, error) {
			switch tries[url]++; {
			case strings.Contains(url, "animals"):
				return nil, errors.New("offline")
			case tries[url] == 1:
				return bytes.Clone(packs[url][:30]), nil
			}
			return packs[url], nil
		}, time.Second)
		if err != nil {
			t.Fatal(err)
		}
		s, err := skin.New(files)
		if err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Minute)
		if _, err := s.Image("animals/lion"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a lost picture gave %v", err)
		}
		if _, _, err := s.Bytes("music/day"); err != nil {
			t.Errorf("a later pack gave %v", err)
		}
		if problems := s.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Error(), "offline") {
			t.Errorf("problems = %v", problems)
		}
		if _, err := pack.Load(func(string) ([]byte, error) { return []byte("<html>"), nil }, time.Second); err == nil {
			t.Error("a page was taken for the boot pack")
		}
	})
}
