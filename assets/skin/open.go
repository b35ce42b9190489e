package skin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Open returns a designer's folder or zip as a layer for [New], once it is
// known to be within the limits. It keeps no file open, so the designer can
// go on replacing them. The path of a skin.json stands for its folder.
func Open(path string) (fs.FS, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: %w; give the path of a skin's folder or zip", path, fs.ErrNotExist)
	case err != nil:
		return nil, fault(path, "cannot be opened (%v); check the path and its permissions", cause(err))
	case info.IsDir():
		return openFolder(path)
	case strings.EqualFold(info.Name(), ManifestFile):
		return openFolder(filepath.Dir(path))
	case !info.Mode().IsRegular():
		return nil, fault(path, "is neither a folder nor a zip; give the path of one")
	case info.Size() > MaxBytes:
		const message = "the file is larger than the limit of %d MB; remove or shrink the largest files in it"
		return nil, fault(path, message, MaxBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fault(path, "cannot be read (%v); check its permissions", cause(err))
	}
	return OpenZip(path, data)
}

func openFolder(path string) (fs.FS, error) {
	if _, _, err := listFiles(folder(path)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return folder(path), nil
}

// folder is like os.DirFS, except that no link leads out of it.
type folder string

func (f folder) Open(name string) (fs.File, error) {
	return inRoot(f, func(root fs.FS) (fs.File, error) { return root.Open(name) })
}

// Stat spares fs.Stat from opening the file, which blocks on a pipe.
func (f folder) Stat(name string) (fs.FileInfo, error) {
	return inRoot(f, func(root fs.FS) (fs.FileInfo, error) { return fs.Stat(root, name) })
}

func inRoot[T any](f folder, use func(fs.FS) (T, error)) (result T, err error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return result, err
	}
	defer root.Close()
	return use(root.FS())
}
