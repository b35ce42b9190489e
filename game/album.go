package game

import (
	"slices"

	"zooroute/game/collection"
	"zooroute/game/fauna"
	"zooroute/game/internal/album"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/game/reserve"
	"zooroute/game/town"
	"zooroute/sets"
	"zooroute/world"
)

func (g *Game) assembleAlbum(catalogue album.Catalogue) {
	s := &g.state
	g.album = album.Album{
		Env: &g.env, Catalogue: catalogue,
		Holdings: (*album.Holdings)(&s.Holdings), Looks: &s.Looks, Loose: &s.Loose, Prizes: (*album.Prizes)(&s.Prizes),
		Clock: g.career.Time, Report: g.career.Report, OnCollect: g.goals.Advance, Achieved: g.achieved,
		Pay: func(coins ledger.Coins) { g.Player().Ledger.Earn(g.Now(), ledger.Rewards, coins) },
	}
}

// Coats counts the pairs of species and coat that the player has ever owned.
func (g *Game) Coats() int { return g.album.LooksOwned() }

// HasLook reports whether the player has ever owned a species in a look.
func (g *Game) HasLook(species fauna.SpeciesID, look fauna.Look) bool {
	return g.album.HasLook(species, look)
}

// LooksOf lists the looks in which the player has ever owned a species, in display order.
func (g *Game) LooksOf(species fauna.SpeciesID) []fauna.Look {
	return g.state.Looks[species].Within(g.rules.Bestiary.Palette).Looks()
}

// Collection is a set and how far the player has come with it.
type Collection struct {
	sets.Definition
	sets.Progress
}

// Collections lists the sets in the order of the data, less the members that this map lacks.
func (g *Game) Collections() []Collection {
	list := make([]Collection, len(g.album.Sets))
	for i, set := range g.album.Sets {
		list[i] = Collection{set, g.album.Progress(set)}
	}
	return list
}

// Stride is the next thing to reach in a collection: Need members held at Level.
type Stride struct{ Level, Have, Need int }

// Percent is how much of it is done.
func (s Stride) Percent() int { return 100 * s.Have / s.Need }

// Stride is a collection's missing members, and once it has been whole, its next tier. With
// nothing left to earn, Have equals Need.
func (g *Game) Stride(c Collection) (s Stride) {
	s.Level, s.Have, s.Need = g.album.Stride(c.Definition, c.Progress)
	return s
}

// Held is the best level at which the player has ever had a set member, or 0.
func (g *Game) Held(member string) int { return g.album.Held(member) }

// SpeciesHeld counts the species that the player has ever had with a coat or a better one.
func (g *Game) SpeciesHeld(coat fauna.Coat) int { return len(g.album.Species(coat)) }

// AlbumPercent is the share of all the sets and their tiers that is done: 100 for a whole album.
func (g *Game) AlbumPercent() int { return g.album.Percent() }

// Sticker is a species in one look.
type Sticker struct {
	Species fauna.SpeciesID
	Look    fauna.Look
}

// LooseStickers lists the looks that the player has owned and not yet stuck in, in the order of the album.
func (g *Game) LooseStickers() (stickers []Sticker) {
	for _, species := range g.rules.Bestiary.Species {
		for _, look := range g.state.Loose[species.ID].Within(g.rules.Bestiary.Palette).Looks() {
			stickers = append(stickers, Sticker{species.ID, look})
		}
	}
	return stickers
}

// StickIn puts a species' loose stickers in the album, or with no species all of them. It is for the pleasure
// of it: a loose sticker already counts.
type StickIn struct {
	Species fauna.SpeciesID `json:"species,omitempty"`
}

func (c StickIn) plan(g *Game, _ *Zoo) (func(), error) {
	if len(g.state.Loose) == 0 || c.Species != "" && g.state.Loose[c.Species].Count() == 0 {
		return nil, refuse(NothingMore)
	}
	return func() { g.album.StickIn(c.Species) }, nil
}

// attainable tells the members of sets that a map has. Every species and biome can be had on every map.
func attainable(rules *Rules, w *world.World, towns []town.Town) func(collection.Member) bool {
	onMap := func(id string) bool {
		_, ok := w.Landmark(world.LandmarkID(id))
		return ok
	}
	return func(m collection.Member) bool {
		switch m.Kind {
		case collection.Landmark, collection.Reserve:
			return onMap(m.Name)
		case collection.Story:
			return len(towns) > 0
		case collection.Photo:
			return slices.ContainsFunc(w.Landmarks(), func(l world.Landmark) bool { return l.ID.IsReserve() })
		case collection.Piece:
			kind, _ := (&park.Rules{Kinds: rules.Pieces}).Kind(park.KindID(m.Name))
			needsTown := kind.From.Story != "" || len(kind.Goods) > 0
			return (kind.From.Landmark == "" || onMap(kind.From.Landmark)) && (!needsTown || len(towns) > 0)
		}
		return true
	}
}

// achieved reports whether the player has what a member of a set stands for, animals and biomes aside.
func (g *Game) achieved(m collection.Member) bool {
	switch m.Kind {
	case collection.Photo:
		return g.wilds.Photographed(m.Species())
	case collection.Piece:
		for piece := range g.grounds.View().Pieces() {
			if piece.Kind == park.KindID(m.Name) && !piece.Wild {
				return true
			}
		}
	case collection.Landmark:
		return g.wilds.Knows(world.LandmarkID(m.Name))
	case collection.Reserve:
		return g.wilds.Stage(world.LandmarkID(m.Name)) == reserve.FullGrown
	case collection.Story:
		return g.stories.Told(town.StoryID(m.Name))
	}
	return false
}

// Badges lists the badges, in the order won.
func (g *Game) Badges() []string { return g.album.Prizes.Of(album.Badge) }

// BiomeMember is the set member that driving through a biome earns. A species' member is its id.
func BiomeMember(b world.Biome) string { return album.BiomeMember(b) }
