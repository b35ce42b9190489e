package content

import (
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"

	"zooroute/game"
	"zooroute/game/boost"
	"zooroute/game/fauna"
	"zooroute/game/park"
	"zooroute/game/town"
)

// storyReview checks stories.json against the species and the pieces.
type storyReview struct {
	*review
	bestiary *fauna.Bestiary
	pieces   []park.Kind
	givers   map[town.GiftID]town.StoryID
}

func loadStories(data fs.FS, rules *game.Rules) (err error) {
	rules.Towns, err = parseFile(data, "stories.json", func(name string, text []byte) (town.Rules, error) {
		return parseStories(name, text, &rules.Bestiary, rules.Pieces)
	})
	return err
}

func parseStories(name string, text []byte, b *fauna.Bestiary, pieces []park.Kind) (rules town.Rules, err error) {
	if err := decodeOverDefaults(name, text, &rules); err != nil {
		return rules, err
	}
	r := &storyReview{review: &review{name: name, text: text}, bestiary: b, pieces: pieces}
	r.givers = map[town.GiftID]town.StoryID{}
	r.bendBundled(&rules)
	if len(rules.Levels) == 0 {
		r.fail("levels", "there is no row; give the levels of the three chapters for at least one ring")
	}
	for i := range town.Chapters {
		for ring, levels := range rules.Levels {
			within(r.review, fmt.Sprintf("levels[%d][%d]", ring, i), levels[i], 1, 1000)
		}
		within(r.review, fmt.Sprintf("gift_prices[%d]", i), rules.GiftPrices[i], 0, maxPrice)
	}
	within(r.review, "growth_percent", rules.GrowthPercent, 0, 100)
	for _, character := range slices.Sorted(maps.Keys(rules.Tastes)) {
		at := "tastes." + string(character)
		r.oneOf(at, "character", string(character), words(town.Characters()))
		for i, family := range rules.Tastes[character] {
			r.oneOf(fmt.Sprintf("%s[%d]", at, i), "family", string(family), words(b.Families()))
		}
	}
	const mostStories = 200
	r.count("stories", len(rules.Stories), 0, mostStories)
	id := func(s town.Story) town.StoryID { return s.ID }
	for at, story := range entries(r.review, "stories", rules.Stories, id) {
		r.story(at, story)
	}
	return rules, r.err()
}

// bendBundled drops what the game's own tastes and stories name and a designer's data lacks.
func (r *storyReview) bendBundled(rules *town.Rules) {
	var own town.Rules
	decodeDefaults(r.name, &own)
	for character, families := range rules.Tastes {
		if slices.Equal(families, own.Tastes[character]) {
			gone := func(f fauna.Family) bool { return !slices.Contains(r.bestiary.Families(), f) }
			rules.Tastes[character] = slices.DeleteFunc(families, gone)
		}
	}
	if !reflect.DeepEqual(rules.Stories, own.Stories) {
		return
	}
	rules.Stories = slices.DeleteFunc(rules.Stories, func(s town.Story) bool {
		return slices.ContainsFunc(s.Chapters, func(c town.Chapter) bool { return r.hopeless(c.Need) })
	})
	for _, story := range rules.Stories {
		for i := range story.Chapters {
			story.Chapters[i].Gifts = slices.DeleteFunc(story.Chapters[i].Gifts, func(g town.Gift) bool {
				_, known := r.bestiary.Find(g.Pair)
				return g.Pair != "" && !known || g.Piece != "" && !r.locked(g.Piece, story.ID)
			})
		}
	}
}

func (r *storyReview) hopeless(n town.Need) bool {
	return n.Kind == town.AnimalNeed && !slices.ContainsFunc(r.bestiary.Species, n.Covers)
}

// locked reports whether pieces.json keeps a piece for a story.
func (r *storyReview) locked(piece park.KindID, story town.StoryID) bool {
	from := park.Origin{Story: string(story)}
	return slices.ContainsFunc(r.pieces, func(k park.Kind) bool { return k.ID == piece && k.From == from })
}

func (r *storyReview) story(at string, story town.Story) {
	if story.Suits != "" {
		r.oneOf(at+".suits", "character", string(story.Suits), words(town.Characters()))
	}
	if len(story.Chapters) != town.Chapters {
		r.fail(at+".chapters", "there are %d; write %d", len(story.Chapters), town.Chapters)
	}
	for i, chapter := range story.Chapters {
		at := fmt.Sprintf("%s.chapters[%d]", at, i)
		r.need(at+".need", chapter.Need)
		if len(chapter.Gifts) > 2 {
			r.fail(at+".gifts", "there are %d; offer a choice of two", len(chapter.Gifts))
		}
		for j, gift := range chapter.Gifts {
			r.gift(fmt.Sprintf("%s.gifts[%d]", at, j), gift, story.ID)
		}
	}
}

func (r *storyReview) need(at string, n town.Need) {
	r.oneOf(at+".kind", "kind", string(n.Kind), words(town.NeedKinds()))
	used := town.Need{Kind: n.Kind}
	switch n.Kind {
	case town.AnimalNeed:
		used.Family, used.Habitat, used.Coat, used.Wears, used.Bred = n.Family, n.Habitat, n.Coat, n.Wears, n.Bred
		r.animal(at, n)
	case town.GoodsNeed:
		used.Good = n.Good
		r.oneOf(at+".good", "good", string(n.Good), words(park.Goods()))
		fallthrough
	case town.CoachNeed:
		used.Amount = n.Amount
		within(r.review, at+".amount", n.Amount, 1, game.MaxNeed)
	}
	if used != n && slices.Contains(town.NeedKinds(), n.Kind) {
		r.fail(at, "it has a key that the kind %q does not use; remove the key, or change the kind", n.Kind)
	}
}

func (r *storyReview) animal(at string, n town.Need) {
	before := len(r.problems)
	if n.Family != "" {
		r.oneOf(at+".family", "family", string(n.Family), words(r.bestiary.Families()))
	}
	if n.Habitat != "" {
		r.oneOf(at+".habitat", "habitat", string(n.Habitat), words(fauna.Habitats()))
	}
	if len(r.problems) == before && r.hopeless(n) {
		r.fail(at, "no species has that family and habitat; remove one of them")
	}
	within(r.review, at+".coat", n.Coat, 0, fauna.GoldenCoat)
	if n.Coat == fauna.GoldenCoat && !n.Wears.Matches(n.Look()) {
		r.fail(at+".wears", `only the colour golden is of grade 3; remove "coat" or the colour`)
	}
}

func (r *storyReview) gift(at string, g town.Gift, story town.StoryID) {
	switch g {
	case town.Gift{}:
		r.fail(at, `it is empty; give a "piece", a "pair" or a "perk"`)
	case town.Gift{Piece: g.Piece}:
		if !slices.Contains(kindNames(r.pieces), string(g.Piece)) {
			r.oneOf(at+".piece", "piece", string(g.Piece), kindNames(r.pieces))
		} else if !r.locked(g.Piece, story) {
			r.fail(at+".piece", `%q is not this story's; in pieces.json, give it "from": {"story": %q}`, g.Piece, story)
		}
	case town.Gift{Pair: g.Pair}:
		r.oneOf(at+".pair", "species", string(g.Pair), speciesNames(r.bestiary))
	case town.Gift{Perk: g.Perk}:
		r.id(at+".perk.id", []string{string(g.Perk.ID)})
		r.oneOf(at+".perk.boost", "boost", string(g.Perk.Kind), words(boost.Kinds()))
		within(r.review, at+".perk.amount", g.Perk.Amount, 1, 100)
	default:
		r.fail(at, `a gift is one thing; keep one of "piece", "pair" and "perk"`)
	}
	// Two stories may offer the same pair, as two packs that know nothing of each other will. It is given once.
	switch giver, repeated := r.givers[g.ID()]; {
	case repeated && giver == story:
		r.fail(at, "%q is given twice in this story; change one", g.ID())
	case repeated && g.Perk.ID != "":
		r.fail(at+".perk.id", "the story %q has a perk of this id; choose another", giver)
	}
	r.givers[g.ID()] = story
}
