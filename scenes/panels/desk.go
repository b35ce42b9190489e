// Package panels holds the windows that open over a scene. Each is a small value with a
// Build method, rebuilt whenever the game changes.
package panels

import (
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/world"
)

// Panel is a window's content.
type Panel interface{ Build(d *Desk) *ui.Node }

// Stage is what panels may ask of the scene behind them.
type Stage interface {
	ShowZoo()
	ShowMap()
	// InZoo reports whether the close-up is on show, and not the map.
	InZoo() bool
	// FlyTo shows a cell of the map.
	FlyTo(world.Point)
	// DepotUnder reports whether a screen pixel shows the truck depot.
	DepotUnder(x, y int) bool
}

// Desk shows one panel at a time.
type Desk struct {
	*play.Play
	Stage Stage
	// Keeping is nil for a game that is only shown.
	Keeping *Keeping
	// Narrow is set on a phone, where a panel is a sheet along the bottom.
	Narrow bool
	// Low is set too when the phone is held sideways, and a panel takes the right half.
	Low bool
	// Snug is set in a window too small for the toolbar's captions.
	Snug bool

	fitted  play.Settings
	open    Panel
	trip    game.Trip
	quote   game.Quote
	quoted  bool
	changes int
}

// Fit follows the screen, the settings and an interface, which it has rebuilt when need be.
func (d *Desk) Fit(screen play.Screen, root *ui.Root) {
	const roomForCaptions = 1020
	d.Log.Hushed = root.Modal()
	settings := d.Settings()
	narrow, low := screen.Narrow(settings), screen.Low(settings)
	snug := narrow || screen.Width(settings) < roomForCaptions
	if narrow != d.Narrow || low != d.Low || snug != d.Snug || settings != d.fitted {
		d.Narrow, d.Low, d.Snug, d.fitted = narrow, low, snug, settings
		root.Refresh()
	}
}

// Open shows a panel in place of the present one.
func (d *Desk) Open(p Panel) {
	d.open, d.trip, d.quoted = p, nil, false
	d.changes++
}

// Toggle opens a panel, or closes it if it is showing.
func (d *Desk) Toggle(p Panel) {
	if d.open == p {
		p = nil
	}
	d.Open(p)
}

// Close puts the panel away.
func (d *Desk) Close() { d.Open(nil) }

// Showing is the open panel, or nil.
func (d *Desk) Showing() Panel { return d.open }

// Preview is the quote of the trip that the open panel proposes, for the map to draw.
func (d *Desk) Preview() (game.Quote, bool) { return d.quote, d.quoted }

// Node is the desk's place in a scene's widget tree.
func (d *Desk) Node() *ui.Node {
	type key struct {
		game, desk, log int
		settings        play.Settings
		narrow          bool
	}
	return ui.Watch(func() key {
		if d.open == nil {
			return key{}
		}
		return key{d.Game.Revision(), d.changes, d.Log.Revision(), d.Settings(), d.Narrow}
	}, func(key) *ui.Node {
		if d.open == nil {
			return nil
		}
		return d.open.Build(d)
	})
}

// propose makes a trip the one previewed, unless the pointer has chosen another that still stands.
func (d *Desk) propose(fallback game.Trip) (game.Quote, error) {
	trip := d.trip
	if trip == nil {
		trip = fallback
	}
	quote, err := d.Game.Quote(trip)
	if err != nil && trip != fallback {
		quote, err = d.Game.Quote(fallback)
	}
	if err == nil && (!d.quoted || quote.Order.Target != d.quote.Order.Target || quote.Out.Cost != d.quote.Out.Cost) {
		d.Announce(event.TravelCostComputed{From: quote.Out.Path[0], To: quote.Order.Target, Cost: quote.Out.Cost})
	}
	d.quote, d.quoted = quote, err == nil
	return quote, err
}

// consider previews a trip while the pointer is on its line.
func (d *Desk) consider(trip game.Trip) func() {
	return func() {
		if d.trip != trip {
			d.trip = trip
			d.changes++
		}
	}
}

// send returns a click handler that orders a trip, and clears the view for it.
func (d *Desk) send(trip game.Trip) func() {
	return func() {
		if d.Do(trip) {
			d.Close()
		}
	}
}

// A panel that leaves the map in view has this width, or on a phone at most this height.
const SideWidth, SheetHeight = 384, 400

// side frames a panel at the right of the map.
func (d *Desk) side(id ui.ID, icon skin.Name, title string, body ...*ui.Node) *ui.Node {
	window := ui.Window(id, icon, title, d.Close, body...).Appear()
	if d.Low {
		return ui.Stack(window.Width(SideWidth).Margin(4, 4, 4, 4).Place(ui.TopRight))
	}
	if d.Narrow {
		return ui.Stack(window.MaxHeight(SheetHeight).Width(2 * SideWidth).Place(ui.Bottom)).Pad(4)
	}
	return ui.Stack(window.Width(SideWidth).Margin(74, 12, 88, 0).Place(ui.TopRight))
}

// sheet frames a large panel in the middle, over a dimmed scene.
func (d *Desk) sheet(id ui.ID, icon skin.Name, title string, width float64, body ...*ui.Node) *ui.Node {
	return ui.Modal(ui.Window(id, icon, title, d.Close, body...).Width(width).Appear())
}

// book is a sheet of a fixed size, so that turning its pages moves nothing.
func (d *Desk) book(id ui.ID, icon skin.Name, title string, body ...*ui.Node) *ui.Node {
	return ui.Modal(ui.Window(id, icon, title, d.Close, body...).Width(1040).MaxWidth(1040).Height(680).Appear())
}
