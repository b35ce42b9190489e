package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/font/sfnt"
)

// mustLoad also proves that no key is in two files.
func mustLoad(t *testing.T, code Code) *Catalog {
	t.Helper()
	c, err := Load(code)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestLanguagesAgree(t *testing.T) {
	english := mustLoad(t, English)
	for _, code := range Available() {
		c := mustLoad(t, code)
		for key := range english.messages {
			if _, ok := c.messages[key]; !ok {
				t.Errorf("%s lacks %q", code, key)
			}
		}
		for key, m := range c.messages {
			original, ok := english.messages[key]
			if !ok {
				t.Errorf("%s has %q, which English lacks", code, key)
			} else if got, want := m.placeholders(), original.placeholders(); !slices.Equal(got, want) {
				t.Errorf("%s: %q has the placeholders %v, and %v in English", code, key, got, want)
			}
		}
	}
}

func TestFontsHaveEveryGlyph(t *testing.T) {
	for _, name := range []string{"regular.ttf", "bold.ttf"} {
		data, err := os.ReadFile(filepath.Join("../skins/default/fonts", name))
		if err != nil {
			t.Fatal(err)
		}
		font, err := sfnt.Parse(data)
		if err != nil {
			t.Fatal(err)
		}
		var buffer sfnt.Buffer
		for _, code := range Available() {
			for key, m := range mustLoad(t, code).messages {
				for _, r := range m.allForms() {
					if glyph, _ := font.GlyphIndex(&buffer, r); glyph == 0 && r != '\n' {
						t.Errorf("%s: %q uses %#U, which %s lacks", code, key, r, name)
					}
				}
			}
		}
	}
}

func TestCodeUsesOnlyKnownKeys(t *testing.T) {
	const module = "../.."
	english, positions, seen := mustLoad(t, English), token.NewFileSet(), 0
	err := filepath.WalkDir(module, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == module:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if key, ok := literalKey(node); ok {
				if seen++; !english.Has(key) {
					t.Errorf("%s: no message has the key %q", positions.Position(node.Pos()), key)
				}
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("scanned %d keys: %v", seen, err)
	}
}

// literalKey recognises x.Text("key", ...).
func literalKey(node ast.Node) (Key, bool) {
	call, ok := node.(*ast.CallExpr)
	if !ok || len(call.Args) == 0 {
		return "", false
	}
	method, isMethod := call.Fun.(*ast.SelectorExpr)
	literal, isLiteral := call.Args[0].(*ast.BasicLit)
	if !isMethod || method.Sel.Name != "Text" || !isLiteral || literal.Kind != token.STRING {
		return "", false
	}
	key, err := strconv.Unquote(literal.Value)
	return Key(key), err == nil
}
