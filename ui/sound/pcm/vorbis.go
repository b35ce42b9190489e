package pcm

import (
	"encoding/binary"
	"errors"
	"math"
	"math/bits"
)

var errHeaders = errors.New("its headers are damaged")

// checkVorbis reads the counts in a file's headers, because the decoder believes them: a small file could have it
// ask for terabytes, which no recover survives, or wait for ever for entries that are not there.
func checkVorbis(data []byte) error {
	const comments, setup, mark = 3, 5, len("\x01vorbis")
	packets := oggPackets(data, 3)
	if len(packets) < 3 {
		return errHeaders
	}
	for _, packet := range packets {
		switch {
		case len(packet) < mark,
			packet[0] == comments && !commentsFit(packet[mark:]),
			packet[0] == setup && !codebooksFit(&bitReader{data: packet[mark:]}):
			return errHeaders
		}
	}
	return nil
}

// oggPackets joins the segments of a file's first pages.
func oggPackets(data []byte, most int) (packets [][]byte) {
	const pageHeader, flagsAt, continued, fullSegment = 27, 5, 1, 255
	if len(data) < pageHeader || data[flagsAt]&continued != 0 {
		return nil
	}
	var packet []byte
	for len(data) >= pageHeader && len(data) >= pageHeader+int(data[pageHeader-1]) {
		sizes := data[pageHeader:][:data[pageHeader-1]]
		data = data[pageHeader+len(sizes):]
		for _, size := range sizes {
			if int(size) > len(data) {
				return packets
			}
			if packet, data = append(packet, data[:size]...), data[size:]; size < fullSegment {
				if packets, packet = append(packets, packet), nil; len(packets) == most {
					return packets
				}
			}
		}
	}
	return packets
}

func commentsFit(body []byte) bool {
	const number = 4 // bytes, of which each comment has one for its length
	if len(body) < 2*number || uint64(binary.LittleEndian.Uint32(body)) > uint64(len(body)-2*number) {
		return false
	}
	body = body[number+binary.LittleEndian.Uint32(body):] // past the encoder's name
	return uint64(binary.LittleEndian.Uint32(body)) <= uint64(len(body)/number)
}

// codebooksFit follows section 3.2.1 of the Vorbis I specification.
func codebooksFit(r *bitReader) bool {
	left := 1 << 20 // values in all the books, ten times what encoders write
	for range r.read(8) + 1 {
		r.skip(24) // a signature
		dimensions, entries := r.read(16), r.read(24)
		if dimensions == 0 || entries == 0 || entries > left/dimensions {
			return false
		}
		if left -= dimensions * entries; !r.skipLengths(entries) {
			return false
		}
		if lookup := r.read(4); lookup > 0 {
			r.skip(2 * 32) // the least value, and the step
			width, count := r.read(4)+1, dimensions*entries
			if lookup == 1 {
				count = int(math.Pow(float64(entries), 1/float64(dimensions)))
			}
			r.skip(1 + width*count)
		}
	}
	return !r.spent()
}

// bitReader reads the lowest bits first, and zeros past the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) skip(count int) { r.at += count }

func (r *bitReader) spent() bool { return r.at/8 >= len(r.data) }

func (r *bitReader) read(count int) (value int) {
	for i := range count {
		if !r.spent() {
			value |= int(r.data[r.at/8]>>(r.at%8)&1) << i
		}
		r.at++
	}
	return value
}

// skipLengths passes the lengths of a book's codewords, and reports whether they are all there.
func (r *bitReader) skipLengths(entries int) bool {
	const width, longest = 5, 32
	if ordered := r.read(1) == 1; ordered {
		for length := r.read(width) + 1; entries > 0 && length <= longest; length++ {
			entries -= r.read(bits.Len(uint(entries)))
		}
		return entries == 0
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.skip(width)
		}
	}
	return !r.spent()
}
