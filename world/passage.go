package world

// Passage returns p's passage value, from 0 to 100: it rises near a city, more
// for a bigger one.
func (w *World) Passage(p Point) int {
	if !w.Contains(p) {
		return 0
	}
	return int(w.passage[w.index(p)])
}

// LandPrice returns p's make-believe price per square metre, 0 for ocean.
func (w *World) LandPrice(p Point) int {
	biome := w.Biome(p)
	if biome == Ocean {
		return 0
	}
	land := &w.cfg.Land
	const whole = 100 * 100 // a percentage of a percentage
	factor := int64(whole + land.PassagePremium*w.Passage(p))
	return int((int64(land.Prices[biome])*factor + whole/2) / whole)
}

// spreadPassage raises the passage value round a city. Where two cities reach,
// the stronger counts.
func (w *World) spreadPassage(city Site) {
	peak, reach := w.cfg.Land.PassagePeak[city.Size-1], w.cfg.Land.PassageReach[city.Size-1]
	for p := range Around(city.Gate, reach).Cells() {
		left := 10*reach - length(p.Sub(city.Gate))
		if left > 0 && w.Biome(p) != Ocean {
			i := w.index(p)
			w.passage[i] = max(w.passage[i], uint8(peak*left/(10*reach)))
		}
	}
}
