// Package website builds the browser version of the game as a static site,
// which works from any folder of any web server.
package website

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"zooroute/assets/pack"
	"zooroute/assets/skin"
)

// The shell asks for the program by these names.
const (
	plainProgram  = "zooroute.wasm"
	packedProgram = "zooroute.wasm.gz"
)

// site holds files by their slash-separated path.
type site map[string][]byte

// Build writes the site for the repository at repoRoot into outDir.
func Build(repoRoot, outDir string) error { return BuildPackage(repoRoot, ".", outDir) }

// BuildPackage is [Build] with another main package than the root one.
func BuildPackage(repoRoot, mainPackage, outDir string) error {
	files := site{}
	if err := files.addSkin(filepath.Join(repoRoot, "assets", "skins", "default")); err != nil {
		return fmt.Errorf("pack the default skin: %w", err)
	}
	if err := files.addProgram(repoRoot, mainPackage); err != nil {
		return err
	}
	if err := files.addShell(filepath.Join(repoRoot, "assets", "web")); err != nil {
		return err
	}
	return files.write(outDir)
}

func (s site) addSkin(dir string) error {
	source, err := skin.Open(dir)
	if err != nil {
		return err
	}
	// A faulty manifest would otherwise show only in a player's browser.
	if _, err := skin.New(source); err != nil {
		return err
	}
	packs, err := pack.Split(source)
	maps.Copy(s, packs)
	return err
}

// addShell comes last, because the page names the version of everything else.
func (s site) addShell(dir string) error {
	const page = "index.html"
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if s[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	layout, err := template.New(page).Parse(string(s[page]))
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	err = layout.Execute(&filled, struct {
		Version, Boot                   string
		PlainSize, PackedSize, BootSize int
	}{s.version(), pack.Boot, len(s[plainProgram]), len(s[packedProgram]), len(s[pack.Boot])})
	s[page] = filled.Bytes()
	return err
}

// version changes with any file, so that no cache serves parts of two builds.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}

// write replaces an earlier build, and leaves other files in dir alone.
func (s site) write(dir string) error {
	packDir := filepath.Join(dir, filepath.Dir(pack.Boot))
	if err := os.MkdirAll(packDir, 0o755); err != nil {
		return err
	}
	earlier, err := os.ReadDir(packDir)
	for _, entry := range earlier {
		if filepath.Ext(entry.Name()) == filepath.Ext(pack.Boot) {
			err = errors.Join(err, os.Remove(filepath.Join(packDir, entry.Name())))
		}
	}
	for name, data := range s {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, filepath.FromSlash(name)), data, 0o644))
	}
	return err
}
