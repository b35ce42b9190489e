package words

import (
	"zooroute/assets/skin"
	"zooroute/game/boost"
	"zooroute/game/rumour"
	"zooroute/world"
)

// SiteIcon is the icon of a kind of site.
func SiteIcon(t world.SiteType) skin.Name {
	return [...]skin.Name{
		world.NoSite: "icons/compass", world.Zoo: "icons/zoo", world.City: "icons/city", world.Lab: "icons/lab",
	}[t]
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

// WeatherIcon is the icon of a weather.
func WeatherIcon(w world.Weather) skin.Name {
	return [...]skin.Name{
		world.Clear: "icons/sun", world.Cloudy: "icons/cloud", world.Rain: "icons/rain", world.Storm: "icons/storm",
	}[w]
}

// RumourIcon is the picture on a rumour's pin.
func RumourIcon(r rumour.Rumour) skin.Name {
	switch r.Kind {
	case rumour.Rescue:
		return "icons/paw"
	case rumour.Decoration:
		return "icons/gift"
	case rumour.Reserve, rumour.Landmark:
		return "icons/binoculars"
	}
	return "icons/help"
}

// BoostIcon is the icon of what research or a perk improves.
func BoostIcon(kind boost.Kind) skin.Name {
	return map[boost.Kind]skin.Name{
		boost.CoatOdds: "icons/star", boost.TruckSpeed: "icons/road", boost.TruckCapacity: "icons/truck",
		boost.Sight: "icons/compass", boost.Visitors: "icons/visitors", boost.BirthSpeed: "icons/egg",
		boost.StartCoins: "icons/coin", boost.StartEnclosures: "icons/enclosure",
	}[kind]
}

// ItemIcon is a decoration's picture. One that a designer has only named shows as a gift.
func ItemIcon(s *skin.Skin, item string) skin.Name {
	for _, name := range [...]skin.Name{skin.Name("icons/item_" + item), skin.Name("pieces/" + item)} {
		if s.Has(name) {
			return name
		}
	}
	return "icons/gift"
}

// BiomeColour names the colour of a biome on markers and the minimap.
func BiomeColour(b world.Biome) skin.ColorName {
	return [...]skin.ColorName{
		world.Ocean: "biome_ocean", world.Plain: "biome_plain", world.Savanna: "biome_savanna",
		world.Forest: "biome_forest", world.Tundra: "biome_tundra", world.Beach: "biome_beach",
		world.Desert: "biome_desert", world.Marsh: "biome_marsh", world.Mountain: "biome_mountain",
	}[b]
}
