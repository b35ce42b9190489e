package worldmap

import (
	"zooroute/ui"
)

func (m *Map) layout() *ui.Node {
	return m.HUD.Frame(func() *ui.Node {
		if m.HUD.Narrow {
			return m.withAtlas(ui.Column(m.overlayPill(), m.HUD.Works.Button()).Gap(5).Align(ui.Start))
		}
		return m.withAtlas(ui.Column(m.HUD.Works.Button(), m.minimapPanel()).Gap(6).Align(ui.Start))
	}, ui.Beside(m.tooltipTarget, m.tooltip()), ui.Beside(m.dragTarget, m.dragLabel()))
}
