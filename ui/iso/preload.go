package iso

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// order is a file that is wanted at a resolution.
type order struct {
	layer *layer
	grade
}

// Preload puts in the atlas the pictures that drawing at a focus would load one at a time. It decodes on every core,
// and one of them first does some other loading for the scale that will be drawn at.
func (s *Stage) Preload(focus Focus, other func(scale float64)) {
	seen, sharpened := *s, 0.
	if seen.scale *= focus.share(); focus.share() < 1 {
		sharpened = sharpening
	}
	orders := seen.missing(level(seen.scale*(1+sharpened)), func(*Prop) bool { return true })
	cutouts := make([][]cutout, len(orders))
	var next atomic.Int64
	var workers sync.WaitGroup
	decode := func() {
		defer func() { _ = recover() }() // drawing tries that file again, where a crash is reported
		for i := int(next.Add(1)) - 1; i < len(orders); i = int(next.Add(1)) - 1 {
			cutouts[i] = orders[i].layer.cut(orders[i].level)
		}
	}
	for range runtime.GOMAXPROCS(0) - 1 {
		workers.Go(decode)
	}
	defer workers.Wait() // even if other panics
	other(seen.scale)
	decode()
	workers.Wait()
	for i, o := range orders {
		o.layer.store(o.grade, cutouts[i])
	}
}

// missing lists each file of some props once, the tallest first, which packs best and leaves no long one for last.
func (s *Stage) missing(lod int, wanted func(*Prop) bool) (orders []order) {
	listed := map[*layer]bool{}
	want := func(l *layer, g grade) {
		// Decoding a picture with no size would write to the sprite, which its other layers read.
		if l != nil && l.held(g) == nil && l.sprite.Size != [2]int{} && !listed[l] {
			listed[l], orders = true, append(orders, order{l, g})
		}
	}
	for _, key := range s.order {
		p := s.prop(key)
		if !wanted(p) {
			continue
		}
		if !p.Bodiless {
			want(cmp.Or(p.Sprite.bodies[s.Look], p.Sprite.bodies[PlainLook]), s.bodyGrade(p, lod))
		}
		if !p.Airborne && !s.Shadowless {
			want(p.Sprite.shadow, native(lod))
		}
	}
	slices.SortStableFunc(orders, func(a, b order) int { return b.layer.sprite.Size[1] - a.layer.sprite.Size[1] })
	return orders
}
