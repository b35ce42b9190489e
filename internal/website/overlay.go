package website

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"zooroute/internal/toolchain"
)

// overlayFlags has the program built with a text/template that calls no methods, using files
// that it writes in scratch. The engine's shader templates call none, but that they could makes
// the linker keep every exported method of the program: a tenth of the download.
func overlayFlags(tool toolchain.Go, goroot, scratch string) ([]string, error) {
	modules, err := tool.Run("env", "GOMODCACHE")
	if err != nil || strings.HasPrefix(goroot, modules) { // Go overlays no toolchain that it fetched itself
		return nil, err
	}
	original := filepath.Join(goroot, "src", "text", "template", "exec.go")
	text, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	text = bytes.ReplaceAll(text, []byte("ptr.MethodByName(fieldName)"), []byte("(reflect.Value{})"))
	patched, list := filepath.Join(scratch, "exec.go"), filepath.Join(scratch, "overlay.json")
	overlay, err := json.Marshal(struct{ Replace map[string]string }{map[string]string{original: patched}})
	err = errors.Join(err, os.WriteFile(patched, text, 0o644), os.WriteFile(list, overlay, 0o644))
	return []string{"-overlay=" + list}, err
}
