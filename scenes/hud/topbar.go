package hud

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/progression"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/play"
	"zooroute/scenes/words"
	"zooroute/ui"
)

// level is the level bar.
func (h *HUD) level() *ui.Node {
	return onChange(h.game, h.game.Level, func(level progression.Level) *ui.Node {
		heading, width := ui.Row(ui.Label(h.LevelName(level.Number)).Bold().OneLine(), ui.Spacer()), 84.
		if !h.Narrow {
			gained := ui.Caption(h.Fraction(level.Gained(), level.Span())).OneLine().ID("level.points")
			heading, width = ui.Row(heading.Grow(), gained), 150
		}
		bar := ui.Bar(float64(level.Percent())/100, "ui_gold").ID("level.bar")
		pill := ui.Pill(ui.Icon("icons/star", 32), ui.Column(heading, bar).Gap(1).MinWidth(width))
		tip := h.Text("hud.level.tip", lang.Int("points", level.Missing()))
		if gifts := h.game.Rules().LevelGifts(level.Number + 1); len(gifts) > 0 {
			tip += "\n" + h.Text("level.gives", lang.Str("gifts", h.LevelGifts(gifts)))
		}
		return pill.ID("level").OnClick(func() { h.Toggle(career.Office{}) }).Tip(tip)
	})
}

// wallet is the coins and the daily takings.
func (h *HUD) wallet() *ui.Node {
	type money struct{ held, daily ledger.Coins }
	return onChange(h.game, func() money {
		tickets, shops := h.game.Takings()
		return money{h.game.Coins(), tickets + shops}
	}, func(coins money) *ui.Node {
		var daily *ui.Node
		if !h.Narrow {
			income := h.Text("hud.daily", lang.Int("coins", int64(coins.daily)))
			daily = ui.Caption(income).Tone(ui.Good).Bold().OneLine()
		}
		pill := ui.Pill(ui.Icon("icons/coin", 32), ui.Heading(h.Coins(coins.held)).OneLine().ID("coins"), daily)
		showLedger := func() { h.Toggle(career.Office{Page: career.LedgerPage}) }
		return pill.ID("wallet").OnClick(showLedger).Tip(h.Text("hud.daily.tip"))
	})
}

// clock is the date, and the buttons that set the speed.
func (h *HUD) clock() *ui.Node {
	const shownMinutes = 30 // a finer clock would flicker
	date := ui.Watch(func() calendar.Date {
		now := h.play.Date()
		now.Minute -= now.Minute % shownMinutes
		return now
	}, h.date)
	return ui.Pill(date, ui.Watch(h.play.Speed, h.speeds))
}

func (h *HUD) date(now calendar.Date) *ui.Node {
	season := lang.Str("season", h.Named("season", now.Season.String()))
	day := h.Text("hud.day", season, lang.Int("day", int64(now.Day+1)))
	if h.Narrow {
		return ui.Icon(words.SeasonIcon(now.Season), 26).Tip(day)
	}
	sky := skin.Name("icons/sun")
	if h.play.Hour().Night() > .5 {
		sky = "icons/moon"
	}
	return ui.Row(
		ui.Icon(words.SeasonIcon(now.Season), 28), ui.Label(day).Bold().OneLine(),
		ui.Icon(sky, 26), ui.Label(h.Clock(now)).OneLine().Width(58),
	).Gap(6)
}

func (h *HUD) speeds(now play.Speed) *ui.Node {
	button := func(id ui.ID, icon skin.Name, speed play.Speed, key keys.Action) *ui.Node {
		button := ui.IconButton(id, icon, func() { h.play.SetSpeed(speed) }).Kind(ui.Quiet)
		return button.Selected(now == speed).Tip(h.play.KeyTip(h.Text(key.Title()), key))
	}
	return ui.Row(
		button("speed.pause", "icons/pause", play.Paused, keys.Pause),
		button("speed.normal", "icons/play", play.Normal, keys.NormalSpeed),
		button("speed.fast", "icons/fast", play.Fast, keys.FastSpeed),
		button("speed.faster", "icons/faster", play.Faster, keys.FasterSpeed),
	).Gap(0)
}
