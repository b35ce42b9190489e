package market

import (
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
)

// Clone returns a copy that shares no memory.
func (m Market) Clone() Market { return Market{Offers: slices.Clone(m.Offers)} }

// Validate is the market's part in the audit of a snapshot.
func (m Market) Validate(f audit.Field) {
	offers := f.Key("offers")
	audit.Between(offers, "", len(m.Offers), 0, audit.MaxCount*len(f.World.Sites()))
	for i, offer := range m.Offers {
		f := offers.Index(i)
		f.Site("site", offer.Site)
		f.Key("animal").Animal(offer.Animal, fauna.OnShow)
		f.Coins("price", offer.Price)
	}
}
