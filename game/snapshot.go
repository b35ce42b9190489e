package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"

	"zooroute/game/fauna"
	"zooroute/game/market"
	"zooroute/game/rumour"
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

// Snapshot copies the game. Playing on never changes the copy, so another goroutine may encode it.
func (g *Game) Snapshot() Snapshot { return g.SnapshotOver(Snapshot{}) }

// SnapshotOver is Snapshot in the memory of one that is no longer needed.
func (g *Game) SnapshotOver(old Snapshot) Snapshot {
	return Snapshot{State: g.state.clone(), World: g.world.SnapshotOver(old.World), Album: g.album.Export(), Career: g.career.Export()}
}

// Hash is a fingerprint of the whole state, the same on every platform.
func (g *Game) Hash() string {
	digest := sha256.New()
	_ = json.NewEncoder(digest).Encode(g.Snapshot()) // plain data always encodes
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

// Restore goes on from a snapshot, as if the game had never stopped. It refuses impossible
// content with an error that names the field. The rules may have been edited since.
func Restore(rules *Rules, s Snapshot) (*Game, error) {
	g, err := s.open(rules)
	if err != nil {
		return nil, err
	}
	g.state, g.lands = s.State.clone(), reachableLands(g.world)
	g.adaptToRules()
	return g, nil
}

// Validate returns the error that Restore would. It changes neither the snapshot nor the rules,
// so another goroutine may call it while the game plays on.
func (s Snapshot) Validate(rules *Rules) error {
	_, err := s.open(rules)
	return err
}

// open makes a game that still shares the snapshot's state, and audits it.
func (s Snapshot) open(rules *Rules) (*Game, error) {
	w, err := world.Restore(s.World, rules.World)
	if err != nil {
		return nil, fmt.Errorf("world: %w", err)
	}
	g, err := assemble(rules, w)
	if err != nil {
		return nil, err
	}
	if err := g.album.Restore(s.Album); err != nil {
		return nil, fmt.Errorf("album: %w", err)
	}
	if err := g.career.Restore(s.Career); err != nil {
		return nil, fmt.Errorf("career: %w", err)
	}
	g.state = s.State
	return g, g.audit()
}

// adaptToRules catches up with edited data, and changes nothing otherwise. Animals of a
// species that has gone stay with their owners, in case it returns.
func (g *Game) adaptToRules() {
	gone := func(species fauna.SpeciesID) bool {
		_, known := g.rules.Bestiary.Find(species)
		return !known && species != ""
	}
	s := &g.state
	s.Market.Offers = slices.DeleteFunc(s.Market.Offers, func(o market.Offer) bool { return gone(o.Animal.Species) })
	s.Rumours = slices.DeleteFunc(s.Rumours, func(r rumour.Rumour) bool { return gone(r.Animal.Species) && !g.Following(r.ID) })
	for _, wish := range s.Requests {
		if (gone(wish.Species) || gone(wish.Pair)) && !g.Fulfilling(wish.ID) {
			g.replaceRequest(wish)
		}
	}
	for _, z := range s.Zoos {
		g.fixMissingOdds(z)
	}
	g.withdrawWanted()
	g.renameNamesakes()
	g.recallDays()
	g.recordSets()
	g.announceLevel()
	g.advanceGoals()
}
