package words

import (
	"zooroute/assets/skin"
	"zooroute/world"
)

// CrossingIcon is the picture of a kind of crossing.
func CrossingIcon(kind world.Crossing) skin.Name {
	return [...]skin.Name{
		world.NoCrossing: "icons/works", world.Ford: "icons/ford", world.Pass: "icons/pass",
		world.PublicFerry: "icons/ferry", world.Bridge: "icons/bridge", world.Tunnel: "icons/tunnel",
		world.OwnFerry: "icons/ferry",
	}[kind]
}

// Crossing is the name of a kind of crossing.
func (w *Words) Crossing(kind world.Crossing) string { return w.Named("crossing", kind.String()) }
