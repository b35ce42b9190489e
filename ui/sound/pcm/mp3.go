package pcm

import (
	"bytes"
	"errors"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio/mp3"
)

func openMP3(data []byte) (*Track, error) {
	data = skipID3(data) // the decoder would make room for all that a tag claims to hold
	if err := checkMP3(data); err != nil {
		return nil, err
	}
	stream, err := mp3.DecodeWithoutResampling(bytes.NewReader(repack22050(data)))
	if err != nil {
		return nil, err
	}
	lead, tail := mp3Silence(data, stream.SampleRate())
	source := &mp3Source{stream: stream, lead: lead * FrameSize, length: stream.Length() - (lead+tail)*FrameSize}
	if _, err := source.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	return &Track{source, stream.SampleRate(), source.length}, nil
}

// mp3Silence returns the frames of silence that an encoder added at each end,
// which would delay an effect and leave a gap in a loop. LAME and ffmpeg note
// them in a first, silent MP3 frame.
func mp3Silence(data []byte, rate int) (lead, tail int64) {
	const (
		decoderDelay = 529
		noteOffset   = 141 // from the "Xing" or "Info" mark, all its fields present
		allFields    = 0x0f
	)
	head := data[:min(len(data), 48)]
	mark := max(bytes.Index(head, []byte("Xing")), bytes.Index(head, []byte("Info")))
	if mark < 0 || len(data) < mark+noteOffset+3 || data[mark+7] != allFields {
		return 0, 0
	}
	note := data[mark+noteOffset:]
	delay, padding := int64(note[0])<<4|int64(note[1]>>4), int64(note[1]&0x0f)<<8|int64(note[2])
	noteFrame := int64(1152)
	if rate < 32000 { // MPEG-2 frames are half as long
		noteFrame /= 2
	}
	return noteFrame + delay + decoderDelay, max(padding-decoderDelay, 0)
}

func skipID3(data []byte) []byte {
	const headerSize = 10
	for len(data) >= headerSize && bytes.HasPrefix(data, []byte("ID3")) {
		size := 0
		for _, b := range data[6:headerSize] {
			size = size<<7 | int(b&0x7f)
		}
		data = data[min(headerSize+size, len(data)):]
	}
	return data
}

// mp3Source hides the silence at both ends, and seeks exactly.
type mp3Source struct {
	stream                 *mp3.Stream
	lead, length, position int64 // in bytes
}

func (s *mp3Source) Read(p []byte) (int, error) {
	if s.position >= s.length {
		return 0, io.EOF
	}
	n, err := s.stream.Read(p[:min(int64(len(p)), s.length-s.position)])
	s.position += int64(n)
	return n, err
}

// Seek decodes its way to the target from some way before, because an MP3
// frame borrows data from the frames that precede it.
func (s *mp3Source) Seek(offset int64, whence int) (int64, error) {
	const runUp = 12 * 1152 * FrameSize
	if whence == io.SeekCurrent && offset == 0 {
		return s.position, nil
	}
	if whence != io.SeekStart {
		return 0, errors.ErrUnsupported
	}
	target := s.lead + offset
	from, err := s.stream.Seek(max(target-runUp, 0), io.SeekStart)
	if err != nil {
		return 0, err
	}
	s.position = offset
	_, err = io.CopyN(io.Discard, s.stream, target-from)
	return offset, err
}
