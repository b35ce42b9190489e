package wilds

import (
	"cmp"
	"slices"

	"zooroute/game/calendar"
	"zooroute/game/fauna"
	"zooroute/game/internal/audit"
	"zooroute/game/reserve"
	"zooroute/world"
)

// ReviewOffers follows the turn of a season, or a change of the data.
func (w *Wilds) ReviewOffers() {
	for i := range w.State.Found {
		w.reviewOffer(&w.State.Found[i])
	}
}

// reviewOffer finds a sighted resident that needs a home, and no permit. An offer waits until it is taken, unless
// it is a plain one of a species that the zoo has had, and would keep a new species waiting.
func (w *Wilds) reviewOffer(r *Record) {
	if w.Rules.Dormant(r.Landmark) {
		return
	}
	var sighted, novel []fauna.Species
	for _, photo := range r.Photos {
		if species, known := w.Bestiary.Find(photo.Species); known && !w.NeedsPermit(species.ID) {
			sighted = append(sighted, species)
			if !w.Held(species.ID) {
				novel = append(novel, species)
			}
		}
	}
	_, stands := w.Bestiary.Find(r.Offer.Species)
	inTheWay := len(novel) > 0 && r.Offer.Look == fauna.Look{} && w.Held(r.Offer.Species)
	if stands && !inTheWay || w.Now() < r.NextOffer {
		return
	}
	r.Offer = (reserve.Adoption{})
	if len(sighted) == 0 {
		return
	}
	r.Offer = reserve.Adoption{Sex: fauna.RandomSex(w.Rand), Seasonal: true}
	fine := slices.DeleteFunc(slices.Clone(r.Released), func(a fauna.Animal) bool {
		_, known := w.Bestiary.Find(a.Species)
		return a.Coat == fauna.CommonCoat || !known
	})
	switch {
	case len(novel) > 0:
		rarest := slices.MaxFunc(novel, func(a, b fauna.Species) int { return cmp.Compare(a.Rarity, b.Rarity) })
		r.Offer.Species = rarest.ID
	case len(fine) > 0 && w.Rand.Chance(w.Rules.CoatPercent):
		parent := fine[w.Rand.Intn(len(fine))]
		r.Offer.Species, r.Offer.Look = parent.Species, parent.Look()
	default:
		r.Offer.Species = sighted[w.Rand.Intn(len(sighted))].ID
	}
	w.Revise()
}

// offer is the season's, as the zoo would get it now: a species that it lacks comes as a pair.
func (w *Wilds) offer(r *Record, owned []fauna.Animal) reserve.Adoption {
	offer := r.Offer
	if !slices.ContainsFunc(owned, func(a fauna.Animal) bool { return a.Species == offer.Species }) {
		offer.Sex = ""
	}
	return offer
}

// again lists what the zoo lacks to have a wild pair of each resident that it has ever had.
func (w *Wilds) again(guide reserve.Guide, owned []fauna.Animal) []reserve.Adoption {
	return lacking(guide, owned, func(r reserve.Resident) bool { return w.hasHad(r.Species) })
}

// RivalView is a reserve as a rival finds it. It may adopt those who are always out, and never touches what
// the player has sighted, grown or been offered.
func (w *Wilds) RivalView(id world.LandmarkID, owned []fauna.Animal) (reserve.View, bool) {
	guide, ok := w.Guide(id)
	l, _ := w.World.Landmark(id)
	common := func(r reserve.Resident) bool { return r.Clue == reserve.Always }
	return reserve.View{Guide: guide, Cell: l.Cell, Reached: true, Again: lacking(guide, owned, common)}, ok
}

// lacking lists what a zoo needs to have a wild pair of some of the residents. No birth brings back the natural
// colour or the plain pattern, so a zoo that has bred them out must be able to fetch them.
func lacking(guide reserve.Guide, owned []fauna.Animal, open func(reserve.Resident) bool) []reserve.Adoption {
	var adoptions []reserve.Adoption
	var wild fauna.Look
	for _, r := range guide.Residents {
		has := func(sex fauna.Sex) bool {
			matches := func(a fauna.Animal) bool { return a.Species == r.Species && a.Sex == sex && a.Look() == wild }
			return slices.ContainsFunc(owned, matches)
		}
		adoption := reserve.Adoption{Species: r.Species}
		switch female, male := has(fauna.Female), has(fauna.Male); {
		case !open(r) || female && male:
			continue
		case female:
			adoption.Sex = fauna.Male
		case male:
			adoption.Sex = fauna.Female
		}
		adoptions = append(adoptions, adoption)
	}
	return adoptions
}

// Crop is what one picking gives at a reserve's present stage.
func (w *Wilds) Crop(id world.LandmarkID) (crop []reserve.Basket) {
	if record := w.State.record(id); record != nil && record.Stage > 0 {
		guide, _ := w.Guide(id)
		for _, fruit := range guide.Fruits {
			crop = append(crop, reserve.Basket{Fruit: fruit, Count: w.Rules.Crops[record.Stage-1]})
		}
	}
	return crop
}

// TakeOffer uses up the season's offer of a reserve that has been found.
func (w *Wilds) TakeOffer(id world.LandmarkID) {
	record, date := w.State.record(id), w.Date()
	daysLeft := w.Calendar.SeasonDays - date.Day%w.Calendar.SeasonDays
	midnight := calendar.Tick(date.Day)*w.Calendar.Day() - w.Calendar.Day()*calendar.Tick(w.Calendar.StartHour)/24
	record.Offer, record.NextOffer = reserve.Adoption{}, midnight+w.Calendar.Days(daysLeft)
}

// Store puts fruit in the larder.
func (w *Wilds) Store(crop []reserve.Basket) {
	if w.State.Fruit == nil {
		w.State.Fruit = map[reserve.Fruit]int{}
	}
	for _, basket := range crop {
		w.State.Fruit[basket.Fruit] = min(w.State.Fruit[basket.Fruit]+basket.Count, audit.MaxCount)
	}
}

// Larder lists the fruit that the player has, in the order of the colours.
func (w *Wilds) Larder() (larder []reserve.Basket) {
	for _, fruit := range reserve.Fruits() {
		if count := w.State.Fruit[fruit]; count > 0 {
			larder = append(larder, reserve.Basket{Fruit: fruit, Count: count})
		}
	}
	return larder
}

// Feed gives the nursery one fruit from the larder, if there is any such.
func (w *Wilds) Feed(fruit reserve.Fruit) {
	if w.State.Fruit[fruit] == 0 {
		return
	}
	w.State.Fruit[fruit]--
	if w.State.Fruit[fruit] == 0 {
		delete(w.State.Fruit, fruit)
	}
}

// PutBack undoes Feed.
func (w *Wilds) PutBack(fruit reserve.Fruit) { w.Store([]reserve.Basket{{Fruit: fruit, Count: 1}}) }
