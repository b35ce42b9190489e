package world

// Revision marks a moment in the life of one World value; it means nothing to
// another, a restored copy included. The zero Revision is before any moment.
type Revision uint64

const changeLogLength = 4096

// changeLog remembers the latest cells to change, overwriting the oldest.
type changeLog struct {
	cells    [changeLogLength]packedPoint
	recorded uint64
}

// packedPoint is a point on the grid in four bytes.
type packedPoint struct{ x, y uint16 }

func pack(p Point) packedPoint      { return packedPoint{uint16(p.X), uint16(p.Y)} }
func (p packedPoint) unpack() Point { return Point{int(p.x), int(p.y)} }

func (l *changeLog) record(p Point) {
	l.cells[l.recorded%changeLogLength] = pack(p)
	l.recorded++
}

// Changes visits the cells whose fog, traffic, road or crossing changed after
// since, oldest first and possibly more than once, and returns the Revision to pass
// next time. If since is zero or too old for the bounded log, nothing is visited
// and complete is false: treat every cell as changed.
func (w *World) Changes(since Revision, visit func(Point)) (now Revision, complete bool) {
	now = Revision(w.log.recorded + 1)
	if since == 0 || since > now || now-since > changeLogLength {
		return now, false
	}
	for r := since; r < now; r++ {
		visit(w.log.cells[(r-1)%changeLogLength].unpack())
	}
	return now, true
}
