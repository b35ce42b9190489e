// Package hud holds the parts of the interface that stay on screen while playing.
package hud

import (
	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game/calendar"
	"zooroute/game/ledger"
	"zooroute/progression"
	"zooroute/scenes/keys"
	"zooroute/scenes/panels"
	"zooroute/scenes/play"
	"zooroute/ui"
)

// Level is the level bar.
func Level(d *panels.Desk) *ui.Node {
	return onChange(d, d.Game.Level, func(level progression.Level) *ui.Node {
		width := 150.
		if d.Narrow {
			width = 84
		}
		gained := d.Fraction(level.Gained(), level.Span())
		heading := ui.Row(ui.Label(d.Text("hud.level", lang.Int("level", int64(level.Number)))).Bold().OneLine(), ui.Spacer())
		if !d.Narrow {
			heading = ui.Row(heading.Grow(), ui.Caption(gained).OneLine().ID("level.points"))
		}
		return ui.Pill(
			ui.Icon("icons/star", 32),
			ui.Column(heading, ui.Bar(float64(level.Percent())/100, "ui_gold").ID("level.bar")).Gap(1).MinWidth(width),
		).ID("level").OnClick(func() { d.Toggle(panels.Office{}) }).Tip(d.Text("hud.level.tip", lang.Int("points", level.Missing())))
	})
}

// Wallet is the coins and the daily takings.
func Wallet(d *panels.Desk) *ui.Node {
	return onChange(d, func() [2]ledger.Coins {
		z := d.Game.Player()
		return [2]ledger.Coins{z.Ledger.Balance(), d.Game.DailyTickets(z) + d.Game.DailyShops(z)}
	}, func(coins [2]ledger.Coins) *ui.Node {
		var daily *ui.Node
		if !d.Narrow {
			daily = ui.Caption(d.Text("hud.daily", lang.Int("coins", int64(coins[1])))).Tone(ui.Good).Bold().OneLine()
		}
		return ui.Pill(ui.Icon("icons/coin", 32), ui.Heading(d.Coins(coins[0])).OneLine().ID("coins"), daily).
			ID("wallet").OnClick(func() { d.Toggle(panels.Office{Page: panels.LedgerPage}) }).Tip(d.Text("hud.daily.tip"))
	})
}

// Clock is the date, and the buttons that set the speed.
func Clock(d *panels.Desk) *ui.Node {
	const shownMinutes = 30 // a finer clock would flicker
	date := ui.Watch(func() calendar.Date {
		now := d.Date()
		now.Minute -= now.Minute % shownMinutes
		return now
	}, func(now calendar.Date) *ui.Node {
		sky := skin.Name("icons/sun")
		if d.Hour().Night() > .5 {
			sky = "icons/moon"
		}
		day := d.Text("hud.day", lang.Str("season", d.Named("season", now.Season.String())), lang.Int("day", int64(now.Day+1)))
		if d.Narrow {
			return ui.Icon(play.SeasonIcon(now.Season), 26).Tip(day)
		}
		return ui.Row(
			ui.Icon(play.SeasonIcon(now.Season), 28), ui.Label(day).Bold().OneLine(),
			ui.Icon(sky, 26), ui.Label(d.Clock(now)).OneLine().Width(52),
		).Gap(6)
	})
	speeds := ui.Watch(d.Speed, func(speed play.Speed) *ui.Node {
		button := func(id ui.ID, icon skin.Name, s play.Speed, key keys.Action) *ui.Node {
			tip := d.KeyTip(d.Text(key.Title()), key)
			return ui.IconButton(id, icon, func() { d.SetSpeed(s) }).Kind(ui.Quiet).Selected(speed == s).Tip(tip)
		}
		return ui.Row(
			button("speed.pause", "icons/pause", play.Paused, keys.Pause),
			button("speed.normal", "icons/play", play.Normal, keys.NormalSpeed),
			button("speed.fast", "icons/fast", play.Fast, keys.FastSpeed),
			button("speed.faster", "icons/faster", play.Faster, keys.FasterSpeed),
		).Gap(0)
	})
	return ui.Pill(date, speeds)
}

// onChange is ui.Watch that reads its key only when the game has changed.
func onChange[K comparable](d *panels.Desk, read func() K, build func(K) *ui.Node) *ui.Node {
	var key K
	revision := -1
	return ui.Watch(func() K {
		if now := d.Game.Revision(); now != revision {
			key, revision = read(), now
		}
		return key
	}, build)
}
