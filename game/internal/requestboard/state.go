package requestboard

import (
	"slices"

	"zooroute/game/internal/audit"
	"zooroute/game/request"
	"zooroute/world"
)

// Open are the requests that wait for an animal: one of each difficulty, from the easiest.
type Open []request.Request

// Clone returns a copy that shares no memory.
func (o Open) Clone() Open { return slices.Clone(o) }

// Validate is their part in the audit of a snapshot.
func (o Open) Validate(f audit.Field) {
	difficulties := request.Difficulties()
	if !audit.Between(f, "", len(o), len(difficulties), len(difficulties)) {
		return
	}
	for i, wish := range o {
		f := f.Index(i)
		f.ID(int64(wish.ID))
		audit.Among(f, "difficulty", wish.Difficulty, difficulties[i])
		f.Site("site", wish.Site, world.Zoo, world.City)
		f.Member("species", string(wish.Species))
		if wish.Pair != "" {
			f.Member("pair", string(wish.Pair))
		}
		f.Coat("coat", wish.Coat)
		f.Coins("coins", wish.Coins)
		audit.Between(f, "swap_at", wish.SwapAt, 0, 2*audit.MaxTick)
	}
}

// Find looks a request up.
func (o Open) Find(id request.ID) (request.Request, bool) {
	if i := slices.IndexFunc(o, func(r request.Request) bool { return r.ID == id }); i >= 0 {
		return o[i], true
	}
	return request.Request{}, false
}
