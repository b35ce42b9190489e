package building

import (
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/colorm"
	"golang.org/x/text/unicode/norm"

	"zooroute/assets/lang"
	"zooroute/game/ledger"
	"zooroute/game/park"
	"zooroute/scenes/zoo/build"
)

const maxSearch = 24

// kinds lists what the palette shows: the closest to a search first, then what can be had, and the rest by level.
func (p Palette) kinds(g *Group) []park.Kind {
	likes := g.knownLikes(func(r park.Resident, _ park.Liking) bool { return r.Species == p.LikedBy })
	wanted := plain(strings.TrimSpace(p.Search))
	kinds := slices.DeleteFunc(slices.Clone(g.park().Rules().Kinds), func(k park.Kind) bool {
		switch {
		case p.Search != "":
			return k.Class == park.Service || !strings.Contains(plain(g.keywords(k)), wanted)
		case p.LikedBy != "":
			return !meetsAny(likes, k)
		}
		return k.Class != p.Class
	})
	rank := func(k park.Kind) []int {
		var lock int
		if _, err := g.Park.PiecePrice(k.ID); err != nil {
			lock = 1 + k.Level
		}
		if p.Search == "" {
			return []int{lock}
		}
		name := plain(g.Piece(k.ID))
		return []int{closeness(name, wanted), lock, len(name)}
	}
	slices.SortStableFunc(kinds, func(a, b park.Kind) int { return slices.Compare(rank(a), rank(b)) })
	return kinds
}

// closeness is lowest for a name that is what was typed, then for one that starts with it, or holds it.
func closeness(name, typed string) int {
	matches := []bool{name == typed, strings.HasPrefix(name, typed), strings.Contains(name, typed), true}
	return slices.Index(matches, true)
}

// keywords are what a search looks through: a kind's name, its tags and its habitats.
func (g *Group) keywords(k park.Kind) string {
	all := []string{g.Piece(k.ID)}
	for _, tag := range k.Tags {
		all = append(all, g.Tag(tag))
	}
	for _, habitat := range k.Habitats {
		all = append(all, g.Habitat(habitat))
	}
	return strings.Join(all, "\n")
}

// plain drops capitals and accents, which a search ignores.
func plain(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(s))
}

// knownLikes lists those of the residents' likes that have been found, and that pass a test.
func (g *Group) knownLikes(passes func(park.Resident, park.Liking) bool) (likes []park.Like) {
	v := g.park()
	for _, pen := range append(v.Pens(), park.Pen{}) { // the last is the barn
		for _, r := range build.Kinds(v, pen.ID) {
			for _, l := range v.Likings(r.Animal) {
				if l.Known && passes(r, l) {
					likes = append(likes, l.Like)
				}
			}
		}
	}
	return likes
}

func meetsAny(likes []park.Like, k park.Kind) bool {
	return slices.ContainsFunc(likes, func(l park.Like) bool { return l.MetBy(k) })
}

// prices lists what some kinds cost, the cheapest first.
func (g *Group) prices(kinds []park.Kind) (prices []ledger.Coins) {
	for _, k := range kinds {
		price, _ := g.Park.PiecePrice(k.ID)
		prices = append(prices, price)
	}
	slices.Sort(prices)
	return prices
}

func count(n int64) lang.Arg { return lang.Count(int(n)) }

// faded is the look of a piece that cannot be had yet.
func faded() (m colorm.ColorM) {
	m.ChangeHSV(0, .5, 1)
	m.Scale(1, 1, 1, .7)
	return m
}
