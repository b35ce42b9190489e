package jsonfile

import "errors"

type warning struct{ error }

func (w warning) Unwrap() error { return w.error }

// Warn marks a problem as one that does not keep the game from using the file.
func Warn(problem error) error { return warning{problem} }

// IsWarning reports whether a problem was marked by [Warn].
func IsWarning(problem error) bool {
	_, ok := errors.AsType[warning](problem)
	return ok
}
