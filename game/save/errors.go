package save

import (
	"errors"
	"fmt"
)

// Fault is a kind of failure that the player can be told about in their own language. The
// catalogues word it under "fault.".
type Fault string

// The faults. Errors of this package wrap one, with the details.
const (
	Foreign    Fault = "foreign"
	Damaged    Fault = "damaged"
	Newer      Fault = "newer"
	TooBig     Fault = "too_big"
	Impossible Fault = "impossible"
	Busy       Fault = "busy"
	Overtaken  Fault = "overtaken"
	Full       Fault = "full"
	Forbidden  Fault = "forbidden"
	Unknown    Fault = "unknown"
)

func (f Fault) Error() string {
	switch f {
	case Foreign:
		return "not the right kind of file"
	case Damaged:
		return "the file is damaged"
	case Newer:
		return "the file comes from a newer Zooroute"
	case TooBig:
		return "the file is too big"
	case Impossible:
		return "the file holds an impossible game"
	case Busy:
		return "the zoo is open in another window"
	case Overtaken:
		return "another window has saved this zoo since it was opened"
	case Full:
		return "the storage is full"
	case Forbidden:
		return "the storage is read-only or blocked"
	}
	return "the storage failed"
}

// FaultOf is the fault behind an error.
func FaultOf(err error) Fault {
	if fault, ok := errors.AsType[Fault](err); ok {
		return fault
	}
	return Unknown
}

// impossible blames an error, if there is one, on what a file holds.
func impossible(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", Impossible, err)
}
