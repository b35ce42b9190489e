package zoo

import (
	"image"

	"zooroute/assets/lang"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/zoo/plan"
	"zooroute/ui"
)

func (z *Zoo) layout() *ui.Node {
	return z.HUD.Frame(z.summary, ui.Beside(func() image.Rectangle { return z.stage.Bounds(z.hovered.Owner()) }, z.tooltip()))
}

// summary counts the animals and the visitors, and opens their list, which a keyboard can reach.
func (z *Zoo) summary() *ui.Node {
	return ui.Watch(func() [2]int { return [2]int{len(z.herd), z.census.visitors} }, func(counts [2]int) *ui.Node {
		animals := z.Text("zoo.animals", lang.Count(counts[0]))
		if z.HUD.Narrow {
			animals = z.Number(int64(counts[0]))
		}
		return ui.Pill(
			ui.Stat("icons/paw", animals),
			ui.Stat("icons/visitors", z.Number(int64(counts[1]))),
		).Gap(12).Height(44).ID("zoo.summary").OnClick(func() { z.HUD.Toggle(zoo.Home{}) }).
			Tip(z.Text("home.visitors", lang.Count(counts[1])))
	})
}

func (z *Zoo) tooltip() *ui.Node {
	type key struct {
		thing    plan.Thing
		revision int
	}
	return ui.Watch(func() key {
		if z.hovered.Kind == plan.Nothing || !z.aimed.Held() || z.hovered == z.selected() {
			return key{}
		}
		return key{z.hovered, z.Game.Revision()}
	}, func(k key) *ui.Node {
		title, about := z.describe(k.thing)
		if title == "" {
			return nil
		}
		return ui.Panel(ui.Label(title).Bold(), ui.Caption(about)).Gap(1).PadXY(12, 7).MaxWidth(250).ID("tooltip")
	})
}

func (z *Zoo) describe(t plan.Thing) (title, about string) {
	told := func(key lang.Key) (string, string) { return z.Text(key), z.Text(key + ".about") }
	switch t.Kind {
	case plan.Animal:
		if b := z.herd.find(fauna.AnimalID(t.Index)); b != nil {
			return b.Name, z.Species(b.Species) + " · " + z.Traits(b.Animal)
		}
	case plan.Pen:
		return z.describePen(int(t.Index))
	case plan.PenPlot:
		return z.Text("home.build"), z.Text("zoo.plot.about")
	case plan.ShopPlot:
		return z.ShopName(z.park.Shops), z.Text("zoo.plot.about")
	case plan.Shop:
		return z.ShopName(int(t.Index)), z.HUD.Zoo.ShopBenefit()
	case plan.Nursery:
		return told("zoo.nursery")
	case plan.Reception:
		return told("zoo.reception")
	case plan.Decoration:
		if int(t.Index) < len(z.park.Decorations) {
			return z.Named("item", z.park.Decorations[t.Index]), z.Text("zoo.decoration.about")
		}
	}
	return "", ""
}

func (z *Zoo) describePen(i int) (title, about string) {
	if i >= len(z.census.pens) {
		return "", ""
	}
	pen := z.census.pens[i]
	if pen.Habitat == "" {
		return z.Text("home.empty"), z.Text("zoo.empty.about")
	}
	return z.Named("habitat", string(pen.Habitat)), z.Text("zoo.animals", lang.Count(len(pen.Animals)))
}
