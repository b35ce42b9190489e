package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
)

// commandName is a command's lasting name in recordings.
type commandName string

// commands is the one table of them, as zero values.
func commands() map[commandName]Command {
	return map[commandName]Command{
		"set_clock":       SetClock{},
		"order_animal":    OrderAnimal{},
		"sell_animal":     SellAnimal{},
		"send_truck":      SendTruck{},
		"cancel_order":    CancelOrder{},
		"follow_rumour":   FollowRumour{},
		"fill_request":    FillRequest{},
		"swap_request":    SwapRequest{},
		"breed":           Breed{},
		"pet":             Pet{},
		"rename":          Rename{},
		"build_enclosure": BuildEnclosure{},
		"build_shop":      BuildShop{},
		"extend_nursery":  ExtendNursery{},
		"buy_truck":       BuyTruck{},
		"pave":            Pave{},
		"expand_map":      ExpandMap{},
		"research":        Research{},
		"reset":           Reset{},
	}
}

type envelope struct {
	Do   commandName     `json:"do"`
	With json.RawMessage `json:"with"`
}

// MarshalCommand writes a command as {"do": its name, "with": its fields}.
func MarshalCommand(c Command) ([]byte, error) {
	for name, zero := range commands() {
		if reflect.TypeOf(zero) == reflect.TypeOf(c) {
			fields, _ := json.Marshal(c) // plain data always encodes
			return json.Marshal(envelope{name, fields})
		}
	}
	return nil, fmt.Errorf("%T is not a command that can be recorded", c)
}

// UnmarshalCommand reads what MarshalCommand wrote.
func UnmarshalCommand(data []byte) (Command, error) {
	var e envelope
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, fmt.Errorf("command: %w", err)
	}
	zero, ok := commands()[e.Do]
	if !ok {
		return nil, fmt.Errorf("unknown command %.40q", e.Do)
	}
	c := reflect.New(reflect.TypeOf(zero))
	fields := json.NewDecoder(bytes.NewReader(e.With))
	fields.DisallowUnknownFields()
	if err := fields.Decode(c.Interface()); err != nil {
		return nil, fmt.Errorf("command %q: %w", e.Do, err)
	}
	return c.Elem().Interface().(Command), nil
}
