package game

import (
	"errors"
	"fmt"

	"zooroute/world"
)

// Refusal is the error of a command that the rules do not allow.
type Refusal struct {
	Reason Reason
	Amount int64
}

func (r Refusal) Error() string {
	if r.Amount != 0 {
		return fmt.Sprintf("refused: %s (%d)", r.Reason, r.Amount)
	}
	return "refused: " + string(r.Reason)
}

func refuse(why Reason) error { return Refusal{Reason: why} }

// routeRefusal words a search's error as the rules do.
func routeRefusal(err error) error {
	switch {
	case err == nil || errors.Is(err, world.ErrUnfinished):
		return err
	case errors.Is(err, world.ErrImpassable):
		return refuse(Impassable)
	case errors.Is(err, world.ErrNoRoute):
		return refuse(NoRoute)
	}
	return refuse(Unexplored)
}
