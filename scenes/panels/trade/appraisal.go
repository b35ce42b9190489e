package trade

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/market"
	"zooroute/ui"
)

// reasons say why a buyer pays more or less than the others.
func (g *Group) reasons(a market.Appraisal) *ui.Node {
	var lines []*ui.Node
	add := func(icon skin.Name, key lang.Key, percent int, tone ui.Tone) {
		if percent > 0 {
			text := g.Text(key, lang.Int("percent", int64(percent)), lang.Count(a.Bought))
			lines = append(lines, ui.Row(ui.Icon(icon, 16), ui.Caption(text).Tone(tone).Grow()).Gap(4))
		}
	}
	add("icons/heart", "sale.fond", a.Fond, ui.Good)
	add("icons/flame", "sale.crazed", a.Crazed, ui.Good)
	add("icons/compass", "sale.exotic", a.Exotic, ui.Good)
	add("icons/clock", "sale.sated", a.Sated, ui.Bad)
	if len(lines) == 0 {
		return nil
	}
	return ui.Column(lines...).Gap(1)
}

// glut says what every buyer takes off, or is nil.
func (g *Group) glut(a market.Appraisal) *ui.Node {
	if a.Glut == 0 {
		return nil
	}
	return ui.Caption(g.Text("sale.glut", lang.Int("percent", int64(a.Glut)))).Tone(ui.Bad)
}
