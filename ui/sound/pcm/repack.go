package pcm

// The engine's MP3 decoder drops the padding byte of many 22,050 Hz frames,
// which shifts the data that later frames borrow and turns them to noise.
// Frames of the highest bit rate can hold the same data with no padding.
const (
	mp3HeaderSize    = 4
	repackedSize     = 522  // of an unpadded frame at 160 kbit/s
	repackedRateByte = 0xe0 // the header's third byte for such a frame
	maxBorrowed      = 255
)

// mp3Frame is an MPEG-2 layer III frame, less its audio data.
type mp3Frame struct {
	head  []byte // the header and the side information, with no checksum
	begin int    // where its audio data starts among that of all the frames
}

// repack22050 returns data with its padding removed if it is a 22,050 Hz MP3,
// and otherwise as it is.
func repack22050(data []byte) []byte {
	frames, audio := split22050(data)
	if len(frames) == 0 {
		return data
	}
	room := repackedSize - len(frames[0].head)
	laid := make([]byte, len(frames)*room)
	cursor := 0
	for i, frame := range frames {
		end := len(audio)
		if i+1 < len(frames) {
			end = max(frames[i+1].begin, frame.begin)
		}
		cursor = max(cursor, i*room-maxBorrowed)
		frame.head[mp3HeaderSize] = byte(i*room - cursor)
		cursor += copy(laid[cursor:(i+1)*room], audio[frame.begin:end])
	}
	repacked := make([]byte, 0, len(frames)*repackedSize)
	for i, frame := range frames {
		repacked = append(append(repacked, frame.head...), laid[i*room:][:room]...)
	}
	return repacked
}

// split22050 reads frames for as long as they are at 22,050 Hz.
func split22050(data []byte) (frames []mp3Frame, audio []byte) {
	kilobits := [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}
	for len(data) >= mp3HeaderSize && data[0] == 0xff && data[1]|1 == 0xf3 && data[2]&0x0c == 0 {
		size := 72000*kilobits[data[2]>>4]/22050 + int(data[2]>>1&1)
		sideStart, sideSize := mp3HeaderSize, 17
		if hasChecksum := data[1]&1 == 0; hasChecksum {
			sideStart += 2
		}
		if mono := data[3]>>6 == 3; mono {
			sideSize = 9
		}
		if size < sideStart+sideSize || size > len(data) {
			break
		}
		head := append([]byte{0xff, 0xf3, repackedRateByte, data[3]}, data[sideStart:][:sideSize]...)
		frames = append(frames, mp3Frame{head, max(len(audio)-int(data[sideStart]), 0)})
		audio = append(audio, data[sideStart+sideSize:size]...)
		data = data[size:]
	}
	return frames, audio
}
