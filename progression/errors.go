package progression

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of failure, told apart with errors.Is.
var (
	ErrInvalidProgression = errors.New("progression: invalid config")
	ErrInvalidActivity    = errors.New("progression: invalid activity")
	ErrInvalidState       = errors.New("progression: invalid state")
	ErrIDConflict         = errors.New("progression: id conflict")
	ErrUnknownTrack       = errors.New("progression: unknown track")
	ErrUnknownStreak      = errors.New("progression: unknown streak")
)

// Error is a failure and its place. Get it with errors.As.
type Error struct {
	// Kind is one of the package's Err variables.
	Kind error
	// Path is the place, as in "animal.rules.training.verbs[1]", or "" for the
	// whole input.
	Path string
	// Offset is the index of the offending byte when the text is not JSON, a
	// byte order mark included in the count. It is -1 for any other failure.
	Offset int
	// Message says what was found and what is allowed.
	Message string
	// Next is a further fault of the same input, or nil.
	Next *Error
}

func (e *Error) Error() string {
	switch {
	case e == nil:
		return "<nil>"
	case e.Path != "":
		return fmt.Sprintf("%v: %s: %s", e.Kind, e.Path, e.Message)
	case e.Offset >= 0:
		return fmt.Sprintf("%v: byte %d: %s", e.Kind, e.Offset, e.Message)
	}
	return fmt.Sprintf("%v: %s", e.Kind, e.Message)
}

// Unwrap returns the kind.
func (e *Error) Unwrap() error {
	if e == nil {
		return nil
	}
	return e.Kind
}

// place is where a value sits, and the kind of error that a fault there is.
type place struct {
	kind error
	path string
}

func inConfig() place   { return place{kind: ErrInvalidProgression} }
func inActivity() place { return place{kind: ErrInvalidActivity} }
func inState() place    { return place{kind: ErrInvalidState} }

func (p place) key(key string) place {
	if p.path == "" {
		return place{p.kind, shorten(key)}
	}
	return place{p.kind, p.path + "." + shorten(key)}
}

func (p place) index(i int) place { return place{p.kind, p.path + "[" + strconv.Itoa(i) + "]"} }

func (p place) fault(found, allowed string) error {
	return &Error{Kind: p.kind, Path: p.path, Offset: -1, Message: "found " + found + ", want " + allowed}
}

// shorten keeps a huge input from making a huge message.
func shorten(text string) string {
	const limit = 80
	if len(text) > limit {
		return text[:limit] + "..."
	}
	return text
}

func quote(text string) string { return strconv.Quote(shorten(text)) }

// maxFaults bounds a chain of errors.
const maxFaults = 50

// chain links faults through Next, in order. It drops those at, inside or around the place of
// an earlier one, which only follow from it.
func chain(faults ...error) error {
	var all []*Error
	for _, err := range faults {
		fault, _ := errors.AsType[*Error](err)
		for ; fault != nil && len(all) < maxFaults; fault = fault.Next {
			related := func(e *Error) bool { return within(e.Path, fault.Path) || within(fault.Path, e.Path) }
			if !slices.ContainsFunc(all, related) {
				all = append(all, fault)
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	var next *Error
	for _, fault := range slices.Backward(all) {
		fault.Next, next = next, fault
	}
	return next
}

func within(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (outer == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
}
