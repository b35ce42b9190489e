package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"zooroute/game/boost"
	"zooroute/game/park"
	"zooroute/progression"
	"zooroute/sets"
	"zooroute/world"
)

// Snapshot is a whole game as plain data.
type Snapshot struct {
	State  State             `json:"state"`
	World  world.Snapshot    `json:"world"`
	Park   *park.Snapshot    `json:"park,omitempty"` // the player's; without one, Restore arranges it
	Album  sets.State        `json:"album"`
	Career progression.State `json:"career"`
	Packs  []ListedPack      `json:"packs,omitempty"`
}

// Snapshot copies the game. Playing on never changes the copy, so another goroutine may encode it.
func (g *Game) Snapshot() Snapshot { return g.SnapshotOver(Snapshot{}) }

// SnapshotOver is Snapshot in the memory of one that is no longer needed.
func (g *Game) SnapshotOver(old Snapshot) Snapshot {
	return Snapshot{
		State:  g.state.clone(),
		World:  g.env.World.SnapshotOver(old.World),
		Park:   g.grounds.Snapshot(),
		Album:  g.album.Registry.Export(),
		Career: g.career.Progression.Export(),
		Packs:  cloneEach(g.packs, ListedPack.clone),
	}
}

// Hash is a fingerprint of the whole state, the same on every platform and whatever the packs are called.
func (g *Game) Hash() string {
	digest, s := sha256.New(), g.Snapshot()
	s.Packs = nil
	_ = json.NewEncoder(digest).Encode(s) // plain data always encodes
	return hex.EncodeToString(digest.Sum(nil)[:16])
}

// Restore goes on from a snapshot, as if the game had never stopped. It refuses impossible
// content with an error that names the field. The rules may have been edited since.
func Restore(rules *Rules, s Snapshot) (*Game, error) {
	g, err := s.open(rules, func() {})
	if err != nil {
		return nil, err
	}
	g.state = s.State.clone()
	if err := g.restorePark(s); err != nil {
		return nil, err
	}
	g.album.FindLands()
	g.relist(s.Packs)
	g.adaptToRules()
	return g, nil
}

// Validate returns the error that Restore would. It changes neither the snapshot nor the rules,
// so another goroutine may call it while the game plays on.
func (s Snapshot) Validate(rules *Rules) error { return s.ValidatePaced(rules, func() {}) }

// ValidatePaced is Validate with a pause between its stages, in which a browser can draw a frame.
func (s Snapshot) ValidatePaced(rules *Rules, pause func()) error {
	if _, err := s.open(rules, pause); err != nil || s.Park == nil {
		return err
	}
	if err := s.Park.ValidatePaced(pause); err != nil {
		return fmt.Errorf("park.%w", err)
	}
	return nil
}

// open makes a game that still shares the snapshot's state, and audits it.
func (s Snapshot) open(rules *Rules, pause func()) (*Game, error) {
	w, err := world.RestorePaced(s.World, rules.World, pause)
	if err != nil {
		return nil, fmt.Errorf("world: %w", err)
	}
	addReserves(rules, w, &s.State)
	g, err := assemble(rules.remembering(s.Packs), w)
	if err != nil {
		return nil, err
	}
	if err := g.album.Registry.Restore(s.Album); err != nil {
		return nil, fmt.Errorf("album: %w", err)
	}
	pause()
	if err := g.career.Progression.Restore(s.Career); err != nil {
		return nil, fmt.Errorf("career: %w", err)
	}
	pause()
	g.state, g.given, g.packs = s.State, rules, s.Packs
	return g, g.audit()
}

// adaptToRules catches up with edited data and older saves, and changes nothing otherwise.
// Animals of a species that has gone stay with their owners, in case it returns.
func (g *Game) adaptToRules() {
	g.album.RecallLooks()
	g.keepStandingPieces()
	g.stories.Tidy()
	g.crier.Tidy()
	g.shelves.Tidy()
	g.rumours.Tidy()
	g.wilds.Tidy()
	g.requests.Tidy()
	for _, z := range g.state.Zoos {
		g.keeper(z).FixMissingOdds(&g.rules.Nursery, g.labs.Boost(z.Site, boost.CoatOdds))
	}
	g.renameNamesakes()
	g.career.RecallDays()
	g.album.RecordSets()
	if !g.state.Fair.Judged {
		g.judgeFeats()
	}
	g.career.AnnounceLevel()
	g.goals.Advance()
}
