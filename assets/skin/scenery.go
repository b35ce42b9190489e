package skin

// Scenery says how a skin dresses the map.
type Scenery struct{}
