package pcm

import (
	"bytes"
	"errors"
	"fmt"
)

// refusal is a healthy file that cannot be played, because of one setting of its export.
type refusal struct{ found, remedy string }

func (r refusal) Error() string { return r.found }

// Explain words why a file cannot be played, and what to do about it.
func Explain(err error) string {
	remedy := "export it again as Ogg Vorbis, MP3 or WAV, in mono or stereo at 44,100 Hz"
	if r, ok := errors.AsType[refusal](err); ok {
		remedy = r.remedy
	}
	return fmt.Sprintf("cannot be played (%v); %s", err, remedy)
}

func wrongRate(format string, rate int) error {
	const remedy = "set the sample rate to 44100 Hz and export it again"
	return refusal{fmt.Sprintf("it is %s at %d Hz", format, rate), remedy}
}

func wrongChannels(count int) error {
	return refusal{fmt.Sprintf("it has %d channels", count), "mix it down to mono or stereo and export it again"}
}

// checkOgg reads the first packet, which names the codec.
func checkOgg(data []byte) error {
	const pageHeader, channelsAt = 27, 11
	if len(data) < pageHeader {
		return nil
	}
	packet := data[min(pageHeader+int(data[pageHeader-1]), len(data)):]
	for mark, codec := range map[string]string{
		"OpusHead": "Opus", "\x7fFLAC": "FLAC", "Speex   ": "Speex", "\x80theora": "Theora",
	} {
		if bytes.HasPrefix(packet, []byte(mark)) {
			const remedy = "set the codec to Vorbis (in ffmpeg, -c:a libvorbis), or export it as WAV"
			return refusal{"this Ogg file's codec is " + codec + ", not Vorbis", remedy}
		}
	}
	if bytes.HasPrefix(packet, []byte("\x01vorbis")) && len(packet) > channelsAt && packet[channelsAt] > 2 {
		return wrongChannels(int(packet[channelsAt]))
	}
	return nil
}

// checkMP3 reads the first frame's header. The decoder has neither MPEG-2.5, which encoders pick for
// the lowest rates, nor the other layers.
func checkMP3(data []byte) error {
	data = bytes.TrimLeft(data, "\x00")
	if len(data) < mp3HeaderSize || data[0] != 0xff || data[1]&0xe0 != 0xe0 {
		return nil
	}
	const mpeg25, layer3 = 0, 1
	switch version, layer, rate := data[1]>>3&3, data[1]>>1&3, data[2]>>2&3; {
	case layer != layer3:
		codec := [...]string{0: "AAC", 2: "MP2", 3: "MP1"}[layer]
		const remedy = "set the codec to MP3 (in ffmpeg, -c:a libmp3lame), or export it as WAV"
		return refusal{"its codec is " + codec + ", not MP3", remedy}
	case version == mpeg25 && rate < 3:
		return wrongRate("an MP3", [...]int{11025, 12000, 8000}[rate])
	}
	return nil
}
