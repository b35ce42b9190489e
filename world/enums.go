package world

import (
	"fmt"
	"slices"
	"strings"
)

// Biome is the kind of ground a cell has.
type Biome uint8

// The biomes. Every one but Ocean can be driven on, unless a [Barrier] lies over it.
const (
	Ocean Biome = iota
	Plain
	Savanna
	Forest
	Tundra
	Beach
	Desert
	Marsh
	Mountain
)

// BiomeCount is the length of a table indexed by Biome.
const BiomeCount = 9

func biomeNames() []string {
	return []string{"ocean", "plain", "savanna", "forest", "tundra", "beach", "desert", "marsh", "mountain"}
}

// String returns the name used in data files and JSON.
func (b Biome) String() string { return nameOf(b, biomeNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (b Biome) MarshalText() ([]byte, error) { return marshalName(b, "biome", biomeNames()) }

// UnmarshalText reads a name.
func (b *Biome) UnmarshalText(text []byte) error { return parseName(b, text, "biome", biomeNames()) }

// Road is how far a cell has been improved for driving.
type Road uint8

// Traffic wears a road; only a purchase paves it.
const (
	NoRoad Road = iota
	WornRoad
	PavedRoad
)

func roadNames() []string {
	return []string{"none", "worn", "paved"}
}

// String returns the name used in data files and JSON.
func (r Road) String() string { return nameOf(r, roadNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (r Road) MarshalText() ([]byte, error) { return marshalName(r, "road", roadNames()) }

// UnmarshalText reads a name.
func (r *Road) UnmarshalText(text []byte) error { return parseName(r, text, "road", roadNames()) }

// Weather is the state of the sky over a region.
type Weather uint8

// From mildest to worst. Only Storm slows trucks.
const (
	Clear Weather = iota
	Cloudy
	Rain
	Storm
)

func weatherNames() []string {
	return []string{"clear", "cloud", "rain", "storm"}
}

// String returns the name used in data files and JSON.
func (w Weather) String() string { return nameOf(w, weatherNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (w Weather) MarshalText() ([]byte, error) { return marshalName(w, "weather", weatherNames()) }

// UnmarshalText reads a name.
func (w *Weather) UnmarshalText(text []byte) error {
	return parseName(w, text, "weather", weatherNames())
}

// Season is a quarter of the year. It changes looks, never a rule of the map.
type Season uint8

// The seasons, in order.
const (
	Spring Season = iota
	Summer
	Autumn
	Winter
)

func seasonNames() []string {
	return []string{"spring", "summer", "autumn", "winter"}
}

// String returns the name used in data files and JSON.
func (s Season) String() string { return nameOf(s, seasonNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (s Season) MarshalText() ([]byte, error) { return marshalName(s, "season", seasonNames()) }

// UnmarshalText reads a name.
func (s *Season) UnmarshalText(text []byte) error { return parseName(s, text, "season", seasonNames()) }

// SiteType tells what a site is.
type SiteType uint8

// The types of site.
const (
	NoSite SiteType = iota
	Zoo
	City
	Lab
)

func siteTypeNames() []string {
	return []string{"none", "zoo", "city", "lab"}
}

// String returns the name used in data files and JSON.
func (s SiteType) String() string { return nameOf(s, siteTypeNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (s SiteType) MarshalText() ([]byte, error) { return marshalName(s, "site type", siteTypeNames()) }

// UnmarshalText reads a name.
func (s *SiteType) UnmarshalText(text []byte) error {
	return parseName(s, text, "site type", siteTypeNames())
}

// Counter is one of the signboards by the player's zoo.
type Counter uint8

// The counters, named for what they total.
const (
	NoCounter Counter = iota
	BabiesForSale
	AnimalsForSale
	Labs
	Zoos
	Cities
)

func counterNames() []string {
	return []string{"none", "babies_for_sale", "animals_for_sale", "labs", "zoos", "cities"}
}

// String returns the name used in data files and JSON.
func (c Counter) String() string { return nameOf(c, counterNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (c Counter) MarshalText() ([]byte, error) { return marshalName(c, "counter", counterNames()) }

// UnmarshalText reads a name.
func (c *Counter) UnmarshalText(text []byte) error {
	return parseName(c, text, "counter", counterNames())
}

// Zone is a functional cell by the player's zoo.
type Zone uint8

// The zones.
const (
	NoZone Zone = iota
	MapExpansion
	TruckDepot
)

func zoneNames() []string {
	return []string{"none", "map_expansion", "truck_depot"}
}

// String returns the name used in data files and JSON.
func (z Zone) String() string { return nameOf(z, zoneNames()) }

// MarshalText writes the name, and refuses a value that has none.
func (z Zone) MarshalText() ([]byte, error) { return marshalName(z, "zone", zoneNames()) }

// UnmarshalText reads a name.
func (z *Zone) UnmarshalText(text []byte) error { return parseName(z, text, "zone", zoneNames()) }

func nameOf[E ~uint8](value E, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("unknown(%d)", uint8(value))
	}
	return names[value]
}

func marshalName[E ~uint8](value E, kind string, names []string) ([]byte, error) {
	if int(value) >= len(names) {
		return nil, fmt.Errorf("unknown %s %d", kind, uint8(value))
	}
	return []byte(names[value]), nil
}

func parseName[E ~uint8](into *E, text []byte, kind string, names []string) error {
	i := slices.Index(names, string(text))
	if i < 0 {
		return fmt.Errorf("unknown %s %q: use one of %s", kind, text, strings.Join(names, ", "))
	}
	*into = E(i)
	return nil
}
