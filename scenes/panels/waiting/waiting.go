// Package waiting is the one place that says what is ready for the player, and holds the standing order.
package waiting

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/happening"
	"zooroute/game/surplus"
	"zooroute/game/town"
	"zooroute/game/waiting"
	"zooroute/scenes/panels/kit"
	"zooroute/ui"
)

// Group is what these panels ask for.
type Group struct {
	*kit.Kit
	Rules *game.Rules
	Tray  Tray
	// CallCard shows a request or a mayor's chapter, with its next step.
	CallCard func(town.Call) *ui.Node
	// Attend takes the player to where an item is seen to.
	Attend func(waiting.Item)

	// listed is what the open list has had in it, which counts as seen once it closes.
	listed, seen []subject
}

// Tray is what waits.
type Tray interface {
	Waiting() []waiting.Item
	Happening() (happening.View, bool)
	SurplusFate() (fate surplus.Fate, due bool)
	SurplusKeeping() surplus.Keeping
	Surplus() []fauna.Animal
}

// List shows the most useful things that wait, or all of them.
type List struct {
	Towns bool // only the requests and the mayors
	All   bool
}

// ID implements kit.Panel.
func (List) ID() ui.ID { return "waiting" }

// Build lays the panel out.
func (p List) Build(g *Group) *ui.Node {
	items, page := g.newFirst(varied(g.Tray.Waiting())), 0
	if p.Towns {
		items, page = slices.DeleteFunc(items, func(i waiting.Item) bool { return i.Call == town.Call{} }), 1
	}
	g.noteListed(items)
	pages := []string{g.Text("waiting.everything"), g.Text("tool.requests")}
	body := []*ui.Node{ui.Tabs("waiting.page", pages, page, func(i int) { g.Open(List{Towns: i == 1}) })}
	for i, item := range items {
		if i == waiting.Most {
			more := g.Text("request.later", lang.Count(len(items)-i))
			unfold := ui.Chip("waiting.all", more, p.All, g.Opener(List{p.Towns, !p.All}))
			if body = append(body, ui.Row(unfold)); !p.All {
				break
			}
		}
		body = append(body, g.card(item))
	}
	if fate, due := g.Tray.SurplusFate(); due && !p.Towns {
		body = append(body, g.standingOrder(fate))
	}
	return g.Side(p, "icons/request", g.Text("waiting.title"), body...)
}

// varied lets each kind of thing that is ready have its turn before a second of the same, so that the few on show
// differ. Requests and mayors are each their own.
func varied(items []waiting.Item) []waiting.Item {
	var first, again, rest []waiting.Item
	for i, item := range items {
		switch {
		case !item.Ready():
			rest = append(rest, item)
		case i > 0 && items[i-1].Kind == item.Kind && item.Kind != waiting.Answer:
			again = append(again, item)
		default:
			first = append(first, item)
		}
	}
	return slices.Concat(first, again, rest)
}
