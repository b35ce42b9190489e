package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"

	"zooroute/game/park"
)

// commandName is a command's lasting name in recordings.
type commandName string

// commands gives each name its command, as a zero value.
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
		"present_animal":  PresentAnimal{},
		"take_gift":       TakeGift{},
		"breed":           Breed{},
		"take_out":        TakeOut{},
		"keep_trying":     KeepTrying{},
		"keep_baby":       KeepBaby{},
		"aim_at":          AimAt{},
		"drop_aim":        DropAim{},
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
		"stick_in":        StickIn{},
		"open_fair":       OpenFair{},
		"set_surplus":     SetSurplus{},
		"come_back":       ComeBack{},

		"begin_work":    BeginWork{},
		"call_off_work": CallOffWork{},

		"run_line":    RunLine{},
		"stop_line":   StopLine{},
		"by_waypoint": ByWaypoint{},
		"steer_truck": SteerTruck{},

		"answer_happening": AnswerHappening{},
		"attend_happening": AttendHappening{},

		"expedition": Expedition{},
		"release":    Release{},

		"plant_bush":   PlantBush{},
		"furnish_pen":  FurnishPen{},
		"draw_pen":     Build{park.DrawPen{}},
		"extend_pen":   Build{park.ExtendPen{}},
		"cut_pen":      Build{park.CutPen{}},
		"set_habitat":  Build{park.SetHabitat{}},
		"remove_pen":   Build{park.RemovePen{}},
		"move_pen":     Build{park.MovePen{}},
		"paint":        Build{park.Paint{}},
		"pave_trail":   Build{park.PaveTrail{}},
		"place_piece":  Build{park.PlacePiece{}},
		"move_piece":   Build{park.MovePiece{}},
		"remove_piece": Build{park.RemovePiece{}},
		"clear":        Build{park.Clear{}},
		"buy_plot":     Build{park.BuyPlot{}},
		"buy_stall":    Build{park.BuyStall{}},
		"move_animal":  Build{park.MoveAnimal{}},
		"undo":         Build{park.Undo{}},
		"redo":         Build{park.Redo{}},
	}
}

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
