package packs

import (
	"slices"
)

// on lists the packs that this window uses, which need not be those that are remembered.
func (l *loader) on() (ids []ID) {
	for _, layer := range l.layers {
		ids = append(ids, layer.id)
	}
	return ids
}

// ordered sorts some packs as the list has them. One that is not on the list yet comes last.
func (l *loader) ordered(ids []ID) (sorted []ID) {
	for _, id := range slices.Concat(l.index.Order, ids) {
		if slices.Contains(ids, id) && !slices.Contains(sorted, id) {
			sorted = append(sorted, id)
		}
	}
	return sorted
}

func (l *loader) turn(id ID, on bool) (Update, error) {
	ids, news := without(l.on(), id), SwitchedOff
	if on {
		ids, news = append(ids, id), SwitchedOn
	}
	name := l.nameOf(id)
	update, err := l.load(l.ordered(ids))
	if err != nil {
		return update, err
	}
	if update.News, update.Detail, update.Turned = news, name, id; on {
		update.Detail = l.nameOf(id)
	}
	return update, l.change(func(x *index) { x.turn(id, on) })
}

func (l *loader) nameOf(id ID) string {
	if i := slices.Index(l.on(), id); i >= 0 {
		return l.layers[i].Name
	}
	return l.index.entry(id).Name
}

func (l *loader) swap(a, b ID) (Update, error) {
	unsaved := l.change(func(x *index) {
		if i, j := slices.Index(x.Order, a), slices.Index(x.Order, b); i >= 0 && j >= 0 {
			x.Order[i], x.Order[j] = b, a
		}
	})
	update, err := l.load(l.ordered(l.on()))
	if err != nil {
		return update, err
	}
	return update, unsaved
}

func (l *loader) forget(id ID) (Update, error) {
	update, err := l.load(without(l.on(), id))
	if err != nil {
		return update, err
	}
	l.store.release(id)
	return update, l.change(func(x *index) { x.remove(id) })
}

// enlist keeps the list true to the packs in use.
func (l *loader) enlist() {
	// Whatever the player does next saves the list again, and reports a failure.
	_ = l.change(func(x *index) {
		for _, layer := range l.layers {
			if !layer.lost {
				x.enlist(Entry{layer.id, layer.Name, layer.Credits, layer.Contents(), x.entry(layer.id).Dropped})
			}
		}
	})
}

func (l *loader) state() State {
	state := State{Stack: l.layers.stack(), Rules: l.rules, Problems: l.problems}
	on := l.on()
	for _, id := range l.ordered(slices.Concat(l.index.Order, on)) {
		listed := Listed{Entry: l.index.entry(id), Folder: l.folder(id)}
		if i := slices.Index(on, id); i >= 0 {
			listed.On, listed.Name, listed.Covered = true, l.layers[i].Name, l.conflicts[i]
		}
		state.Listed = append(state.Listed, listed)
	}
	return state
}
