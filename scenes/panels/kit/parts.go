package kit

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/calendar"
	"zooroute/ui"
)

// Entry is a card of a list: a picture, some lines, and an action at the right, which may be nil.
func Entry(picture, action *ui.Node, lines ...*ui.Node) *ui.Node {
	return ui.Card(ui.Row(picture, ui.Column(lines...).Gap(1).Grow(), action).Gap(8))
}

// Remark is a quiet sentence with an icon.
func Remark(icon skin.Name, text string) *ui.Node {
	return ui.Row(ui.Icon(icon, 26), ui.Label(text).Tone(ui.Muted).Grow()).Gap(8)
}

// Trait is a short line with a small icon.
func Trait(icon skin.Name, text string) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(text).Tone(ui.Normal).Grow()).Gap(6)
}

// Fact is a labelled value on one line.
func Fact(icon skin.Name, label, value string) *ui.Node {
	return ui.Row(ui.Icon(icon, 18), ui.Caption(label), ui.Spacer(), ui.Caption(value).Bold().Tone(ui.Normal)).Gap(6)
}

// Progress is a bar that fills between two times, with what is left beside it.
func (k *Kit) Progress(since, due calendar.Tick) *ui.Node {
	return k.everySecond(func(now calendar.Tick) *ui.Node {
		bar := ui.Bar(float64(now-since)/float64(max(due-since, 1)), "ui_primary")
		return ui.Row(bar.Grow(), ui.Caption(k.Duration(max(due-now, 0))).Bold()).Gap(8)
	})
}

// Countdown is a message whose {time} runs down.
func (k *Kit) Countdown(icon skin.Name, message lang.Key, until calendar.Tick) *ui.Node {
	return k.everySecond(func(now calendar.Tick) *ui.Node {
		return Trait(icon, k.Text(message, lang.Str("time", k.Duration(max(until-now, 0)))))
	})
}

func (k *Kit) everySecond(build func(now calendar.Tick) *ui.Node) *ui.Node {
	second := func() calendar.Tick { return k.Now() / calendar.Second }
	return ui.Watch(second, func(calendar.Tick) *ui.Node { return build(k.Now()) })
}
