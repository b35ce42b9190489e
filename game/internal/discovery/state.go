package discovery

import (
	"slices"

	"zooroute/game/internal/audit"
	"zooroute/world"
)

// Found tells, by site, which the player has discovered.
type Found []bool

// Clone returns a copy that shares no memory.
func (found Found) Clone() Found { return slices.Clone(found) }

// Validate is its part in the audit of a snapshot.
func (found Found) Validate(f audit.Field) {
	sites := len(f.World.Sites())
	f.Require(len(found) == sites, "", "%d entries for %d sites", len(found), sites)
}

// Sectors tells which squares of the map have been seen, row by row.
type Sectors []bool

// sectorSize is the side of the squares that count as zones to discover.
const sectorSize = 16

// Clone returns a copy that shares no memory.
func (s Sectors) Clone() Sectors { return slices.Clone(s) }

// Validate is their part in the audit of a snapshot.
func (s Sectors) Validate(f audit.Field) {
	side := sectorsPerSide(f.World)
	f.Require(len(s) == side*side, "", "%d entries for %d sectors", len(s), side*side)
}

func sectorsPerSide(w *world.World) int { return (w.Size() + sectorSize - 1) / sectorSize }
