package kit

import (
	"zooroute/assets/skin"
	"zooroute/ui"
)

// Side frames a panel at the right of the map.
func (h *Host) Side(p Panel, icon skin.Name, title string, body ...*ui.Node) *ui.Node {
	window := h.window(p, icon, title, body)
	if h.Low {
		return ui.Stack(window.Width(SideWidth).Margin(4, 4, 4, 4).Place(ui.TopRight))
	}
	if h.Narrow {
		return ui.Stack(window.MaxHeight(SheetHeight).Width(2 * SideWidth).Place(ui.Bottom)).Pad(4)
	}
	return ui.Stack(window.Width(SideWidth).Margin(74, 12, 88, 0).Place(ui.TopRight))
}

// Sheet frames a panel in the middle, over a dimmed scene.
func (h *Host) Sheet(p Panel, icon skin.Name, title string, width float64, body ...*ui.Node) *ui.Node {
	return ui.Modal(h.window(p, icon, title, body).Width(width))
}

// Book is a large sheet of a fixed size, so that turning its pages moves nothing.
func (h *Host) Book(p Panel, icon skin.Name, title string, body ...*ui.Node) *ui.Node {
	window := h.window(p, icon, title, body)
	return ui.Modal(window.Width(bookWidth).MaxWidth(bookWidth).Height(bookHeight))
}

func (h *Host) window(p Panel, icon skin.Name, title string, body []*ui.Node) *ui.Node {
	window := ui.Window(p.ID(), icon, title, h.Close, body...)
	if h.Help != nil {
		window.HeaderButton(h.Help(p))
	}
	return window
}
