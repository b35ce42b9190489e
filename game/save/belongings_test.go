package save

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zooroute/game"
	"zooroute/game/park"
	"zooroute/internal/release/inventory"
)

// atLeast begins the line of a figure that today's data may raise.
const atLeast = "at_least"

// possessions are what a player would notice the loss of, in a form that no tuning of the data changes.
// Fixtures hold their lines, so a line's form is never changed; new kinds may be added.
type possessions struct {
	facts   []string
	figures map[string]int64
}

func (p *possessions) add(kind string, facts ...any) {
	p.facts = append(p.facts, strings.TrimSpace(fmt.Sprintln(append([]any{kind}, facts...)...)))
}

func (p *possessions) lines() []string {
	lines := slices.Clone(p.facts)
	for _, name := range slices.Sorted(maps.Keys(p.figures)) {
		figure := p.figures[name]
		if strings.HasPrefix(name, "experience.") || name == "housed" { // the data has a say in these
			figure = figure * 3 / 4
		}
		lines = append(lines, fmt.Sprint(atLeast, " ", name, " ", figure))
	}
	return lines
}

func (p *possessions) has(line string) bool {
	var name string
	var least int64
	if _, err := fmt.Sscanf(line, atLeast+" %s %d", &name, &least); err == nil {
		return p.figures[name] >= least
	}
	return slices.Contains(p.facts, line)
}

func belongings(g *game.Game) *possessions {
	state := g.Snapshot().State
	p := &possessions{figures: map[string]int64{
		"coins": int64(g.Player().Ledger.Balance()), "level": int64(state.Level), "coats": int64(g.Coats()),
	}}
	for _, line := range inventory.Of(g) {
		switch kind, _, _ := strings.Cut(line, " "); kind {
		case "coins", "level", "milestone", "stardom", "set", "tier": // figures, or asked of today's sets
		default:
			p.facts = append(p.facts, line)
		}
	}
	for _, track := range g.Career() {
		p.figures["experience."+track.Track] = track.Lifetime
	}
	for verb, count := range state.Tally {
		p.figures["tally."+string(verb)] = count
	}
	p.park(g.Park(g.Player()))
	p.herd(g, &state)
	p.ways(g, &state)
	p.wilds(&state)
	p.towns(&state)
	for _, pack := range g.Snapshot().Packs {
		p.add("pack", pack.Name)
	}
	return p
}

func (p *possessions) park(v park.View) {
	ground := sha256.New()
	for c := range park.Between(park.Cell{}, park.Cell{X: park.Side, Y: park.Side}).Cells() {
		tile := v.Tile(c)
		fmt.Fprintln(ground, tile.Owned, tile.Surface, tile.Bridge, tile.Pen)
	}
	p.add("park_ground", fmt.Sprintf("%.8x", ground.Sum(nil)), "plots", v.PlotsBought())
	for _, pen := range v.Pens() {
		p.add("pen", pen.ID, "cells", pen.Cells, "paid", pen.Paid)
	}
	for piece := range v.Pieces() {
		p.add("piece", piece.Kind, piece.At.X, piece.At.Y, "turn", int(piece.Turn), "paid", piece.Paid)
	}
	for r := range v.Residents() {
		if r.Pen != 0 {
			p.figures["housed"]++
		}
	}
}

func (p *possessions) herd(g *game.Game, state *game.State) {
	for _, a := range g.Player().Animals {
		p.add("look", a.ID, a.Look().Colour, a.Look().Pattern)
	}
	for _, tree := range state.Families {
		p.add("parents", tree.Animal, tree.Mother.Name, tree.Father.Name)
	}
	for _, litter := range g.Player().Nursery.Litters {
		p.add("expecting", litter.Mother, "since", litter.Since, "fruit", litter.Fruit, "persists", litter.Persist)
	}
	for _, species := range g.Rules().Bestiary.Species {
		var looks []any
		for _, look := range g.LooksOf(species.ID) {
			looks = append(looks, fmt.Sprint(look.Colour, "/", look.Pattern))
		}
		if looks != nil {
			p.add("stickers "+string(species.ID), looks...)
		}
	}
	if state.Aim.Species != "" {
		p.add("aim", state.Aim.Species, "since", state.Aim.Since)
	}
	for _, colour := range slices.Sorted(maps.Keys(state.Orchard)) {
		p.add("orchard", colour, state.Orchard[colour])
	}
}

func (p *possessions) ways(g *game.Game, state *game.State) {
	for _, l := range g.Lines() {
		for _, stop := range l.Round.Stops {
			p.add("line", l.ID, "stop", stop.Cell.X, stop.Cell.Y)
		}
	}
	for _, w := range state.Works {
		p.add("work", w.Zoo, w.Span.Kind, w.Span.From.X, w.Span.From.Y, w.Span.To.X, w.Span.To.Y, w.Worked, w.Hours)
	}
	for _, l := range g.World().Landmarks() {
		p.add("landmark", l.ID, l.Cell.X, l.Cell.Y, g.LandmarkFound(l.ID))
	}
}

func (p *possessions) wilds(state *game.State) {
	for _, r := range state.Wilds.Found {
		p.add("reserve", r.Landmark, "stage", int(r.Stage), "reached", r.Reached)
		for _, photo := range r.Photos {
			p.add("photo", r.Landmark, photo.Species, photo.Taken)
		}
		for _, a := range r.Released {
			p.add("released", r.Landmark, a.Species, a.Name)
		}
	}
	for _, fruit := range slices.Sorted(maps.Keys(state.Wilds.Fruit)) {
		p.add("fruit", fruit, state.Wilds.Fruit[fruit])
	}
	for _, species := range state.Wilds.Permitted {
		p.add("permit", species)
	}
}

func (p *possessions) towns(state *game.State) {
	for _, tale := range state.Stories.Tales {
		p.add("story", tale.Town, tale.Story, "chapter", tale.Chapter, tale.Phase, "guests", len(tale.Guests))
	}
	for _, gift := range state.Stories.Gifts {
		p.add("gift", gift)
	}
	if on := state.Happenings.On; on != nil {
		p.add("happening", on.Kind, on.Since, on.Until)
	}
	for _, award := range state.Fair.Awards {
		p.add("float", award.Float, award.At)
	}
	if state.Fair.Held > 0 {
		p.add("fair", state.Fair.Held)
	}
}
