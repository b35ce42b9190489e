package architecture

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const module, engine = "zooroute/", "github.com/hajimehoshi/ebiten"

func TestTheProjectKeepsItsRules(t *testing.T) {
	p := parse(t, os.DirFS("../.."))
	if len(p.imports(".")) == 0 || len(p.files["game"]) == 0 {
		t.Fatal("the project's sources were not found")
	}
	for _, breach := range p.breaches() {
		t.Error(breach)
	}
}

func TestEachRuleCatchesABreach(t *testing.T) {
	surroundings := fstest.MapFS{
		"assets/rules/rules.go": {Data: []byte(`package rules; import "zooroute/game/fauna"`)},
		"assets/maps/maps.go":   {Data: []byte(`package maps; import "zooroute/world"`)},
		"ui/ui.go":              {Data: []byte(`package ui; import "` + engine + `/v2"`)},
	}
	for _, test := range []struct{ file, code, want string }{
		{"assets/a.go", `import "` + engine + `/v2"`, "Ebitengine is for"},
		{"internal/forge/a.go", `import "zooroute/ui"`, "internal/forge -> ui -> " + engine + "/v2: Ebitengine is for"},
		{"scenes/a.go", `import "zooroute/internal/check"`, "imports point down"},
		{"ui/a.go", `import "zooroute/scenes/noise"`, "imports point down"},
		{"assets/a.go", `import "zooroute/ui"`, "imports point down"},
		{"game/a.go", `import "zooroute/assets/content"`, "imports point down"},
		{"game/save/a.go", `import "zooroute/internal/version"`, "imports point down"},
		{"ui/iso/a.go", `import "zooroute/world"`, "no game rule"},
		{"ui/a.go", `import "zooroute/assets/rules"`, "ui -> assets/rules -> game/fauna: ui knows no game rule"},
		{"ui/a.go", `import "zooroute/assets/maps"`, "ui -> assets/maps -> world: ui knows no game rule"},
		{"sets/a.go", `import "golang.org/x/text"`, "only the standard library"},
		{"progression/a.go", `import "zooroute/sets"`, "only the standard library"},
		{"world/a.go", `import "zooroute/game/ledger"`, "only the standard library"},
		{"assets/tool/main.go", ``, "a program belongs in internal"},
		{"util/a.go", ``, "the top level is fixed"},
		{"game/a.go", `import "zooroute/game/save"`, "no file"},
		{"game/market/a_js.go", `import "os"`, "no file"},
		{"sets/a.go", `import "math/rand/v2"`, "no file"},
		{"game/a.go", `import clock "time"; var now = clock.Now`, "no clock"},
		{"world/a.go", `var f float64`, "no floats"},
		{"game/a.go", `const most int = 1e9; var f = 1e9`, "no floats"},
	} {
		sources, name := maps.Clone(surroundings), strings.TrimSuffix(path.Base(test.file), ".go")
		sources[test.file] = &fstest.MapFile{Data: []byte("package " + name + "; " + test.code)}
		if got := parse(t, sources).breaches(); len(got) != 1 || !strings.Contains(got[0], test.want) {
			t.Errorf("%s with %s: got %q", test.file, test.code, got)
		}
	}
}

// project is the code of every platform, tests apart, by folder.
type project struct {
	positions *token.FileSet
	files     map[string][]*ast.File
}

func parse(t *testing.T, sources fs.FS) project {
	p := project{token.NewFileSet(), map[string][]*ast.File{}}
	eachGoFile(t, sources, func(name string, code []byte) {
		if strings.HasSuffix(name, "_test.go") {
			return
		}
		file, err := parser.ParseFile(p.positions, name, code, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		p.files[path.Dir(name)] = append(p.files[path.Dir(name)], file)
	})
	return p
}

func eachGoFile(t *testing.T, sources fs.FS, visit func(name string, code []byte)) {
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go":
			return nil
		}
		code, err := fs.ReadFile(sources, name)
		if err == nil {
			visit(name, code)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (p project) breaches() (found []string) {
	for dir, files := range p.files {
		found = slices.Concat(found, p.placeBreaches(dir), p.importBreaches(dir))
		for _, file := range files {
			ast.Inspect(file, func(n ast.Node) bool {
				if rule := brokenBy(n, file, dir); rule != "" {
					found = append(found, p.positions.Position(n.Pos()).String()+": "+rule)
				}
				return true
			})
		}
	}
	slices.Sort(found)
	return found
}

// brokenBy names the rule that a piece of code breaks, if any.
func brokenBy(n ast.Node, file *ast.File, dir string) string {
	const floats = "the simulation has no floats, whose results differ between processors"
	switch n := n.(type) {
	case *ast.ImportSpec:
		if pure(dir) && within(pathOf(n), "os", "io/ioutil", "embed", "net", "syscall", "math/rand", "crypto/rand") {
			return "the rules use no file, network or global random source"
		}
	case *ast.SelectorExpr:
		clocks := []string{
			"Now", "Since", "Until", "Local", "Sleep", "After", "Tick", "NewTimer", "NewTicker", "AfterFunc",
		}
		if pure(dir) && qualifies(n, file, "time") && slices.Contains(clocks, n.Sel.Name) {
			return "the rules read no clock"
		}
	case *ast.Ident:
		if simulation(dir) && (n.Name == "float32" || n.Name == "float64") {
			return floats
		}
	case *ast.BasicLit:
		if simulation(dir) && n.Kind == token.FLOAT && !typed(n, file) {
			return floats
		}
	}
	return ""
}

// typed reports whether a literal is declared with a type, as in const most Coins = 1e15.
// The type then decides whether it is a float.
func typed(literal ast.Expr, file *ast.File) bool {
	for n := range ast.Preorder(file) {
		if spec, ok := n.(*ast.ValueSpec); ok && spec.Type != nil && slices.Contains(spec.Values, literal) {
			return true
		}
	}
	return false
}

func simulation(dir string) bool { return within(dir, "world", "game") }

// pure is the code that must not see the machine. game/save has the stores.
func pure(dir string) bool {
	return within(dir, "sets", "progression") || simulation(dir) && !within(dir, "game/save")
}

// qualifies reports whether a selector picks from an imported package, under whatever name.
func qualifies(selector *ast.SelectorExpr, file *ast.File, imported string) bool {
	qualifier, ok := selector.X.(*ast.Ident)
	return ok && slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool {
		name := path.Base(imported)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		return pathOf(spec) == imported && name == qualifier.Name
	})
}

func pathOf(spec *ast.ImportSpec) string {
	imported, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
	return imported
}

func within(name string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return strings.HasPrefix(name+"/", tree+"/") })
}
