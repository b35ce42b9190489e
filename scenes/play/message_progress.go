package play

import (
	"zooroute/assets/lang"
	"zooroute/game"
	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/scenes/words"
	"zooroute/sets"
)

// wordProgress covers levels, goals, collections and research.
func (p *Play) wordProgress(e event.Event) (m Message) {
	switch e := e.(type) {
	case event.LevelReached:
		m = p.wordLevel(e)
	case event.GoalReached:
		m = success(p.Text("event.goal", lang.Str("goal", p.Named("goal", string(e.Goal)))), "icons/check", "")
		if e.Skipped {
			m.Reach = LogOnly
		}
	case event.StreakKept:
		key := lang.Key("event.streak")
		if e.Days <= 1 {
			key = "event.welcome_back"
		}
		m = success(p.Text(key, lang.Count(e.Days), lang.Int("points", e.Experience)), "icons/flame", "sounds/reward")
		m.Fanfare = p.Text("fanfare.streak")
	case event.MilestoneReached:
		milestone := lang.Str("milestone", p.Named("milestone", e.Milestone))
		m = success(p.Text("event.milestone", milestone), "icons/medal", "")
	case event.TierReached:
		m = success(p.rewarded("event.tier", e.Set, e.Rewards), "icons/album", "sounds/reward")
	case event.SetCompleted:
		m = success(p.rewarded("event.set", e.Set, e.Rewards), "icons/trophy", "sounds/level_up")
		m.Fanfare = p.Text("fanfare.set")
		for _, reward := range e.Rewards {
			if reward.Kind == game.RewardItem {
				m.Icon = words.ItemIcon(p.Skin, reward.Reference)
			}
		}
	case event.ResearchFinished:
		topic := lang.Str("topic", p.Named("research", string(e.Topic)))
		m = success(p.Text("event.researched", topic), "icons/lab", "sounds/reward")
	case event.ZooReset:
		perk := lang.Str("perk", p.Named("perk", string(e.Perk)))
		m = success(p.Text("event.reset", perk), "icons/spring", "sounds/level_up")
		m.Fanfare = p.Text("fanfare.reset")
	}
	return m
}

func (p *Play) wordLevel(e event.LevelReached) Message {
	track, level := lang.Str("track", p.Named("track", e.Track)), lang.Int("level", int64(e.Level))
	if e.Track == p.Game.Rules().Reserves.Permits.Track {
		return success(p.Text("event.permit"), "icons/permit", "sounds/reward")
	}
	if e.Track != career.PlayerTrack {
		m := success(p.Text("event.rank", track, level), "icons/medal", "")
		m.Reach = LogOnly // a rank gives nothing by itself, and its milestones are told
		return m
	}
	text := p.Text("event.level", track, level)
	m := Message{Text: text, Icon: "icons/star", Sound: "sounds/level_up", Fanfare: p.Text("fanfare.level")}
	if gifts := p.Game.Rules().LevelGifts(e.Level); len(gifts) > 0 {
		m.Text += " " + p.Text("event.unlocked", lang.Str("feature", p.LevelGifts(gifts)))
		m.Icon = words.LevelGiftIcon(p.Skin, gifts[0])
	}
	return m
}

func (p *Play) rewarded(key lang.Key, set string, rewards []sets.Reward) string {
	return p.Text(key, lang.Str("set", p.Named("set", set)), lang.Str("rewards", p.Rewards(rewards)))
}
