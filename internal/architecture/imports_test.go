package architecture

import (
	"fmt"
	"go/ast"
	"maps"
	"slices"
	"strings"
)

// layers lists the top-level folders. One may import those that come after it.
func layers() [][]string {
	return [][]string{{"."}, {"internal"}, {"scenes"}, {"ui"}, {"assets"}, {"game"}, {"world", "sets", "progression"}}
}

// layerOf is the place of a folder in [layers], or -1.
func layerOf(dir string) int {
	return slices.IndexFunc(layers(), func(layer []string) bool { return within(dir, layer...) })
}

// mayUseEngine includes internal/check, which tries sounds with the engine's own decoders.
func mayUseEngine(dir string) bool {
	wiring := within(dir, ".", "internal/cli", "internal/launch", "internal/e2e", "internal/bench", "internal/check")
	return wiring || within(dir, "ui", "scenes")
}

// forbids names the rule that keeps a folder from reaching a package, by any number of steps.
func forbids(dir, reached string) string {
	ours, isOurs := strings.CutPrefix(reached, module)
	host, _, _ := strings.Cut(reached, "/")
	top, _, _ := strings.Cut(dir, "/")
	switch {
	case within(reached, engine) && !mayUseEngine(dir):
		return "Ebitengine is for ui, scenes and the wiring"
	case within(dir, "world", "sets", "progression") && (isOurs && !within(ours, top) || strings.Contains(host, ".")):
		return top + " imports only the standard library"
	case !isOurs:
		return ""
	case layerOf(ours) < layerOf(dir):
		return "imports point down"
	case within(dir, "ui") && layerOf(ours) >= layerOf("game"):
		return "ui knows no game rule"
	case pure(dir) && within(ours, "game/save"):
		return "the rules use no file"
	}
	return ""
}

// importBreaches follows a folder's imports through every step, and stops at each that is forbidden.
func (p project) importBreaches(dir string) (found []string) {
	seen := map[string]bool{}
	var follow func(from, way string)
	follow = func(from, way string) {
		for _, imported := range p.imports(from) {
			if seen[imported] {
				continue
			}
			seen[imported] = true
			ours, isOurs := strings.CutPrefix(imported, module)
			if rule := forbids(dir, imported); rule != "" {
				found = append(found, fmt.Sprintf("%s -> %s: %s", way, ours, rule))
			} else if isOurs {
				follow(ours, way+" -> "+ours)
			}
		}
	}
	follow(dir, dir)
	return found
}

func (p project) imports(dir string) []string {
	paths := map[string]bool{}
	for _, file := range p.files[dir] {
		for _, spec := range file.Imports {
			paths[pathOf(spec)] = true
		}
	}
	return slices.Sorted(maps.Keys(paths))
}

// placeBreaches tells whether a folder's code belongs where it is.
func (p project) placeBreaches(dir string) []string {
	isProgram := slices.ContainsFunc(p.files[dir], func(file *ast.File) bool { return file.Name.Name == "main" })
	switch {
	case layerOf(dir) < 0:
		return []string{fmt.Sprintf("%s: the top level is fixed; move it under one of %v", dir, layers()[1:])}
	case isProgram && !within(dir, ".", "internal"):
		return []string{dir + ": a program belongs in internal"}
	}
	return nil
}
