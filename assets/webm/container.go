package webm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"time"
)

// elementID names an element of the container, as in the Matroska specification.
type elementID uint64

const (
	idSegment         elementID = 0x18538067
	idInfo            elementID = 0x1549a966
	idTimestampScale  elementID = 0x2ad7b1
	idTracks          elementID = 0x1654ae6b
	idTrackEntry      elementID = 0xae
	idTrackNumber     elementID = 0xd7
	idCodec           elementID = 0x86
	idCluster         elementID = 0x1f43b675
	idTimestamp       elementID = 0xe7
	idSimpleBlock     elementID = 0xa3
	idBlockGroup      elementID = 0xa0
	idBlock           elementID = 0xa1
	idBlockAdditions  elementID = 0x75a1
	idBlockMore       elementID = 0xa6
	idBlockAdditional elementID = 0xa5
)

const signature = "\x1a\x45\xdf\xa3"

var errDamaged = errors.New("it is damaged or cut short")

// block is one frame, still compressed.
type block struct {
	at            time.Duration
	colour, alpha []byte
}

type track struct {
	number uint64
	codec  string
}

// demuxer collects the blocks of the first video track.
type demuxer struct {
	tick    time.Duration
	tracks  []track
	cluster int64 // its time, in ticks
	blocks  []block
	inVideo bool // whether the last block was the video's
}

// demux reads the elements as a flat list, stepping into the parents that matter. No nesting
// can then exhaust the stack, and a parent of unknown size, as in a recording, is no trouble.
func demux(data []byte) ([]block, error) {
	if !bytes.HasPrefix(data, []byte(signature)) {
		return nil, errors.New("it is not a WebM file")
	}
	d := demuxer{tick: time.Millisecond}
	for len(data) > 0 {
		id, body, rest, err := nextElement(data)
		if err == nil {
			err = d.take(id, body)
		}
		if err != nil {
			return nil, err
		}
		data = rest
	}
	if len(d.blocks) == 0 {
		return nil, errors.New("it holds no video")
	}
	return d.blocks, nil
}

// nextElement gives a parent no body, so that its children come next.
func nextElement(data []byte) (id elementID, body, rest []byte, err error) {
	_, idLength := varint(data)
	size, sizeLength := varint(data[idLength:])
	if idLength == 0 || sizeLength == 0 {
		return 0, nil, nil, errDamaged
	}
	id, rest = elementID(unsigned(data[:idLength])), data[idLength+sizeLength:]
	fits, unknown := size <= uint64(len(rest)), size == 1<<(7*sizeLength)-1
	switch id {
	case idSegment, idInfo, idTracks, idTrackEntry, idCluster, idBlockGroup, idBlockAdditions, idBlockMore:
		if fits || unknown {
			return id, nil, rest, nil
		}
	}
	if !fits {
		return 0, nil, nil, errDamaged
	}
	return id, rest[:size], rest[size:], nil
}

func (d *demuxer) take(id elementID, body []byte) error {
	const maxTracks, maxTicks = 32, 1 << 31 // with ticks of a second at most, no time overflows
	last := len(d.tracks) - 1
	switch number := unsigned(body[:min(len(body), 8)]); {
	case id == idTimestampScale && number > uint64(time.Second), id == idTimestamp && number > maxTicks,
		id == idTrackEntry && len(d.tracks) == maxTracks:
		return errDamaged
	case id == idTimestampScale:
		d.tick = time.Duration(number)
	case id == idTimestamp:
		d.cluster = int64(number)
	case id == idTrackEntry:
		d.tracks = append(d.tracks, track{})
	case id == idTrackNumber && last >= 0:
		d.tracks[last].number = number
	case id == idCodec && last >= 0:
		d.tracks[last].codec = string(bytes.TrimRight(body, "\x00"))
	case id == idBlock, id == idSimpleBlock:
		return d.takeBlock(body)
	case id == idBlockAdditional && d.inVideo:
		d.blocks[len(d.blocks)-1].alpha = body
	}
	return nil
}

func (d *demuxer) takeBlock(body []byte) error {
	const headerLength, lacing = 3, 0x06
	number, length := varint(body)
	if length == 0 || len(body) < length+headerLength {
		return errDamaged
	}
	video, found := d.video()
	if d.inVideo = found && number == video.number; !d.inVideo {
		return nil
	}
	header := body[length:]
	switch {
	case video.codec != "V_VP8":
		return fmt.Errorf("its codec is %.20q and the game reads only VP8", video.codec)
	case header[2]&lacing != 0:
		return errors.New("it packs several frames in a block")
	case len(d.blocks) == MaxFrames:
		return fmt.Errorf("it has more than the limit of %d frames, so shorten it", MaxFrames)
	}
	ticks := d.cluster + int64(int16(binary.BigEndian.Uint16(header)))
	d.blocks = append(d.blocks, block{at: time.Duration(ticks) * d.tick, colour: header[headerLength:]})
	return nil
}

func (d *demuxer) video() (track, bool) {
	for _, t := range d.tracks {
		if strings.HasPrefix(t.codec, "V_") {
			return t, true
		}
	}
	return track{}, false
}

// varint reads a number whose leading zeros tell its length. A length of 0 means damage.
func varint(data []byte) (value uint64, length int) {
	if len(data) == 0 || data[0] == 0 {
		return 0, 0
	}
	if length = bits.LeadingZeros8(data[0]) + 1; length > len(data) {
		return 0, 0
	}
	return unsigned(data[:length]) &^ (1 << (7 * length)), length
}

func unsigned(data []byte) (value uint64) {
	for _, b := range data {
		value = value<<8 | uint64(b)
	}
	return value
}
