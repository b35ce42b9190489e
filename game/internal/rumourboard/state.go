package rumourboard

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/rumour"
	"zooroute/world"
)

// Pins are the rumours on the map, oldest first.
type Pins []rumour.Rumour

// Clone returns a copy that shares no memory.
func (p Pins) Clone() Pins { return slices.Clone(p) }

// Validate is their part in the audit of a snapshot.
func (p Pins) Validate(f audit.Field) {
	audit.Between(f, "", len(p), 0, audit.MaxCount)
	for i, r := range p {
		f := f.Index(i)
		f.ID(int64(r.ID))
		audit.Among(f, "kind", r.Kind, rumour.Site, rumour.Rescue, rumour.Decoration, rumour.Reserve, rumour.Landmark)
		f.Cell("cell", r.Cell)
		f.Site("site", r.Site)
		if r.Kind == rumour.Rescue {
			f.Key("animal").Animal(r.Animal, fauna.OnShow)
		} else {
			f.Require(r.Animal == fauna.Animal{}, "animal", "only a rescue has one")
		}
	}
}

// Find looks a pin up.
func (p Pins) Find(id rumour.ID) (rumour.Rumour, bool) {
	if i := slices.IndexFunc(p, func(r rumour.Rumour) bool { return r.ID == id }); i >= 0 {
		return p[i], true
	}
	return rumour.Rumour{}, false
}

// Marks reports whether a site has a pin, which means that no explored way leads to it.
func (p Pins) Marks(site world.SiteIndex) bool {
	return slices.ContainsFunc(p, func(r rumour.Rumour) bool { return r.Kind == rumour.Site && r.Site == site })
}

func (p *Pins) drop(gone func(rumour.Rumour) bool) { *p = slices.DeleteFunc(*p, gone) }

func (p *Pins) remove(id rumour.ID) { p.drop(func(r rumour.Rumour) bool { return r.ID == id }) }
