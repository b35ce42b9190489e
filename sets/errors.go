package sets

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The kinds of failure, told apart with errors.Is.
var (
	ErrInvalidSet         = errors.New("sets: invalid")
	ErrDefinitionConflict = errors.New("sets: definition conflict")
	ErrUnknownSet         = errors.New("sets: unknown set")
)

// Error is a failure and its place. Get it with errors.As.
type Error struct {
	// Kind is ErrInvalidSet, ErrDefinitionConflict or ErrUnknownSet.
	Kind error
	// Path is the place, as in "tiers[1].required", or "" for the whole input.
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

func failure(kind error, path, found, allowed string) error {
	return &Error{Kind: kind, Path: path, Offset: -1, Message: "found " + found + ", want " + allowed}
}

func invalid(path, found, allowed string) error {
	return failure(ErrInvalidSet, path, found, allowed)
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

func keyPath(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

func indexPath(path string, index int) string { return path + "[" + strconv.Itoa(index) + "]" }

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
