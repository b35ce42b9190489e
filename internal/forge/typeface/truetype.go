package typeface

import (
	"encoding/binary"
	"image"
	"maps"
	"math/bits"
	"slices"
)

// table is the bytes of a TrueType table, which is made of big-endian words.
type table []byte

func (t table) words(values ...int) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint16(t, uint16(v))
	}
	return t
}

func (t table) long(v uint32) table { return binary.BigEndian.AppendUint32(t, v) }

func (t table) zeros(n int) table { return append(t, make(table, n)...) }

func (t table) box(b image.Rectangle) table { return t.words(b.Min.X, b.Min.Y, b.Max.X, b.Max.Y) }

// searchHints adds the three words that precede a sorted list of n records.
func (t table) searchHints(n, recordSize int) table {
	depth := bits.Len(uint(n)) - 1
	return t.words(recordSize<<depth, depth, n*recordSize-recordSize<<depth)
}

func (t table) padded() table { return t.zeros(-len(t) & 3) }

func (t table) checksum() (sum uint32) {
	for word := range slices.Chunk(t.padded(), 4) {
		sum += binary.BigEndian.Uint32(word)
	}
	return sum
}

func encode(w weight, set glyphSet) []byte {
	order := set.order()
	var glyf, loca, hmtx table
	for _, r := range order {
		g := set[r]
		loca = loca.words(len(glyf) / 2)
		glyf = append(glyf, g.encode(order)...).padded()
		hmtx = hmtx.words(g.advance, g.box.Min.X)
	}
	limits := set.limits()
	return assemble(map[string]table{
		"OS/2": os2Table(w, order, limits),
		"cmap": cmapTable(order),
		"glyf": glyf,
		"head": headTable(w, limits),
		"hhea": hheaTable(limits),
		"hmtx": hmtx,
		"kern": kernTable(order),
		"loca": loca.words(len(glyf) / 2),
		"maxp": maxpTable(limits),
		"name": nameTable(w),
		"post": postTable(w),
	})
}

func assemble(tables map[string]table) []byte {
	const headerSize, recordSize, wholeFileSum = 12, 16, 0xb1b0afba
	file := table{}.words(1, 0, len(tables)).searchHints(len(tables), recordSize)
	var body table
	var adjustmentAt int
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		t, offset := tables[tag], headerSize+recordSize*len(tables)+len(body)
		if tag == "head" {
			adjustmentAt = offset + 8
		}
		file = append(file, tag...).long(t.checksum()).long(uint32(offset)).long(uint32(len(t)))
		body = append(body, t...).padded()
	}
	file = append(file, body...)
	binary.BigEndian.PutUint32(file[adjustmentAt:], wholeFileSum-file.checksum())
	return file
}

func (g glyph) encode(order []rune) table {
	switch {
	case len(g.parts) > 0:
		return g.encodeParts(order)
	case len(g.contours) > 0:
		return g.encodeContours()
	}
	return nil
}

func (g glyph) encodeParts(order []rune) table {
	const wordOffsets, moreParts = 0x03, 0x20
	t := table{}.words(-1).box(g.box)
	for i, p := range g.parts {
		flags := wordOffsets
		if i < len(g.parts)-1 {
			flags |= moreParts
		}
		t = t.words(flags, slices.Index(order, p.of), p.offset.X, p.offset.Y)
	}
	return t
}

func (g glyph) encodeContours() table {
	const onCurve = 0x01
	t := table{}.words(len(g.contours)).box(g.box)
	var flags, xs, ys table
	var pen image.Point
	for _, c := range g.contours {
		for _, n := range c {
			x, xFlags := encodeStep(n.X - pen.X)
			y, yFlags := encodeStep(n.Y - pen.Y)
			flag := xFlags | yFlags<<1
			if !n.control {
				flag |= onCurve
			}
			flags, xs, ys, pen = append(flags, flag), append(xs, x...), append(ys, y...), n.Point
		}
		t = t.words(len(flags) - 1)
	}
	return slices.Concat(t.words(0), flags, xs, ys) // no hinting instructions
}

// encodeStep gives the shortest form of a move, and its flags for the x axis.
func encodeStep(d int) (table, byte) {
	const short, sameOrPositive = 0x02, 0x10
	switch {
	case d == 0:
		return nil, sameOrPositive
	case 0 < d && d <= 0xff:
		return table{byte(d)}, short | sameOrPositive
	case -0xff <= d && d < 0:
		return table{byte(-d)}, short
	}
	return table{}.words(d), 0
}
