package content

import (
	"fmt"
	"maps"
	"slices"

	"zooroute/assets/jsonfile"
	"zooroute/game/fauna"
	"zooroute/game/park"
)

// parseLikes lays a designer's likes over the game's, which bend to the species and pieces that there are.
func parseLikes(name string, text []byte, species []string, pieces []park.Kind) (likes park.Likes, err error) {
	decodeDefaults(name, &likes)
	r := likesReview{&review{name: name, text: text}, species, pieces}
	maps.DeleteFunc(likes.Species, func(id fauna.SpeciesID, _ park.Needs) bool {
		return !slices.Contains(species, string(id))
	})
	for id, needs := range likes.Species {
		likes.Species[id] = r.bend(needs)
	}
	for habitat, needs := range likes.Defaults.Habitats {
		likes.Defaults.Habitats[habitat] = r.bend(needs)
	}
	if isBundled(name, text) {
		return likes, nil
	}
	if err := jsonfile.Decode(name, text, &likes); err != nil {
		return likes, err
	}
	var own park.Likes
	_ = jsonfile.Decode(name, text, &own) // it has just been read
	replaceLikes(likes.Species, own.Species)
	replaceLikes(likes.Defaults.Habitats, own.Defaults.Habitats)
	for _, id := range slices.Sorted(maps.Keys(likes.Species)) {
		r.oneOf("species."+string(id), "species", string(id), species)
		r.needs("species."+string(id), likes.Species[id], id)
	}
	for _, habitat := range slices.Sorted(maps.Keys(likes.Defaults.Habitats)) {
		at := "defaults.habitats." + string(habitat)
		r.oneOf(at, "habitat", string(habitat), words(fauna.Habitats()))
		r.needs(at, likes.Defaults.Habitats[habitat], "")
	}
	for _, family := range slices.Sorted(maps.Keys(likes.Defaults.Families)) {
		at, needs := "defaults.families."+string(family), likes.Defaults.Families[family]
		within(r.review, at+".size", needs.Size, 1, park.MaxAnimalSize)
		r.oneOf(at+".company", "company", string(needs.Company), words(park.Companies()))
	}
	return likes, r.err()
}

// replaceLikes takes each list of a designer's whole, where decoding has mixed it with the game's.
func replaceLikes[K comparable](mixed, own map[K]park.Needs) {
	for key, needs := range own {
		if needs.Likes != [park.MaxHearts]park.Like{} {
			mixed[key] = park.Needs{Size: mixed[key].Size, Likes: needs.Likes}
		}
	}
}

type likesReview struct {
	*review
	species []string
	pieces  []park.Kind
}

// bend replaces a friend or a favourite piece that the data lacks, so that three hearts stay within reach.
func (r likesReview) bend(needs park.Needs) park.Needs {
	for i, like := range needs.Likes {
		if like.Friend != "" && !slices.Contains(r.species, string(like.Friend)) {
			needs.Likes[i] = park.Like{Company: park.Herd}
		}
		if like.Piece != "" && !slices.Contains(kindNames(r.pieces), string(like.Piece)) {
			needs.Likes[i] = park.Like{Tag: park.TagGarden}
		}
	}
	return needs
}

func (r likesReview) needs(at string, needs park.Needs, of fauna.SpeciesID) {
	within(r.review, at+".size", needs.Size, 1, park.MaxAnimalSize)
	for i, like := range needs.Likes {
		at := fmt.Sprintf("%s.likes[%d]", at, i)
		switch {
		case like == park.Like{} || !single(like):
			r.fail(at, `a like is one thing; give it one of "tag", "company", "friend" and "piece"`)
		case slices.Index(needs.Likes[:], like) < i:
			r.fail(at, "this like is listed twice; change one")
		case like.Tag != "":
			r.oneOf(at+".tag", "tag", string(like.Tag), words(park.Tags()))
		case like.Company != "":
			r.oneOf(at+".company", "company", string(like.Company), words(park.Companies()))
		case like.Piece != "":
			r.oneOf(at+".piece", "piece", string(like.Piece), kindNames(r.pieces))
		case like.Friend == of:
			r.fail(at+".friend", `a friend is of another species; use {"company": "herd"} for its own`)
		default:
			r.oneOf(at+".friend", "species", string(like.Friend), r.species)
		}
	}
}

func single(l park.Like) bool {
	return slices.Contains([]park.Like{{Tag: l.Tag}, {Company: l.Company}, {Friend: l.Friend}, {Piece: l.Piece}}, l)
}
