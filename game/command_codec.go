package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"zooroute/game/park"
)

type envelope struct {
	Do   commandName     `json:"do"`
	With json.RawMessage `json:"with"`
}

// MarshalCommand writes a command as {"do": its name, "with": its fields}.
func MarshalCommand(c Command) ([]byte, error) {
	for name, zero := range commands() {
		if reflect.TypeOf(fieldsOf(zero)) == reflect.TypeOf(fieldsOf(c)) {
			fields, _ := json.Marshal(fieldsOf(c)) // plain data always encodes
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
	c := reflect.New(reflect.TypeOf(fieldsOf(zero)))
	fields := json.NewDecoder(bytes.NewReader(e.With))
	fields.DisallowUnknownFields()
	if err := fields.Decode(c.Interface()); err != nil {
		return nil, fmt.Errorf("command %q: %w", e.Do, err)
	}
	if edit, ok := c.Elem().Interface().(park.Edit); ok {
		return Build{edit}, nil
	}
	return c.Elem().Interface().(Command), nil
}

// fieldsOf is what is recorded of a command.
func fieldsOf(c Command) any {
	if build, ok := c.(Build); ok {
		return build.Edit
	}
	return c
}
