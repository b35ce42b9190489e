//go:build !js

package e2e_test

import (
	"testing"

	"zooroute/game/event"
	"zooroute/internal/e2e/driver"
)

func TestAHarmlessButtonTakesEveryClickOfARun(t *testing.T) {
	g := host.Start(t, small())
	g.ClickWidget("tool.zoo")
	g.Type(" ") // paused, the animal waits for the click
	g.Screenshot("zoo")
	g.Click(driver.Middle(g.Look().Animals[0]))
	g.Settle()
	pet := g.Reach("animal.pet")
	g.Click(pet)
	g.Click(pet)
	if answers := g.Events(event.AnimalPetted{}.Name(), event.CommandRefused{}.Name()); len(answers) != 2 {
		t.Errorf("two quick clicks on Pet gave %s", answers)
	}
}
