package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// Snapshot is a whole game as plain data.
type Snapshot struct {
	State  State             `json:"state"`
	World  world.Snapshot    `json:"world"`
	Album  sets.State        `json:"album"`
	Career progression.State `json:"career"`
}

// Snapshot describes the game. It shares memory with it, so use it before the next Step or Do.
func (g *Game) Snapshot() Snapshot {
	return Snapshot{State: g.state, World: g.world.Snapshot(), Album: g.album.Export(), Career: g.career.Export()}
}

// Hash is a fingerprint of the whole state, the same on every platform.
func (g *Game) Hash() string {
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode(g.Snapshot()) // plain data always encodes
	return hex.EncodeToString(digest.Sum(nil)[:16])
}
