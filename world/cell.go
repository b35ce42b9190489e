package world

import "encoding/json"

// Cell is everything known about one cell, for tooltips and export.
type Cell struct {
	X, Y     int
	Biome    Biome
	Barrier  Barrier
	Crossing Crossing
	// SiteID and SiteType are set at a gate only: that is a site's one cell.
	SiteID      SiteID
	SiteType    SiteType
	Counter     Counter
	Zone        Zone
	Traffic     int
	Multiplier  Cost // the biome's or the crossing's own figure; 0 where trucks cannot go
	TollPercent int
	Passage     int
	LandPrice   int
	Road        Road
	Explored    bool
	Landmark    LandmarkID // set at its centre only
}

// Cell describes p, fog or no fog.
func (w *World) Cell(p Point) Cell {
	g := w.groundAt(p)
	c := Cell{
		X: p.X, Y: p.Y, Biome: g.biome, Road: g.road, Explored: g.has(markExplored),
		Counter: w.CounterAt(p), Zone: w.ZoneAt(p), Landmark: w.landmarkCentredAt(p),
		Barrier: w.Barrier(p), Crossing: g.crossing,
		Traffic: w.Traffic(p), TollPercent: w.TollPercent(p),
		Passage: w.Passage(p), LandPrice: w.LandPrice(p),
	}
	if g.drivable() {
		c.Multiplier = w.tariff.multipliers[g.surface()]
	}
	if i, ok := w.SiteAt(p); ok && g.has(markGate) {
		c.SiteID, c.SiteType = w.sites[i].ID, w.sites[i].Type
	}
	return c
}

// MarshalJSON writes the cell's public form, with null for what is absent and
// the multiplier as a decimal. Only here is a river a biome.
func (c Cell) MarshalJSON() ([]byte, error) {
	type content struct {
		SiteID   *SiteID   `json:"site_id"`
		SiteType *SiteType `json:"site_type"`
		Counter  *Counter  `json:"counter_type"`
		Zone     *Zone     `json:"zone_type"`
	}
	type traffic struct {
		TrucksPassed int `json:"trucks_passed"`
	}
	var multiplier json.Number
	if c.Multiplier != 0 {
		multiplier = json.Number(decimal(int64(c.Multiplier)))
	}
	biome := c.Biome.String()
	if c.Barrier == River {
		biome = River.String()
	}
	return json.Marshal(struct {
		X           int          `json:"x"`
		Y           int          `json:"y"`
		Biome       string       `json:"biome"`
		Content     content      `json:"content"`
		Traffic     traffic      `json:"traffic"`
		Multiplier  *json.Number `json:"travel_cost_multiplier"`
		TollPercent int          `json:"toll_percent"`
		Passage     int          `json:"passage_value"`
		LandPrice   int          `json:"land_price"`
		Road        Road         `json:"road"`
		Explored    bool         `json:"explored"`
		Landmark    *LandmarkID  `json:"landmark"`
		Crossing    Crossing     `json:"crossing,omitzero"`
	}{
		c.X, c.Y, biome,
		content{orNull(c.SiteID), orNull(c.SiteType), orNull(c.Counter), orNull(c.Zone)},
		traffic{c.Traffic}, orNull(multiplier),
		c.TollPercent, c.Passage, c.LandPrice, c.Road, c.Explored, orNull(c.Landmark), c.Crossing,
	})
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
