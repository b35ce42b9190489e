package sets

import (
	"fmt"
	"maps"
	"slices"
)

// Registry holds definitions and completions. The zero value is empty and ready
// to use. It is not safe for concurrent use.
type Registry struct {
	versions    map[string][]Definition // by code, lowest version first
	completions map[ownerKey][]Completion
}

// NewRegistry returns an empty registry.
func NewRegistry() *Registry { return &Registry{} }

// Define stores a copy of d and reports whether it was new. Defining the same
// content again changes nothing, so it is safe on every start. Different content
// under a stored version, or a new version below the highest, is an
// [ErrDefinitionConflict]. Defining records no completion.
func (r *Registry) Define(d Definition) (bool, error) {
	if r == nil {
		return false, errNilRegistry()
	}
	if err := d.Validate(); err != nil {
		return false, err
	}
	versions := r.versions[d.Code]
	if i := versionIndex(versions, d.Version); i >= 0 {
		if versions[i].Equal(d) {
			return false, nil
		}
		found := fmt.Sprintf("version %d of %q with different content", d.Version, d.Code)
		return false, failure(ErrDefinitionConflict, "version", found, "the stored content or a higher version")
	}
	if last := len(versions) - 1; last >= 0 && versions[last].Version > d.Version {
		found := fmt.Sprintf("version %d of %q", d.Version, d.Code)
		want := fmt.Sprintf("one above the stored %d", versions[last].Version)
		return false, failure(ErrDefinitionConflict, "version", found, want)
	}
	if r.versions == nil {
		r.versions = map[string][]Definition{}
	}
	r.versions[d.Code] = append(versions, d.withDefaults())
	return true, nil
}

// Codes lists the defined sets, sorted.
func (r *Registry) Codes() []string {
	if r == nil {
		return nil
	}
	return slices.Sorted(maps.Keys(r.versions))
}

// Definition returns the highest version of a set, or an [ErrUnknownSet].
func (r *Registry) Definition(code string) (Definition, error) {
	versions, err := r.versionsOf(code)
	if err != nil {
		return Definition{}, err
	}
	return versions[len(versions)-1].withDefaults(), nil
}

// DefinitionVersion returns one exact version of a set, or an [ErrUnknownSet].
func (r *Registry) DefinitionVersion(code string, version int) (Definition, error) {
	versions, err := r.versionsOf(code)
	if err != nil {
		return Definition{}, err
	}
	i := versionIndex(versions, version)
	if i < 0 {
		asked := fmt.Sprintf("version %d of %q", version, code)
		return Definition{}, failure(ErrUnknownSet, "version", asked, "a defined version")
	}
	return versions[i].withDefaults(), nil
}

func (r *Registry) versionsOf(code string) ([]Definition, error) {
	if r == nil || len(r.versions[code]) == 0 {
		return nil, failure(ErrUnknownSet, "set", quote(code), "the code of a defined set")
	}
	return r.versions[code], nil
}

func versionIndex(versions []Definition, version int) int {
	return slices.IndexFunc(versions, func(d Definition) bool { return d.Version == version })
}

func errNilRegistry() error { return invalid("", "a nil *Registry", "one from NewRegistry") }
