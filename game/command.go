package game

import (
	"zooroute/game/calendar"
	"zooroute/game/park"
)

// Command is an action of a zoo's owner. The player, the rivals and the tests use the same ones.
type Command interface {
	// plan checks the command and returns its effect. Checking changes nothing and the
	// effect cannot fail, so a refused command leaves no trace.
	plan(g *Game, z *Zoo) (effect func(), err error)
}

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
		"catch_up":        CatchUp{},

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

// Do carries out a command of the player's, or returns a Refusal.
func (g *Game) Do(c Command) error {
	if err := g.doFor(g.Player(), c); err != nil {
		return err
	}
	g.settle()
	g.env.Revise()
	if g.observer != nil {
		g.observer(g.Now(), c)
	}
	return nil
}

// Check returns what Do would return, and changes nothing.
func (g *Game) Check(c Command) error {
	_, err := c.plan(g, g.Player())
	return err
}

// Precheck is Check without a search, and cheap enough for every row of a list. What it
// refuses, Check refuses for the same reason; beyond that, Check can only find NoRoute.
func (g *Game) Precheck(c Command) error {
	if trip, ok := c.(Trip); ok {
		return g.precheckTrip(g.Player(), trip)
	}
	if routed, ok := c.(interface{ precheck(*Game, *Zoo) error }); ok {
		return routed.precheck(g, g.Player())
	}
	return g.Check(c)
}

// Observe has every accepted command of the player's passed to a function, just after its
// effect. To replay one, Step until Now is its tick and Do it. Nil stops observing.
func (g *Game) Observe(observer func(calendar.Tick, Command)) { g.observer = observer }

func (g *Game) doFor(z *Zoo, c Command) error {
	effect, err := c.plan(g, z)
	if err != nil {
		return err
	}
	effect()
	return nil
}
