package wilds

import (
	"slices"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/fauna"
	"zooroute/game/reserve"
	"zooroute/scenes/actors"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// chosen is the resident that the player picked, or else, if leaving now would show nobody new, one that a
// permit in hand could fetch, or the first that is worth planning for.
func (p Card) chosen(v reserve.View, now reserve.Outlook, permit bool) reserve.Resident {
	if r, ok := v.Resident(p.Resident); ok || len(now.Sights) > 0 {
		return r
	}
	if permit && len(v.ByPermit) > 0 {
		r, _ := v.Resident(v.ByPermit[len(v.ByPermit)-1].Species)
		return r
	}
	for _, passing := range [...]bool{true, false} {
		for _, r := range v.Residents {
			if !v.Sighted(r.Species) && r.Clue.Passing() == passing {
				return r
			}
		}
	}
	return reserve.Resident{}
}

// guide shows each resident, as a silhouette with its clue until it is sighted. Those expected are marked.
func (g *Group) guide(v reserve.View, chosen fauna.SpeciesID, expected []fauna.SpeciesID) *ui.Node {
	const size = 40 // seven fit across a phone
	var tiles []*ui.Node
	for _, r := range v.Residents {
		picture, sign, tip := ui.Icon(actors.Portrait(r.Species), size), words.ClueIcon(r.Clue), g.Clue(r)
		if v.Sighted(r.Species) {
			sign, tip = "icons/camera", g.Species(r.Species)
			if g.Wilds.NeedsPermit(r.Species) {
				sign, tip = "icons/permit", words.Joined(tip, g.Text("wilds.protected"))
			}
		} else {
			picture.Silhouette()
		}
		tile := ui.Card(ui.Stack(picture, ui.Icon(sign, 20).Place(ui.BottomRight).Margin(0, -1, -5, 0)))
		tile.PadXY(2, 7).Align(ui.Middle).Grow()
		if slices.Contains(expected, r.Species) {
			tile.Fill("pen_plain")
		}
		tile.ID(kit.IDOf("resident", r.Species)).Selected(r.Species == chosen).Tip(tip)
		tiles = append(tiles, tile.OnClick(g.Opener(Card{v.Landmark, GuidePage, r.Species})))
	}
	return ui.Wrap(tiles...).Gap(3)
}

// expedition is the field guide, and what a truck that left now would find.
func (p Card) expedition(g *Group, v reserve.View, q game.Quote) *ui.Node {
	q.Order.Visit.Await, q.Order.Visit.Lure = "", "" // the pointer may be on such a trip
	now := g.Wilds.Outlook(q)
	chosen := p.chosen(v, now, g.Wilds.Permits().InHand > 0)
	arrival := g.Text("wilds.arrival", lang.Str("sky", g.sky(now.Sky)))
	parts := []*ui.Node{
		g.guide(v, chosen.Species, now.Sights), g.resident(v, chosen, q, now),
		kit.Trait(skyIcon(now.Sky), arrival).ID("arrival"),
	}
	if len(now.Sights) > 0 || !v.Reached {
		send := g.tripButton("send", g.Text("wilds.send"), game.Expedition{To: v.Landmark})
		promise := ui.Caption(g.Text("wilds.expected", lang.Count(len(now.Sights)))).Tone(ui.Good).Bold()
		parts = append(parts, promise, send.WithIcon("icons/binoculars"))
	}
	return ui.Column(parts...).Gap(6)
}

// resident says what can be done about the chosen one.
func (g *Group) resident(v reserve.View, r reserve.Resident, q game.Quote, now reserve.Outlook) *ui.Node {
	again, had := v.Adoption(r.Species)
	var lines []*ui.Node
	switch {
	case r.Species == "":
		return nil
	case v.Sighted(r.Species):
		lines = append(lines, kit.Trait("icons/camera", words.Joined(g.Species(r.Species), g.Clue(r))))
	case slices.Contains(now.Sights, r.Species):
		lines = append(lines, kit.Trait(words.ClueIcon(r.Clue), words.Joined(g.Clue(r), g.Text("wilds.out"))))
	case r.Clue.Passing():
		lines = g.waysToSight(v, r, q)
	default:
		lines = append(lines, kit.Trait(words.ClueIcon(r.Clue), g.Clue(r)))
	}
	if had && !again.Seasonal {
		if !v.Sighted(r.Species) { // or it would seem to have slipped out of its silhouette
			lines = append(lines, ui.Divider(), ui.Caption(g.Text("wilds.again")))
		}
		lines = append(lines, g.adoption(v, again)...)
	} else if g.Wilds.NeedsPermit(r.Species) {
		lines = append(lines, kit.Trait("icons/permit", g.Text("wilds.protected")))
	}
	return ui.Card(lines...).Gap(5)
}

// waysToSight offers to leave at the right time, or to pay and leave now.
func (g *Group) waysToSight(v reserve.View, r reserve.Resident, q game.Quote) []*ui.Node {
	book, lure := game.Expedition{To: v.Landmark, Await: r.Clue}, game.Expedition{To: v.Landmark, Lure: r.Species}
	clue := g.Clue(r)
	if q.Order.Visit.Await = r.Clue; g.Commands.Precheck(book) == nil {
		wait := lang.Str("time", g.Duration(g.Wilds.Outlook(q).Leave-g.Now()))
		clue = words.Joined(clue, g.Text("wilds.leave_in", wait))
	}
	price := lang.Int("coins", int64(g.Rules.Reserves.LurePrice(g.Bestiary, r.Species)))
	way := func(id ui.ID, icon skin.Name, label lang.Key, trip game.Expedition) *ui.Node {
		button := g.CommandButton(id, g.Text(label, price), trip, g.Closer(trip))
		if g.Commands.Precheck(trip) == nil {
			button.Tip(g.Text(label+".tip", price))
		}
		return button.WithIcon(icon).Kind(ui.Secondary).PadXY(8, 5).Grow()
	}
	ways := ui.Row(way("book", "icons/clock", "wilds.book", book), way("lure", "icons/lure", "wilds.lure", lure))
	return []*ui.Node{kit.Trait(words.ClueIcon(r.Clue), clue), ways.Gap(6)}
}
