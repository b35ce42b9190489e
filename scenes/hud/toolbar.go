package hud

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	deeds "zooroute/game/career"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/panels/guide"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/panels/system"
	"zooroute/scenes/panels/trade"
	"zooroute/scenes/panels/waiting"
	"zooroute/scenes/panels/zoo"
	"zooroute/scenes/play"
	"zooroute/ui"
	"zooroute/ui/input"
)

// tool is a button of the toolbar, with its shortcut.
type tool struct {
	id    ui.ID
	icon  skin.Name
	key   keys.Action
	panel kit.Panel // nil for the way between the map and the zoo
	minor bool      // shown with no caption
}

// tools lists the toolbar.
func tools(yield func(tool) bool) {
	slices.Values([]tool{
		{"tool.zoo", "icons/zoo", keys.Zoo, nil, false},
		{"tool.market", "icons/market", keys.Market, trade.Market{}, false},
		{"tool.waiting", "icons/request", keys.Requests, waiting.List{}, false},
		{"tool.nursery", "icons/nursery", keys.Nursery, zoo.Nursery{}, false},
		{"tool.trucks", "icons/truck", keys.Trucks, trade.Depot{}, false},
		{"tool.album", "icons/album", keys.Album, album.Book{}, false},
		{"tool.office", "icons/medal", keys.Career, career.Office{}, false},
		{"tool.log", "icons/log", keys.Log, system.Journal{}, true},
		{"tool.help", "icons/help", keys.Help, guide.Page{}, true},
		{"tool.settings", "icons/settings", keys.Settings, system.Settings{}, true},
	})(yield)
}

// shows reports whether a tool's window is open, on whatever page.
func (h *HUD) shows(t tool) bool {
	return t.panel != nil && h.Showing() != nil && h.Showing().ID() == t.panel.ID()
}

func (h *HUD) use(t tool) {
	switch {
	case t.key == keys.Help:
		h.OpenHelp()
	case h.shows(t):
		h.Close()
	case t.panel != nil:
		h.Open(t.panel)
	case h.Stage.InZoo():
		h.Stage.ShowMap()
	default:
		h.Stage.ShowZoo()
	}
}

// bar is what the toolbar shows.
type bar struct {
	waiting  int
	stickers bool
	// A tool appears when it is first needed. Its shortcut works before that.
	trucks, nursery, risen bool
}

func (h *HUD) bar() bar {
	b := bar{
		stickers: len(h.game.LooseStickers()) > 0,
		nursery:  h.game.Unlocked(game.FeatureNursery) || h.game.Tally(deeds.PairBred) > 0,
		risen:    h.game.Level().Number > 1,
	}
	if b.trucks = b.risen || h.game.Tally(deeds.OrderPlaced) > 0 || len(h.game.Orders()) > 0; b.risen {
		b.waiting = h.Waiting.Calling()
	}
	return b
}

func (b bar) has(t tool) bool {
	switch t.key {
	case keys.Trucks:
		return b.trucks
	case keys.Nursery:
		return b.nursery
	case keys.Requests, keys.Career:
		return b.risen
	}
	return true
}

// flag marks a tool. Only the list of what waits asks for attention: a new sticker is just a treat.
func (b bar) flag(t tool) *ui.Node {
	switch {
	case t.key == keys.Requests && b.waiting > 0:
		return ui.Badge(strconv.Itoa(b.waiting), "ui_accent").Place(ui.TopRight)
	case t.key == keys.Album && b.stickers:
		return ui.Icon("icons/star", 20).Place(ui.TopRight)
	}
	return nil
}

// toolbar opens the main panels.
func (h *HUD) toolbar() *ui.Node {
	return onChange(h.game, h.bar, func(bar) *ui.Node {
		return ui.Watch(h.Showing, func(kit.Panel) *ui.Node {
			b := h.bar() // a look at the list clears its badge, also while the game is paused
			var buttons []*ui.Node
			for t := range tools {
				if t.panel == nil && h.Stage.InZoo() {
					t.id, t.icon = "tool.map", "icons/map"
				}
				if b.has(t) && (t.key != keys.Help || !h.Narrow) { // a phone has it in Settings and on the panels
					buttons = append(buttons, h.toolButton(t, b.flag(t)))
				}
			}
			return ui.Panel(ui.Row(buttons...).Gap(0)).PadXY(6, 5)
		})
	})
}

func (h *HUD) toolButton(t tool, flag *ui.Node) *ui.Node {
	name := h.Text(lang.Key(t.id))
	icon := ui.Stack(ui.Icon(t.icon, 36).Place(ui.Center), flag).Width(44).Height(40)
	button := ui.Column(icon, ui.Caption(name).Bold().Tone(ui.Normal).OneLine()).MinWidth(60).PadXY(5, 2)
	if t.minor || h.Snug {
		button = ui.Column(icon).PadXY(0, 3)
	}
	button.Gap(0).Align(ui.Middle).Selected(h.shows(t))
	return button.ID(t.id).Tip(h.play.KeyTip(name, t.key)).OnClick(func() { h.use(t) })
}

// Shortcuts handles the keys of the toolbar and of the speed.
func (h *HUD) Shortcuts(in *input.State) {
	p := h.play
	for t := range tools {
		if p.Pressed(in, t.key) {
			h.use(t)
		}
	}
	h.parkShortcuts(in)
	switch {
	case in.Key(ebiten.KeyEscape) && !h.Tools.Building(): // a panel would have taken it
		p.Log.SkipFanfare()
	case p.Pressed(in, keys.Pause):
		p.TogglePause()
	case p.Pressed(in, keys.NormalSpeed):
		p.SetSpeed(play.Normal)
	case p.Pressed(in, keys.FastSpeed):
		p.SetSpeed(play.Fast)
	case p.Pressed(in, keys.FasterSpeed):
		p.SetSpeed(play.Faster)
	case p.Pressed(in, keys.Goal):
		h.pursue(h.offer().goals[0])
	}
}
