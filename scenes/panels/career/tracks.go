package career

import (
	"cmp"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/career"
	"zooroute/scenes/panels/kit"
	"zooroute/scenes/words"
	"zooroute/ui"
)

func (g *Group) tracksPage() []*ui.Node {
	var cards []*ui.Node
	for _, track := range g.Record.Career() {
		cards = append(cards, g.trackCard(track))
	}
	return []*ui.Node{kit.Grid(append(cards, g.streakCard(), g.prizesCard())...)}
}

func cardHeading(icon skin.Name, title string, badge *ui.Node) *ui.Node {
	return ui.Row(ui.Icon(icon, 36), ui.Heading(title).Grow(), badge).Gap(8)
}

func (g *Group) trackCard(t game.Track) *ui.Node {
	icons := map[string]skin.Name{career.PlayerTrack: "icons/star", "explorer": "icons/compass"}
	var about *ui.Node
	if t.Track == g.Rules.Reserves.Permits.Track {
		icons[t.Track], about = "icons/permit", ui.Caption(g.Text("career.permits"))
	}
	level := ui.Badge(g.step(t, t.Level.Number), "ui_blue")
	lines := []*ui.Node{cardHeading(cmp.Or(icons[t.Track], "icons/trophy"), g.Named("track", t.Track), level), about}
	if t.Season != "" {
		lines = append(lines, ui.Caption(g.season(t.Season)))
	}
	gained := ui.Caption(g.Fraction(t.Level.Gained(), t.Level.Span()))
	lifetime := ui.Caption(g.Text("career.lifetime", lang.Int("points", t.Lifetime)))
	lines = append(lines, ui.Bar(float64(t.Level.Percent())/100, "ui_gold"), ui.Row(gained, ui.Spacer(), lifetime))
	for _, m := range t.Milestones {
		lines = append(lines, g.milestone(t, m))
	}
	for _, past := range t.History {
		lines = append(lines, kit.Fact("icons/clock", g.season(past.Season), g.step(t, past.Level.Number)))
	}
	return ui.Card(lines...).Gap(4)
}

// step names a level of a track. Only the player's own are called levels, since those are what goals and locks mean.
func (g *Group) step(t game.Track, number int) string {
	if t.Track == career.PlayerTrack {
		return g.LevelName(number)
	}
	return g.Text("career.rank", lang.Int("level", int64(number)))
}

// season words a quarter of the player's calendar, such as "2026-q4". Other names stay as they are.
func (g *Group) season(name string) string {
	year, quarter, _ := strings.Cut(name, "-")
	if key := lang.Key("career.season." + quarter); g.Has(key) {
		return g.Text(key, lang.Str("year", year))
	}
	return name
}

func (g *Group) milestone(t game.Track, m game.Milestone) *ui.Node {
	medal, needs := ui.Icon("icons/medal", 22), g.step(t, m.Level)
	if m.Level == 0 {
		needs = g.Text("reward.points", lang.Count(int(m.Experience)))
	}
	if !m.Reached {
		medal.Silhouette()
	}
	name := ui.Caption(g.Named("milestone", m.Name)).Tone(ui.Normal)
	return ui.Row(medal, name, ui.Spacer(), ui.Caption(needs)).Gap(6)
}

func (g *Group) streakCard() *ui.Node {
	streak := g.Record.Streak()
	days := func(count int) string { return g.Text("career.days", lang.Count(count)) }
	return ui.Card(
		cardHeading("icons/flame", g.Named("streak", career.DailyStreak), ui.Badge(days(streak.Current), "ui_accent")),
		ui.Caption(g.Text("career.streak")),
		kit.Fact("icons/trophy", g.Text("career.streak.best"), days(streak.Best)),
		kit.Fact("icons/heart", g.Text("career.streak.grace"), days(streak.GraceLeft)),
	).Gap(4)
}

func (g *Group) prizesCard() *ui.Node {
	var prizes []*ui.Node
	for _, badge := range g.Record.Badges() {
		prizes = append(prizes, ui.Stat("icons/medal", g.Named("badge", badge)))
	}
	for _, item := range g.Record.Decorations() {
		prizes = append(prizes, ui.Stat(words.ItemIcon(g.Skin(), item), g.Item(item)))
	}
	for _, perk := range g.Record.Perks() {
		prizes = append(prizes, ui.Stat("icons/spring", g.Named("perk", string(perk))))
	}
	if len(prizes) == 0 {
		prizes = append(prizes, ui.Caption(g.Text("career.prizes.none")))
	}
	return ui.Card(cardHeading("icons/medal", g.Text("career.prizes"), nil), ui.Wrap(prizes...).Gap(8)).Gap(4)
}
