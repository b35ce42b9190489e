package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"zooroute/assets/lang"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/ledger"
	"zooroute/sets"
	"zooroute/world"
)

// Named is the translated name of something that the data defines, such as a set. A code
// that no catalogue knows yet is shown as it is, so a designer's new set works at once.
func (s *Studio) Named(group, code string) string {
	if key := lang.Key(group + "." + code); s.Has(key) {
		return s.Text(key)
	}
	return strings.NewReplacer("_", " ", "-", " ").Replace(code)
}

// Species is a species' name.
func (s *Studio) Species(id fauna.SpeciesID) string { return s.Named("species", string(id)) }

// SiteName is a site's name with its kind, as on a road sign.
func (p *Play) SiteName(site world.Site) string {
	if site.Index == world.Home {
		return cmp.Or(p.Game.ZooName(), p.Text("site.home"))
	}
	return p.Text(lang.Key("site.name."+site.Type.String()), lang.Str("name", site.Name))
}

// Coins writes an amount.
func (s *Studio) Coins(c ledger.Coins) string { return s.Number(int64(c)) }

// Duration writes a time at normal speed, rounded up.
func (s *Studio) Duration(t calendar.Tick) string {
	seconds := int64((t + calendar.Second - 1) / calendar.Second)
	if seconds < 60 {
		return s.Text("time.seconds", lang.Int("seconds", seconds))
	}
	return s.Text("time.minutes", lang.Int("minutes", seconds/60), lang.Str("seconds", fmt.Sprintf("%02d", seconds%60)))
}

// Clock writes a time of day.
func (s *Studio) Clock(d calendar.Date) string {
	return s.Text("time.clock", lang.Int("hour", int64(d.Hour())), lang.Str("minute", fmt.Sprintf("%02d", d.Minute%60)))
}

// When writes the day and the time of a tick.
func (p *Play) When(t calendar.Tick) string {
	date := p.Game.Rules().Calendar.Date(t)
	return p.Text("log.when", lang.Int("day", int64(date.Day+1)), lang.Str("clock", p.Clock(date)))
}

// Fraction writes a part of a whole.
func (s *Studio) Fraction(part, whole int64) string {
	return s.Text("common.fraction", lang.Int("part", part), lang.Int("whole", whole))
}

// Why explains a refusal.
func (s *Studio) Why(err error) string {
	refusal, ok := errors.AsType[game.Refusal](err)
	if !ok {
		return err.Error()
	}
	return s.Text(lang.Key("refusal."+refusal.Reason), lang.Count(int(refusal.Amount)))
}

// Rewards lists what a set gives.
func (s *Studio) Rewards(rewards []sets.Reward) string {
	parts := make([]string, len(rewards))
	for i, r := range rewards {
		parts[i] = s.Text(lang.Key("reward."+r.Kind), lang.Count(int(r.Quantity)), lang.Str("name", s.Named(r.Kind, r.Reference)))
	}
	return strings.Join(parts, ", ")
}

// SiteIcon is the icon of a kind of site.
func SiteIcon(t world.SiteType) skin.Name {
	return [...]skin.Name{world.NoSite: "icons/compass", world.Zoo: "icons/zoo", world.City: "icons/city", world.Lab: "icons/lab"}[t]
}

// CounterIcon is the icon of what a counter counts.
func CounterIcon(c world.Counter) skin.Name {
	return [...]skin.Name{
		world.BabiesForSale: "icons/baby", world.AnimalsForSale: "icons/paw",
		world.Labs: "icons/lab", world.Zoos: "icons/zoo", world.Cities: "icons/city",
	}[c]
}

// SeasonIcon is the icon of a season.
func SeasonIcon(s world.Season) skin.Name { return skin.Name("icons/" + s.String()) }

// BiomeColour names the colour of a biome on markers and the minimap.
func BiomeColour(b world.Biome) skin.ColorName {
	return [...]skin.ColorName{
		world.Ocean: "biome_ocean", world.Plain: "biome_plain", world.Savanna: "biome_savanna",
		world.Forest: "biome_forest", world.Tundra: "biome_tundra", world.Beach: "biome_beach",
		world.Desert: "biome_desert", world.Marsh: "biome_marsh", world.Mountain: "biome_mountain",
	}[b]
}
