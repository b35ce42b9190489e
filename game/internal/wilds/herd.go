package wilds

import (
	"slices"

	"zooroute/game/career"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/game/internal/experience"
	"zooroute/game/reserve"
	"zooroute/world"
)

// Release sets an animal free in a reserve, which grows as far as all those released allow.
func (w *Wilds) Release(l world.Landmark, a fauna.Animal) {
	record := w.reach(l)
	a.Since = w.Now()
	record.Released = append(record.Released, a)
	w.Emit(event.AnimalReleased{Place: placeOf(l), Animal: a})
	w.Report(experience.DeedOn(w.Bestiary, career.AnimalReleased, a))
	w.grow(l, record)
}

// Tidy lets an added reserve grow by what a truck brought while it lay dormant.
func (w *Wilds) Tidy() {
	for _, l := range w.World.Landmarks() {
		if record := w.State.record(l.ID); record != nil && l.ID.IsAdded() {
			w.grow(l, record)
		}
	}
}

func (w *Wilds) grow(l world.Landmark, record *Record) {
	guide, awake := w.Guide(l.ID)
	for awake && record.Stage < reserve.FullGrown && guide.Need(record.Stage+1).Met(record.Released) {
		record.Stage++
		w.Announce(event.ReserveGrew{Place: placeOf(l), Stage: record.Stage})
		if record.Stage == reserve.FullGrown {
			w.GivePieces(l.ID)
		}
		w.Report(career.Deed{Verb: career.ReserveGrew, Facts: career.Facts{"landmark": string(l.ID)}})
	}
}

// View describes a reserve, if it has been found. It shares no memory with the state.
func (w *Wilds) View(id world.LandmarkID) (reserve.View, bool) {
	guide, isReserve := w.Guide(id)
	if !isReserve || !w.Knows(id) {
		return reserve.View{}, false
	}
	return w.view(guide, w.Owned()), true
}

// Views describes every reserve that has been found.
func (w *Wilds) Views() (views []reserve.View) {
	owned := w.Owned()
	for _, guide := range w.Guides {
		if w.Knows(guide.Landmark) {
			views = append(views, w.view(guide, owned))
		}
	}
	return views
}

func (w *Wilds) view(guide reserve.Guide, owned []fauna.Animal) reserve.View {
	r := w.State.record(guide.Landmark)
	l, _ := w.World.Landmark(guide.Landmark)
	guide.Fruits, guide.Residents = slices.Clone(guide.Fruits), slices.Clone(guide.Residents)
	v := reserve.View{
		Guide: guide, Cell: l.Cell, Reached: r.Reached, Stage: r.Stage, NextOffer: r.NextOffer,
		Photos: slices.Clone(r.Photos), Released: slices.Clone(r.Released), Herd: w.herd(r),
	}
	if !r.Reached {
		return v
	}
	v.Again, v.ByPermit = w.again(guide, owned), w.byPermit(guide, r)
	if w.Now() >= r.NextOffer {
		v.Offer, v.Crop = w.offer(r, owned), w.Crop(l.ID)
	}
	return v
}

// herd lists the named animals first, then one of each other species, for a picture that has room for only a few.
func (w *Wilds) herd(r *Record) (herd []fauna.Animal) {
	const mostNamed = 6
	var young []fauna.Animal
	for _, a := range slices.Backward(r.Released[max(0, len(r.Released)-mostNamed):]) {
		if w.Now()-a.Since >= w.Calendar.Season() {
			a.Age = fauna.Adult
		}
		herd = append(herd, a)
		if a.Coat > fauna.CommonCoat {
			young = append(young, fauna.Animal{Species: a.Species, Age: fauna.Baby}.Wearing(a.Look()))
		}
	}
	for round, age := range []fauna.Age{fauna.Adult, fauna.Baby, fauna.Adult, fauna.Baby}[:r.Stage+1] {
		for _, photo := range r.Photos {
			shown := slices.ContainsFunc(herd, func(a fauna.Animal) bool { return a.Species == photo.Species })
			if round > 0 || !shown {
				herd = append(herd, fauna.Animal{Species: photo.Species, Age: age, Coat: fauna.CommonCoat})
			}
		}
		herd, young = append(herd, young...), nil
	}
	return herd
}
