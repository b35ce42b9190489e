package content

import (
	"fmt"

	"zooroute/game"
	"zooroute/game/line"
)

func parseLines(name string, text []byte) (rules line.Rules, err error) {
	if err := decodeOverDefaults(name, text, &rules); err != nil {
		return rules, err
	}
	r := &review{name: name, text: text}
	if len(rules.Vehicles) > line.MaxLines {
		r.fail("vehicles", "a zoo has at most %d lines; remove the others", line.MaxLines)
	}
	for i, v := range rules.Vehicles {
		within(r, fmt.Sprintf("vehicles[%d].level", i), v.Level, 1, 1000)
		within(r, fmt.Sprintf("vehicles[%d].price", i), v.Price, 0, maxPrice)
	}
	within(r, "seats", rules.Seats, 0, 10_000)
	within(r, "rider_percent", rules.RiderPercent, 0, 100)
	within(r, "crates", rules.Crates, 1, 100)
	within(r, "load_value", rules.LoadValue, 0, 1_000_000)
	within(r, "stop_seconds", rules.StopSeconds, 1, game.MaxLineStopSeconds)
	return rules, r.err()
}
