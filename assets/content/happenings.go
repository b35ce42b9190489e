package content

import (
	"fmt"
	"slices"

	"zooroute/game/happening"
)

func parseHappenings(name string, text []byte) (rules happening.Rules, err error) {
	if err := decodeOverDefaults(name, text, &rules); err != nil {
		return rules, err
	}
	const longest, mostKinds = 600, 200
	r := &review{name: name, text: text}
	within(r, "first_minutes", rules.FirstMinutes, 1, longest)
	within(r, "every_minutes", rules.EveryMinutes, 1, longest)
	within(r, "open_minutes", rules.OpenMinutes, 1, longest)
	within(r, "after_minutes", rules.AfterMinutes, 1, longest)
	within(r, "again_after", rules.AgainAfter, 0, mostKinds)
	within(r, "swing_percent", rules.SwingPercent, 0, 90)
	within(r, "least_takings", rules.LeastTakings, 1, maxPrice)
	r.count("happenings", len(rules.Kinds), 0, mostKinds)
	id := func(k happening.Kind) string { return string(k.ID) }
	for at, kind := range entries(r, "happenings", rules.Kinds, id) {
		r.happening(at, kind)
	}
	return rules, r.err()
}

// optional is oneOf for a key that may be left out.
func optional[T ~string](r *review, path, what string, word T, known []T) {
	if word != "" {
		r.oneOf(path, what, string(word), words(known))
	}
}

func (r *review) happening(at string, kind happening.Kind) {
	const mostFigures = 40
	within(r, at+".level", kind.Level, 0, 1000)
	r.oneOf(at+".place", "place", string(kind.Place), words(happening.Places()))
	optional(r, at+".star", "star", kind.Star, happening.Castings())
	if kind.Star == happening.Champion && kind.Place != happening.AtRival {
		r.fail(at+".star", `a champion belongs to a rival; use the place "rival", or another star`)
	}
	r.count(at+".choices", len(kind.Choices), happening.MinChoices, happening.MaxChoices)
	moments := []happening.ChoiceID{happening.Before, happening.After}
	for i, choice := range kind.Choices {
		at := fmt.Sprintf("%s.choices[%d]", at, i)
		moments = append(moments, choice.ID)
		r.id(at+".id", words(moments))
		r.choice(at, choice, kind)
	}
	r.count(at+".scene", len(kind.Scene), 0, mostFigures)
	for i, figure := range kind.Scene {
		at := fmt.Sprintf("%s.scene[%d]", at, i)
		optional(r, at+".when", "moment", figure.When, moments)
		r.figure(at, figure, kind)
	}
}

func (r *review) choice(at string, c happening.Choice, kind happening.Kind) {
	const mostCoins = 10_000
	for _, b := range c.Bounds(mostCoins) {
		within(r, at+"."+b.Key, b.Value, 0, b.Most)
	}
	optional(r, at+".needs.lend", "loan", c.Needs.Lend, happening.Loans())
	if !c.Needs.Single() {
		r.fail(at+".needs", `ask for one thing: "coins", "fruit", "goods", or a "truck" with or without "lend"`)
	}
	if c.Gives == (happening.Effect{}) {
		r.fail(at+".gives", `it is empty; give something, such as "coins"`)
	}
	if kind.Star == "" && (c.Needs.Lend == happening.Kin || c.Gives.Baby) {
		r.fail(at, `"kin" and "baby" take after the star; give the happening a "star"`)
	}
	if c.Wins != (happening.Effect{}) && (kind.Star != happening.Champion || c.Needs.Lend == "") {
		r.fail(at+".wins", `there is no contest; use the star "champion", and "lend" an animal`)
	}
	if c.Wins.Baby || c.Gives.Baby && c.Needs.Trip() {
		r.fail(at, `a baby needs its place at once; give it for "coins", "fruit" or "goods"`)
	}
	r.effect(at+".gives", c.Gives, kind)
	r.effect(at+".wins", c.Wins, kind)
}

func (r *review) effect(at string, e happening.Effect, kind happening.Kind) {
	optional(r, at+".boost", "boost", e.Boost, happening.Boosts())
	if boosts := e.Boost != ""; boosts != (e.Amount != 0) || boosts != (e.Days != 0) {
		r.fail(at, `"boost", "amount" and "days" go together; give all three or none`)
	}
	if e.Clears && !kind.Place.Hinders() {
		r.fail(at+".clears", `only a "ford" or a "pass" is slowed; remove it, or change the place`)
	}
}

func (r *review) figure(at string, f happening.Figure, kind happening.Kind) {
	const reach = 300
	if named := []string{f.Sprite, f.Animal, string(f.Role)}; len(slices.DeleteFunc(named, isEmpty)) != 1 {
		r.fail(at, `a figure is one thing; give one of "sprite", "animal" and "role"`)
	}
	optional(r, at+".role", "role", f.Role, happening.Roles())
	if kind.Star == "" && (f.Role == happening.StarRole || f.Role == happening.YoungRole) {
		r.fail(at+".role", `nobody is cast for it; give the happening a "star"`)
	}
	optional(r, at+".does", "motion", f.Does, happening.Motions())
	within(r, at+".at[0]", f.At[0], -reach, reach)
	within(r, at+".at[1]", f.At[1], -reach, reach)
	within(r, at+".spread", f.Spread, 0, reach)
	within(r, at+".lift", f.Lift, 0, 300)
	within(r, at+".size", f.Size, 0, 400)
	within(r, at+".frame", f.Frame, 0, 100)
	within(r, at+".count", f.Count, 0, 24)
}

func isEmpty(word string) bool { return word == "" }
