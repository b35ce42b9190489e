package world

// drainage is the way that water would take to the sea from every cell.
type drainage struct {
	flow   []uint8  // an index in directions
	length []uint16 // cells to the sea; 0 if there is no way, and at sea
}

// drain finds the way of least toil to the sea, whose list it uses up. Water never enters a
// cell whose toil is 0.
func (g *generator) drain(sea []packedPoint, toil []uint8) drainage {
	d := drainage{make([]uint8, len(toil)), make([]uint16, len(toil))}
	// A cell costs the same from every side, so the first way to reach it is the best.
	var buckets [256][]packedPoint
	buckets[0] = sea
	steps := directions()
	for now, queued := uint8(0), len(buckets[0]); queued > 0; now++ {
		for _, packed := range buckets[now] {
			from := packed.unpack()
			for way, step := range &steps {
				p := from.Sub(step)
				if i := g.index(p); g.Contains(p) && toil[i] != 0 && d.length[i] == 0 {
					d.flow[i], d.length[i] = uint8(way), d.length[g.index(from)]+1
					buckets[now+toil[i]] = append(buckets[now+toil[i]], pack(p))
					queued++
				}
			}
		}
		queued -= len(buckets[now])
		buckets[now] = buckets[now][:0]
	}
	return d
}
