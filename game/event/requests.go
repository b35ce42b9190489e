package event

import (
	"zooroute/game/fauna"
	"zooroute/game/request"
)

// RequestPosted is a new wish, in place of one filled or swapped.
type RequestPosted struct {
	Request request.Request `json:"request"`
}

// RequestFilled is an animal handed over. The coins are paid, or the pair is on its way.
type RequestFilled struct {
	Cell
	Request request.Request `json:"request"`
	Animal  fauna.Animal    `json:"animal"`
}

func (RequestPosted) Name() Name { return "REQUEST_POSTED" }
func (RequestFilled) Name() Name { return "REQUEST_FILLED" }
