//go:build !js

package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Folder is a Store on a disk. The folder is made when it is first needed.
type Folder string

// Path is where a file is.
func (f Folder) Path(name string) string { return filepath.Join(string(f), name) }

// List implements Store.
func (f Folder) List() (names []string, err error) {
	entries, err := os.ReadDir(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, Classify(err)
}

// Read implements Store.
func (f Folder) Read(name string) ([]byte, error) {
	file, err := os.Open(f.Path(name))
	if err != nil {
		return nil, Classify(err)
	}
	defer file.Close()
	return ReadAll(file)
}

// Write implements Store.
func (f Folder) Write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return Classify(err)
	}
	return WriteFile(f.Path(name), data)
}

// WriteFile replaces a file all at once. The data reaches the disk under another name first.
func WriteFile(path string, data []byte) error {
	draft := path + "." + randomName() + draftExtension
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return Classify(err)
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		os.Remove(draft)
		return Classify(err)
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		folder.Sync() // makes the new name last; some systems cannot, and need not
		folder.Close()
	}
	return nil
}

// Rename implements Store.
func (f Folder) Rename(from, to string) error { return Classify(os.Rename(f.Path(from), f.Path(to))) }

// Remove implements Store.
func (f Folder) Remove(name string) error { return Classify(os.Remove(f.Path(name))) }

// Lock implements Store.
func (f Folder) Lock(name string) (func(), error) {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return nil, Classify(err)
	}
	return lockFile(f.Path(name + ".lock"))
}

// Classify adds to an error of the file system the Fault behind it, if that is known.
func Classify(err error) error {
	switch {
	case isFull(err):
		return fmt.Errorf("%w: %w", Full, err)
	case errors.Is(err, fs.ErrPermission) || isReadOnly(err):
		return fmt.Errorf("%w: %w", Forbidden, err)
	}
	return err
}
