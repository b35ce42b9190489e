package panels

import (
	"errors"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2/colorm"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/scenes/actors"
	"zooroute/ui"
	"zooroute/world"
)

func idOf[N ~int | ~int64](prefix string, n N) ui.ID { return ui.ID(fmt.Sprint(prefix, ".", n)) }

// Portrait shows a species in a coat.
func (d *Desk) Portrait(species fauna.SpeciesID, coat fauna.Coat, size float64) *ui.Node {
	return d.Dyed(actors.Portrait(species), coat, size)
}

// Likeness shows one animal.
func (d *Desk) Likeness(a fauna.Animal, size float64) *ui.Node {
	return d.Dyed(actors.Likeness(a), a.Coat, size)
}

// Dyed shows any picture in a coat's colours.
func (d *Desk) Dyed(picture skin.Name, coat fauna.Coat, size float64) *ui.Node {
	icon := ui.Icon(picture, size)
	name, dyed := actors.CoatColour(coat)
	if !dyed {
		return icon
	}
	// The same bleach and dye as the map's sprite shader.
	var m colorm.ColorM
	m.ChangeHSV(0, 0, 1.05)
	m.Translate(.3, .3, .3, 0)
	m.ScaleWithColor(d.Skin.Color(name))
	return icon.Recolor(m)
}

// stars shows rarity by count, which needs no colour vision.
func stars(r fauna.Rarity) *ui.Node {
	var row []*ui.Node
	for range r {
		row = append(row, ui.Icon("icons/star", 14))
	}
	return ui.Row(row...).Gap(0)
}

// animalCard shows an animal with some lines under its name, and an action at its right.
func (d *Desk) animalCard(a fauna.Animal, note, action *ui.Node) *ui.Node {
	species := d.Game.Rules().Bestiary.Of(a)
	return ui.Card(ui.Row(
		d.Likeness(a, 56),
		ui.Column(
			ui.Row(ui.Label(d.Species(a.Species)).Bold().OneLine(), stars(species.Rarity)).Gap(4),
			ui.Caption(d.Traits(a)+" · "+d.Named("habitat", string(species.Habitat))),
			note,
		).Gap(1).Grow().Align(ui.Start),
		action,
	).Gap(8))
}

// commandButton stays pressable but plain when its command would be refused, so that a
// press explains why.
func (d *Desk) commandButton(id ui.ID, label string, c game.Command, onClick func()) *ui.Node {
	button := ui.Button(id, label, onClick)
	if err := d.Game.Check(c); err != nil {
		return button.Kind(ui.Secondary).Tip(d.Why(err))
	}
	return button
}

func (d *Desk) priceButton(id ui.ID, price ledger.Coins, c game.Command, onClick func()) *ui.Node {
	return d.commandButton(id, d.Coins(price), c, onClick).WithIcon("icons/coin")
}

func (d *Desk) lacksSpace(c game.Command) bool {
	return errors.Is(d.Game.Check(c), game.Refusal{Reason: game.NoSpace})
}

// lockNotice says when a feature opens, or is nil if it has.
func (d *Desk) lockNotice(f game.Feature) *ui.Node {
	if d.Game.Unlocked(f) {
		return nil
	}
	return notice("icons/lock", d.Why(game.Refusal{Reason: game.LevelTooLow, Amount: int64(d.Game.Rules().Unlocks[f])}))
}

// progress is a bar that fills between two times, with what is left beside it.
func (d *Desk) progress(since, due calendar.Tick) *ui.Node {
	return ui.Watch(func() calendar.Tick { return d.Game.Now() / calendar.Second }, func(calendar.Tick) *ui.Node {
		now := d.Game.Now()
		return ui.Row(ui.Bar(float64(now-since)/float64(max(due-since, 1)), "ui_primary").Grow(), ui.Caption(d.Duration(max(due-now, 0))).Bold()).Gap(8)
	})
}

// grid lays cards out in as many columns as fit.
func grid(cards ...*ui.Node) *ui.Node {
	for _, card := range cards {
		card.Width(300).Grow()
	}
	return ui.Wrap(cards...).Gap(8)
}

// purchase is a card that sells an upgrade, and says why not when it cannot be had.
func (d *Desk) purchase(id ui.ID, icon skin.Name, name, detail string, price ledger.Coins, c game.Command) *ui.Node {
	var why *ui.Node
	if err := d.Game.Check(c); err != nil {
		why = ui.Caption(d.Why(err)).Tone(ui.Bad)
	}
	return ui.Card(ui.Row(
		ui.Icon(icon, 40),
		ui.Column(ui.Label(name).Bold(), ui.Caption(detail), why).Gap(1).Grow(),
		d.priceButton(id, price, c, func() { d.Do(c) }),
	).Gap(8))
}

// quoteLine sums up the previewed trip, or says why there is none.
func (d *Desk) quoteLine(fallback game.Trip) *ui.Node {
	q, err := d.propose(fallback)
	if err != nil {
		return notice("icons/warning", d.Why(err))
	}
	notes := []*ui.Node{ui.Wrap(
		ui.Stat("icons/clock", d.Duration(q.Time)),
		ui.Stat("icons/road", d.Text("quote.cells", lang.Count(len(q.Out.Path)-1))),
		ui.Stat("icons/toll", d.Text("quote.tolls", lang.Count(int(q.Tolls)))),
	).Gap(12).ID("quote")}
	detail := d.Text("quote.wear", lang.Count(int(q.Wear)))
	if slow := SlowCells(d.Game.World(), q.Out.Path); slow > 0 {
		detail += " · " + d.Text("quote.slow", lang.Count(slow))
	}
	notes = append(notes, ui.Caption(detail))
	if q.Foggy {
		notes = append(notes, ui.Caption(d.Text("quote.foggy")))
	}
	if q.Queued {
		notes = append(notes, ui.Caption(d.Text("quote.queued")).Tone(ui.Accent))
	}
	return ui.Column(notes...).Gap(3)
}

// slowCost is the travel cost from which a cell is shown as slow.
const slowCost = 1500

// Slow reports whether a cell is a slow stretch.
func Slow(w *world.World, p world.Point) bool {
	cost, _ := w.TravelCost(p)
	return cost >= slowCost
}

// SlowCells counts the slow cells that a path enters.
func SlowCells(w *world.World, path []world.Point) (count int) {
	for _, p := range path[1:] {
		if Slow(w, p) {
			count++
		}
	}
	return count
}

func notice(icon skin.Name, text string) *ui.Node {
	return ui.Row(ui.Icon(icon, 26), ui.Label(text).Tone(ui.Muted).Grow()).Gap(8)
}

// fact is a labelled value on one line.
func fact(icon skin.Name, label, value string) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(label), ui.Spacer(), ui.Caption(value).Bold().Tone(ui.Normal)).Gap(6)
}
