package worldmap

import (
	"zooroute/ui"
)

func (m *Map) layout() *ui.Node {
	return m.HUD.Frame(func() *ui.Node {
		if m.HUD.Narrow {
			return m.overlayPill()
		}
		return m.minimapPanel()
	}, ui.Beside(m.tooltipTarget, m.tooltip()), ui.Beside(m.dragTarget, m.HUD.Lines.DragLabel()))
}
