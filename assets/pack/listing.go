package pack

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/assets/pack/internal/merge"
	"zooroute/assets/skin"
	"zooroute/game"
	"zooroute/game/park"
	"zooroute/world"
)

// listing is what a save remembers of the pack.
func (p Pack) listing() game.Pack {
	listed, digest := game.Pack{Name: p.Name, Version: string(p.Version)}, sha256.New()
	for _, file := range p.dataFiles() {
		plain, _ := jsonfile.Normalize(file.Path, file.Text) // merging reports the faults
		fmt.Fprintf(digest, "%s %d %s", file.Role, len(plain), plain)
		listed.Things = append(listed.Things, thingsOf(file.Outline().Mentions)...)
	}
	listed.Digest = fmt.Sprintf("%.8x", digest.Sum(nil))
	return listed
}

// thingsOf keeps what a save may hold. The game leaves out those that the merged data lacks.
func thingsOf(mentions []merge.Mention) (things []game.Thing) {
	kinds := map[string]game.ThingKind{
		"species": game.SpeciesThing, "colour": game.ColourThing, "piece": game.PieceThing, "set": game.SetThing,
		"story": game.StoryThing, "happening": game.HappeningThing, "goal": game.GoalThing, "arc": game.ChapterThing,
		"landmark": game.ReserveThing,
	}
	for _, m := range mentions {
		if kind, held := kinds[m.Group]; held && (kind != game.ReserveThing || world.LandmarkID(m.ID).IsAdded()) {
			things = append(things, game.ThingOf(kind, m.ID))
		}
	}
	slices.Sort(things)
	return things
}

// Crates lists the pictures that a game needs beyond those of its rules, for [skin.Skin.Standing].
func Crates(g *game.Game) (subjects []skin.Subject) {
	crates := g.Crates()
	for _, thing := range slices.Sorted(maps.Keys(crates)) {
		switch kind, id := thing.Split(); kind {
		case game.SpeciesThing:
			subjects = append(subjects, skin.Species(id))
		case game.PieceThing:
			subjects = append(subjects, pieceOf(park.KindID(id), crates[thing]))
		case game.ReserveThing:
			subjects = append(subjects, reserveOf(id)...)
		case game.StoryThing:
			subjects = append(subjects, storyOf(id)...)
		}
	}
	return subjects
}
