// Package pcm turns sound files into the samples that the engine plays: 16-bit
// little-endian stereo at [Rate].
package pcm

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/ebiten/v2/audio"
	"github.com/hajimehoshi/ebiten/v2/audio/vorbis"
)

const (
	// Rate is the number of frames that the engine plays in a second.
	Rate = 44100
	// FrameSize is the number of bytes in a left and a right sample.
	FrameSize = 4

	minRate, maxRate = 4000, 384000
)

// Track is a sound file, decoded as it is read. It gives one stream only.
type Track struct {
	source io.ReadSeeker // frames at the file's own rate
	rate   int
	length int64 // in bytes
}

// Open reads the header of an Ogg Vorbis, WAV or MP3 file. It goes by the
// contents, so a wrong extension does no harm.
func Open(data []byte) (track *Track, err error) {
	defer contain(&err)
	switch {
	case bytes.HasPrefix(data, []byte("OggS")):
		track, err = openVorbis(data)
	case bytes.HasPrefix(data, []byte("RIFF")):
		track, err = openWAV(data)
	default:
		track, err = openMP3(data)
	}
	switch {
	case err != nil:
		return nil, err
	case track.rate < minRate || track.rate > maxRate:
		return nil, wrongRate("sampled", track.rate)
	case track.length < FrameSize:
		return nil, errors.New("it holds no sound")
	}
	return track, nil
}

func openVorbis(data []byte) (*Track, error) {
	if err := cmp.Or(checkOgg(data), checkVorbis(data)); err != nil {
		return nil, err
	}
	stream, err := vorbis.DecodeWithoutResampling(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return &Track{stream, stream.SampleRate(), stream.Length()}, nil
}

// Seconds returns the track's duration.
func (t *Track) Seconds() float64 { return float64(t.length/FrameSize) / float64(t.rate) }

// Once returns the track's samples from start to end.
func (t *Track) Once() io.Reader { return t.convert(io.LimitReader(t.source, t.length)) }

// Hasten makes the track play at a percentage of its speed, and so of its pitch.
func (t *Track) Hasten(percent int) { t.rate = t.rate * percent / 100 }

// Loop returns samples that play up to start+length, then from start again
// without end. Both are in seconds; a length of 0 reaches the end of the track.
func (t *Track) Loop(start, length float64) (io.Reader, error) {
	intro, loop := t.offset(start), t.offset(length)
	if length == 0 {
		loop = t.length - intro
	}
	// Points written with few decimals may pass the end by a hair.
	const slack = 0.01
	if intro < 0 || loop <= 0 || intro >= t.length || intro+loop > t.length+t.offset(slack) {
		return nil, fmt.Errorf("the loop does not fit in its %.3f seconds", t.Seconds())
	}
	// Looping before resampling keeps the seam between two true samples.
	return t.convert(audio.NewInfiniteLoopWithIntro(t.source, intro, min(loop, t.length-intro))), nil
}

func (t *Track) offset(seconds float64) int64 {
	return int64(seconds*float64(t.rate)+0.5) * FrameSize
}

func (t *Track) convert(frames io.Reader) io.Reader {
	if t.rate != Rate {
		frames = newResampler(frames, t.rate)
	}
	return contained{frames}
}

// contained turns a decoder's panic on a damaged file into an error.
type contained struct{ source io.Reader }

func (c contained) Read(p []byte) (n int, err error) {
	defer contain(&err)
	return c.source.Read(p)
}

func contain(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("it is damaged: %v", cause)
	}
}
