package download_test

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"zooroute/assets/download"
	"zooroute/assets/skin"
)

// arrivals lists a skin's files in the order they must arrive, a stage a line.
func arrivals() [][]string {
	return [][]string{
		{"skin.json", "fonts/regular.ttf", "biome_texture.png"},
		{"icons/coin.png"},
		{"nature/oak.png", "nature/oak_shadow.png", "nature/oak_spring.png"},
		{"animals/lion.png", "portraits/lion.png", "shine_hover.webm"},
		{"sounds/click.ogg", "hover_soft.mp3"},
		{"fonts/fallback.ttf", "nature/oak_winter.png"},
		{"music/day.mp3", "world_exploration_loop.mp3", "sounds/rain_loop.mp3"},
		{"pieces/barn.png", "pieces/barn_winter.png"},
	}
}

// spares lists files that come only when they are asked for.
func spares() []string {
	return []string{
		"poses/lion.png", "poses/lion_coat.png", "poses/lion_baby_shadow.png", "poses/fox.png",
		"portraits/lion_coat.png",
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
	for _, file := range spares() {
		source[file] = &fstest.MapFile{Data: []byte(file)}
	}
	source["skin.json"].Data = []byte("{}")
	packs, err := download.Split(source)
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

// slowSkin loads a skin whose packs take a second each, and notes the requests.
func slowSkin(t *testing.T) (*download.FS, *skin.Skin, chan string) {
	t.Helper()
	packs, requests := split(t), make(chan string, 100)
	files, err := download.Load(func(url string) ([]byte, error) {
		requests <- url
		time.Sleep(time.Second)
		return packs[url], nil
	}, time.Second)
	if err != nil {
		t.Fatal(err)
	}
	<-requests // the boot pack
	s, err := skin.New(files)
	if err != nil {
		t.Fatal(err)
	}
	return files, s, requests
}

func TestOnlyThePicturesAskedForAreFetched(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files, s, requests := slowSkin(t)
		if _, _, err := s.Bytes("music/day"); !errors.Is(err, skin.ErrPending) || s.Waiting() {
			t.Errorf("late music gave %v, and waiting is %t", err, s.Waiting())
		}
		_, _, _ = s.Bytes("fonts/fallback")
		_, _ = s.Image("nature/oak_spring") // neither is waited for
		for range 2 {
			_, err := s.Image("icons/coin")
			if !s.Has("icons/coin") || !errors.Is(err, skin.ErrPending) || !s.Waiting() {
				t.Errorf("a late picture gave %v, and waiting is %t", err, s.Waiting())
			}
		}
		time.Sleep(time.Minute)
		if len(requests) != 1 || s.Waiting() || s.Revision() != 1 {
			t.Errorf("%d requests, waiting %t, revision %d", len(requests), s.Waiting(), s.Revision())
		}
		for _, name := range append(arrivals()[0], "icons/coin.png") {
			if _, err := fs.ReadFile(files, name); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestThePicturesInViewHaveTheLineToThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files, s, requests := slowSkin(t)
		_, _, _ = s.Bytes("music/day")
		_, _ = s.Image("nature/oak_spring")
		go files.FetchRest()
		synctest.Wait()
		if first := <-requests; !strings.Contains(first, "oak") || len(requests) > 0 {
			t.Errorf("%s is fetched with %d others", first, len(requests))
		}
		time.Sleep(time.Minute)
	})
}

func TestTheRestArrivesQuietly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files, s, requests := slowSkin(t)
		_, _, _ = s.Bytes("music/day")
		go files.FetchRest()
		synctest.Wait()
		var first string
		for len(requests) > 0 {
			first += <-requests
		}
		if !strings.Contains(first, "music-day") ||
			!strings.Contains(first, "icons") || strings.Contains(first, "seasons") {
			t.Errorf("the first to be fetched are %s", first)
		}
		time.Sleep(time.Minute)
		// Each revision makes the game decode pictures again.
		if s.Revision() != 1 {
			t.Errorf("revision = %d, though one file was awaited", s.Revision())
		}
		data, ext, err := s.Bytes("music/day")
		if string(data) != "music/day.mp3" || ext != ".mp3" || len(s.Problems()) > 0 {
			t.Errorf("got %q, %q, %v, with problems %v", data, ext, err, s.Problems())
		}
		if _, _, err := skin.ReadFiles(files); !errors.Is(err, skin.ErrPending) {
			t.Errorf("a copy of the whole skin gave %v before the spares had come", err)
		}
		time.Sleep(2 * time.Second) // that asked for them all at once
		if err := fstest.TestFS(files, append(slices.Concat(arrivals()...), spares()...)...); err != nil {
			t.Error(err)
		}
	})
}

func TestPosesAndCoatsComeOnlyForTheSpeciesShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		files, s, requests := slowSkin(t)
		files.FetchRest()
		if _, _, err := s.Bytes("poses/lion"); !errors.Is(err, skin.ErrPending) || s.Waiting() {
			t.Errorf("the poses gave %v, and waiting is %t", err, s.Waiting())
		}
		time.Sleep(time.Minute)
		var fetched []string
		for len(requests) > 0 {
			if url := <-requests; download.Spare(url) {
				fetched = append(fetched, url)
			}
		}
		if len(fetched) != 1 {
			t.Errorf("fetched %v", fetched)
		}
		for _, file := range spares() {
			if _, err := fs.ReadFile(files, file); (err == nil) != strings.HasPrefix(file, "poses/lion") {
				t.Errorf("%s gave %v", file, err)
			}
		}
		time.Sleep(time.Minute)
	})
}

func TestLostPosesAreNoProblem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		packs := split(t)
		maps.DeleteFunc(packs, func(url string, _ []byte) bool { return download.Spare(url) })
		files, err := download.Load(func(url string) ([]byte, error) { return packs[url], nil }, time.Second)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = files.Open("poses/lion.png")
		files.FetchRest()
		time.Sleep(time.Minute)
		if _, err := files.Open("poses/lion.png"); !errors.Is(err, skin.ErrLost) || len(files.Problems()) > 0 {
			t.Errorf("got %v, with the problems %v", err, files.Problems())
		}
	})
}

func TestFailedDownloads(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		packs, tried := split(t), sync.Map{}
		files, err := download.Load(func(url string) ([]byte, error) {
			switch _, again := tried.LoadOrStore(url, true); {
			case strings.Contains(url, "lion"):
				return nil, errors.New("offline")
			case !again:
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
		files.FetchRest()
		if _, err := s.Image("animals/lion"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("a lost picture gave %v", err)
		}
		if _, _, err := s.Bytes("music/day"); err != nil {
			t.Errorf("a later pack gave %v", err)
		}
		if problems := s.Problems(); len(problems) != 1 || !strings.Contains(problems[0].Error(), "offline") {
			t.Errorf("problems = %v", problems)
		}
		page := func(string) ([]byte, error) { return []byte("<html>"), nil }
		if _, err := download.Load(page, time.Second); err == nil {
			t.Error("a page was taken for the boot pack")
		}
	})
}
