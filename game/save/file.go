package save

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	"zooroute/game/save/pace"
)

// Kind is what a file holds.
type Kind string

// The kinds.
const (
	Save      Kind = "save"
	Recording Kind = "recording"
)

// Extension ends the name of a file of this kind.
func (k Kind) Extension() string { return ".zoo" + string(k) }

func (k Kind) signature() []byte { return []byte("zooroute " + k + " ") }

// MaxBytes bounds a file, packed and unpacked.
const MaxBytes = 64 << 20

// maxValues bounds the memory that decoding takes: three bytes of JSON can ask for a large struct.
const maxValues = 1 << 20

const (
	maxCardBytes = 4 << 10
	chunkBytes   = 16 << 10 // packed between two chances to yield
)

// file is a container whose checksum holds. Its layout is the same in every version:
//
//	zooroute KIND VERSION, and a newline
//	the card as JSON, and a newline
//	the body as gzipped JSON
//	the SHA-256 of all the above, 32 bytes
type file struct {
	version int
	card    Card
	packed  []byte
}

// pack makes a file. It refuses a body that unpack would refuse, so that such a file never
// replaces a good one.
func pack[Body any](kind Kind, card Card, body Body, pacer *pace.Pacer) ([]byte, error) {
	text, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	if err := checkBulk(text); err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(fmt.Appendln(kind.signature(), Version))
	if err := json.NewEncoder(out).Encode(card); err != nil {
		return nil, err
	}
	packer := gzip.NewWriter(out) // writing to memory cannot fail
	for chunk := range slices.Chunk(text, chunkBytes) {
		pacer.Yield()
		packer.Write(chunk)
	}
	packer.Close()
	return seal(out.Bytes()), nil
}

func seal(content []byte) []byte {
	sum := sha256.Sum256(content)
	return append(content, sum[:]...)
}

// parse checks a file and reads its card, without unpacking its body.
func parse(kind Kind, data []byte) (file, error) {
	signature := kind.signature()
	switch end := len(data) - sha256.Size; {
	case len(data) > MaxBytes:
		return file{}, errTooBig()
	case !bytes.HasPrefix(data, signature) && !bytes.HasPrefix(signature, data):
		return file{}, fmt.Errorf("%w: it is not a Zooroute %s, or its first line is damaged", Foreign, kind)
	case end < len(signature) || sha256.Sum256(data[:end]) != [sha256.Size]byte(data[end:]):
		return file{}, fmt.Errorf("%w: its checksum is wrong, so it was cut short or changed; use a backup", Damaged)
	}
	number, rest, _ := bytes.Cut(data[len(signature):len(data)-sha256.Size], []byte("\n"))
	card, packed, _ := bytes.Cut(rest, []byte("\n"))
	version, err := strconv.Atoi(string(number))
	if err != nil || version < 1 {
		return file{}, fmt.Errorf("%w: its first line gives no format version", Damaged)
	}
	f := file{version: version, packed: packed}
	cardOK := len(card) <= maxCardBytes && json.Unmarshal(card, &f.card) == nil
	switch {
	case version > Version: // with what could be read of its card, to show whose zoo it is
		return f, fmt.Errorf("%w: it has format %d, and this game reads up to %d; update the game",
			Newer, version, Version)
	case !cardOK:
		return file{}, fmt.Errorf("%w: its second line is not a card", Damaged)
	}
	return f, nil
}

// unpack checks a file and returns its body, as JSON.
func unpack(kind Kind, data []byte, pacer *pace.Pacer) (f file, body []byte, err error) {
	if f, err = parse(kind, data); err != nil {
		return f, nil, err
	}
	if body, err = f.inflate(pacer); err != nil {
		return f, nil, err
	}
	return f, body, checkBulk(body)
}

// inflate goes by the length that ends a gzip stream, so a huge body is refused unread and
// one that lies about its length is read no further.
func (f file) inflate(pacer *pace.Pacer) ([]byte, error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(f.packed))
	if err != nil {
		return nil, fmt.Errorf("%w: its body does not unpack: %w", Damaged, err)
	}
	length := binary.LittleEndian.Uint32(f.packed[len(f.packed)-4:])
	if length > MaxBytes {
		return nil, errTooBig()
	}
	text := make([]byte, length)
	for chunk := range slices.Chunk(text, chunkBytes) {
		pacer.Yield()
		if _, err := io.ReadFull(unpacker, chunk); err != nil {
			return nil, fmt.Errorf("%w: its body does not unpack: %w", Damaged, err)
		}
	}
	if _, err := io.ReadFull(unpacker, make([]byte, 1)); err != io.EOF {
		return nil, fmt.Errorf("%w: its body does not end where it says", Damaged)
	}
	return text, nil
}

func checkBulk(text []byte) error {
	if len(text) > MaxBytes {
		return errTooBig()
	}
	if bytes.Count(text, []byte(",")) > maxValues {
		return fmt.Errorf("%w: it holds more than %d values", TooBig, maxValues)
	}
	return nil
}

func errTooBig() error { return fmt.Errorf("%w: the limit is %d MB, unpacked", TooBig, MaxBytes>>20) }

// ReadAll reads a file of unknown origin, and gives up on one that is too big to be ours.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, errTooBig()
	}
	return data, err
}
