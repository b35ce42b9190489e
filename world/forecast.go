package world

// Forecast is what [World.Weather] answers for p once the climate is set to a step. It changes nothing.
func (w *World) Forecast(p Point, step int64) Weather {
	if !w.Contains(p) {
		return Clear
	}
	c, region, worst := w.climate, regionOf(p), 0
	c.step = max(step, 0)
	for near := range Around(region, stormReach).Cells() {
		if away := near.Distance(region); away < int(Storm)-worst {
			worst = max(worst, int(c.fieldAt(near))-away)
		}
	}
	return min(Weather(worst), c.worstAllowed(region))
}
