package zoo

import (
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Barn lists the animals that are off show, and sells stalls.
type Barn struct{}

// ID implements kit.Panel.
func (Barn) ID() ui.ID { return "barn" }

// Build lays the panel out.
func (p Barn) Build(g *Group) *ui.Node {
	v := g.park()
	animals, stalls := v.Barn()
	body := []*ui.Node{
		ui.Caption(g.Text("barn.about")),
		kit.Fact("icons/barn", g.Text("barn.stalls"), g.Fraction(int64(animals), int64(stalls))),
	}
	for _, a := range g.residents(0) {
		move := ui.Button(kit.IDOf("barn.move", a.ID), g.Text("rehome.open"), g.Opener(Rehome{a.ID}))
		body = append(body, g.OwnAnimal(a, move))
	}
	var move *ui.Node
	if barn, ok := v.PieceOf(park.Barn); ok {
		move = ui.Row(g.moveButton("barn.lift", barn.ID, 0))
	}
	return g.Side(p, "icons/barn", g.Piece(park.Barn), append(body, g.stallForSale(), move)...)
}

func (g *Group) stallForSale() *ui.Node {
	return g.UpgradeCard(kit.Upgrade{
		ID: "barn.stall", Icon: "icons/barn", Name: g.Text("barn.stall"), Detail: g.Text("barn.stall.detail"),
		Price: g.park().StallPrice(), Command: game.Build{Edit: park.BuyStall{}},
	})
}

// homeRow says where an animal lives, and leads to the choice of another home.
func (g *Group) homeRow(a fauna.Animal) *ui.Node {
	r, _ := g.park().Resident(a.ID)
	home := ui.Chip("animal.home", g.Piece(park.Barn), false, g.Opener(Barn{})).WithIcon("icons/barn")
	if pen, ok := g.park().Pen(r.Pen); ok {
		home = ui.Chip("animal.home", g.PenName(pen), false, g.Opener(Pen{pen.ID})).WithIcon("icons/enclosure")
	}
	move := ui.Chip("animal.rehome", g.Text("rehome.open"), false, g.Opener(Rehome{a.ID})).WithIcon("icons/move")
	follow := ui.IconButton("animal.follow", "icons/eye", func() {
		g.Close()
		g.Stage.FollowAnimal(a.ID)
	})
	return ui.Row(home.Grow(), move, follow.Tip(g.Text("zoo.follow"))).Gap(6)
}

// Rehome lists the homes that an animal could move to.
type Rehome struct{ Animal fauna.AnimalID }

// ID implements kit.Panel.
func (Rehome) ID() ui.ID { return "rehome" }

// Build lays the panel out.
func (p Rehome) Build(g *Group) *ui.Node {
	a, ok := g.Herd.Animal(p.Animal)
	if !ok {
		return g.Build(Home{})
	}
	v := g.park()
	r, _ := v.Resident(a.ID)
	body := []*ui.Node{ui.Caption(g.Text("rehome.about"))}
	for _, pen := range v.Pens() {
		if pen.ID != r.Pen && !g.Refuses(p.move(pen.ID), game.Reason(park.WrongHabitat)) {
			body = append(body, p.choice(g, pen.ID, ui.Icon("icons/enclosure", 36), g.PenName(pen)))
		}
	}
	if g.Refuses(p.move(0), game.Reason(park.BarnFull)) {
		body = append(body, g.stallForSale())
	} else if r.Pen != 0 {
		body = append(body, p.choice(g, 0, ui.Icon("icons/barn", 36), g.Piece(park.Barn)))
	}
	return g.Side(p, "icons/move", a.Name, append(body, g.PenForSale(a.Species))...)
}

func (p Rehome) move(to park.PenID) game.Build {
	return game.Build{Edit: park.MoveAnimal{Animal: p.Animal, Pen: to}}
}

func (p Rehome) choice(g *Group, pen park.PenID, icon *ui.Node, name string) *ui.Node {
	c := p.move(pen)
	plan := g.Grounds.Preview(c)
	plan.Moved = nil // which goes without saying
	var neighbours []*ui.Node
	for _, a := range g.residents(pen) {
		neighbours = append(neighbours, g.Likeness(a, 28))
	}
	button := g.CommandButton(kit.IDOf("rehome", int(pen)), g.Text("rehome.here"), c, func() {
		if g.Commands.Do(c) {
			g.Open(Animal{Animal: p.Animal})
			g.lookAtPen(pen)
		}
	})
	lines := []*ui.Node{ui.Label(name).Bold(), ui.Wrap(neighbours...).Gap(0)}
	return kit.Entry(icon, button, append(lines, g.Building.Effects(plan)...)...)
}
