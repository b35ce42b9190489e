package panels

import (
	"cmp"
	"slices"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/career"
	"zooroute/ui"
)

func (d *Desk) careerPage() []*ui.Node {
	var cards []*ui.Node
	for _, track := range d.Game.Career() {
		cards = append(cards, d.trackCard(track))
	}
	cards = append(cards, d.streakCard(), d.unlocksCard(), d.prizesCard())
	return []*ui.Node{grid(cards...)}
}

func (d *Desk) trackCard(t game.Track) *ui.Node {
	icon := cmp.Or(map[string]skin.Name{career.PlayerTrack: "icons/star", "explorer": "icons/compass"}[t.Track], "icons/trophy")
	name := d.Named("track", t.Track)
	if t.Season != "" {
		name += " " + strings.ToUpper(t.Season)
	}
	lines := []*ui.Node{
		ui.Row(ui.Icon(icon, 36), ui.Heading(name).Grow(), ui.Badge(d.Text("hud.level", lang.Int("level", int64(t.Level.Number))), "ui_blue")).Gap(8),
		ui.Bar(float64(t.Level.Percent())/100, "ui_gold"),
		ui.Row(ui.Caption(d.Fraction(t.Level.Gained(), t.Level.Span())), ui.Spacer(), ui.Caption(d.Text("career.lifetime", lang.Int("points", t.Lifetime)))),
	}
	for _, m := range t.Milestones {
		medal, needs := ui.Icon("icons/medal", 22), d.Text("hud.level", lang.Int("level", int64(m.Level)))
		if m.Level == 0 {
			needs = d.Text("reward.points", lang.Count(int(m.Experience)))
		}
		if !m.Reached {
			medal.Silhouette()
		}
		lines = append(lines, ui.Row(medal, ui.Caption(d.Named("milestone", m.Name)).Tone(ui.Normal), ui.Spacer(), ui.Caption(needs)).Gap(6))
	}
	for _, past := range t.History {
		lines = append(lines, fact("icons/clock", strings.ToUpper(past.Season), d.Text("hud.level", lang.Int("level", int64(past.Level.Number)))))
	}
	return ui.Card(lines...).Gap(4)
}

func (d *Desk) streakCard() *ui.Node {
	streak := d.Game.Streak()
	return ui.Card(
		ui.Row(ui.Icon("icons/flame", 36), ui.Heading(d.Named("streak", career.DailyStreak)).Grow(), ui.Badge(d.Text("career.days", lang.Count(streak.Current)), "ui_accent")).Gap(8),
		ui.Caption(d.Text("career.streak")),
		fact("icons/trophy", d.Text("career.streak.best"), d.Text("career.days", lang.Count(streak.Best))),
		fact("icons/heart", d.Text("career.streak.grace"), d.Text("career.days", lang.Count(streak.GraceLeft))),
	).Gap(4)
}

func (d *Desk) unlocksCard() *ui.Node {
	levels := d.Game.Rules().Unlocks
	lines := []*ui.Node{ui.Row(ui.Icon("icons/gift", 36), ui.Heading(d.Text("career.unlocks"))).Gap(8)}
	for _, f := range slices.SortedStableFunc(slices.Values(game.Features()), func(a, b game.Feature) int { return cmp.Compare(levels[a], levels[b]) }) {
		icon := skin.Name("icons/lock")
		if d.Game.Unlocked(f) {
			icon = "icons/check"
		}
		lines = append(lines, fact(icon, d.Named("feature", string(f)), d.Text("hud.level", lang.Int("level", int64(max(levels[f], 1))))))
	}
	return ui.Card(lines...).Gap(3)
}

func (d *Desk) prizesCard() *ui.Node {
	var prizes []*ui.Node
	for _, badge := range d.Game.Badges() {
		prizes = append(prizes, ui.Stat("icons/medal", d.Named("badge", badge)))
	}
	for _, item := range d.Game.Decorations() {
		prizes = append(prizes, ui.Stat(d.ItemIcon(item), d.Named("item", item)))
	}
	for _, perk := range d.Game.Perks() {
		prizes = append(prizes, ui.Stat("icons/spring", d.Named("perk", string(perk))))
	}
	if len(prizes) == 0 {
		prizes = append(prizes, ui.Caption(d.Text("career.prizes.none")))
	}
	return ui.Card(ui.Row(ui.Icon("icons/medal", 36), ui.Heading(d.Text("career.prizes"))).Gap(8), ui.Wrap(prizes...).Gap(8)).Gap(4)
}
