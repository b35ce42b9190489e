//go:build !js

package packs

import (
	"testing"
	"time"
)

// This is the one test with the watcher running, so it is the one for the race detector.
func TestSavedFilesArriveWhileTheSkinIsInUse(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "icons/coin.png", square(1))
	library, look, err := Open(Config{Forget: true, Skin: dir})
	must(t, err)
	defer library.Close()
	for _, red := range []uint8{2, 3} {
		writeFile(t, dir, "icons/coin.png", square(red))
		writeFile(t, dir, "skin.json", []byte(`{"colors": {"ui_ink": "#123"}}`))
		for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(5 * time.Millisecond) {
			if update, ok := library.Poll(); ok && update.Look != nil {
				look = *update.Look
			}
			coin, err := look.Skin.Image("icons/coin")
			must(t, err)
			if coin.RGBAAt(0, 0).R == red && look.Skin.Color("ui_ink").R == 0x11 && len(look.Skin.Problems()) == 0 {
				break
			}
			if time.Now().After(deadline) {
				t.Fatalf("the picture never changed: %v", library.Problems)
			}
		}
	}
}
