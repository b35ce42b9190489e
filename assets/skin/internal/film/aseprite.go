package film

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"slices"
)

const exportAgain = "export the sheet and its JSON again, together"

// cut is where a frame's pixels are in a sheet, and where they were before it was trimmed.
type cut struct {
	from image.Rectangle
	to   image.Point
}

// box is small enough that no sum of its fields overflows.
type box struct{ X, Y, W, H int16 }

func (b box) rect() image.Rectangle {
	corner := image.Pt(int(b.X), int(b.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(int(b.W), int(b.H)))}
}

type sheetFrame struct {
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
	Duration                            int
	place                               string
}

type sheetTag struct {
	Name, Direction string
	From, To        int
}

// ReadSheet reads the JSON that Aseprite writes beside a sheet of some size. It must be standard JSON.
func ReadSheet(text []byte, sheet image.Point) (*Film, error) {
	var export struct {
		Frames json.RawMessage
		Meta   struct {
			Size      box
			FrameTags []sheetTag
		}
	}
	if err := json.Unmarshal(text, &export); err != nil {
		return nil, fault("meta", "this is not what Aseprite writes (%v); %s", err, exportAgain)
	}
	if said := export.Meta.Size.rect().Size(); said != (image.Point{}) && said != sheet {
		const message = "this describes a sheet of %d×%d pixels and the picture is %d×%d; %s"
		return nil, fault("meta.size", message, said.X, said.Y, sheet.X, sheet.Y, exportAgain)
	}
	frames, err := readFrames(export.Frames)
	if err != nil {
		return nil, err
	}
	f := &Film{}
	for _, frame := range frames {
		if err := f.add(frame, sheet); err != nil {
			return nil, err
		}
	}
	if err := checkLimits("frames", len(frames), f.Size); err != nil {
		return nil, err
	}
	if len(export.Meta.FrameTags) > MaxFrames {
		return nil, fault("meta.frameTags", "there are more than %d tags; remove some", MaxFrames)
	}
	for i, tag := range export.Meta.FrameTags {
		if tag.From < 0 || tag.To < tag.From || tag.To >= len(frames) {
			const message = "the tag runs from frame %d to %d and the sheet from 0 to %d; " +
				"export all the frames, with Ignore Empty off"
			return nil, fault(fmt.Sprintf("meta.frameTags[%d]", i), message, tag.From, tag.To, len(frames)-1)
		}
		f.Tags = append(f.Tags, Tag{tag.Name, tag.order(f.All())})
	}
	return f, nil
}

// readFrames takes an array or a hash. A hash's order is the file's, where "10" comes after "9".
func readFrames(text []byte) (frames []sheetFrame, err error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, _ := decoder.Token() // anything else leaves no frames
	for hash := opening == json.Delim('{'); (hash || opening == json.Delim('[')) && decoder.More(); {
		frame := sheetFrame{place: fmt.Sprintf("frames[%d]", len(frames))}
		if hash {
			name, _ := decoder.Token() // the text has been parsed once
			frame.place = fmt.Sprint("frames.", name)
		}
		if err := decoder.Decode(&frame); err != nil {
			return nil, fault(frame.place, "this is not what Aseprite writes (%v); %s", err, exportAgain)
		}
		frames = append(frames, frame)
	}
	if len(frames) == 0 {
		return nil, fault("frames", "there is no frame; %s", exportAgain)
	}
	return frames, nil
}

func (f *Film) add(frame sheetFrame, sheet image.Point) error {
	c, size := cut{frame.Frame.rect(), frame.SpriteSourceSize.rect().Min}, frame.SourceSize.rect().Size()
	if size == (image.Point{}) {
		size = c.from.Size()
	}
	// Inner padding widens a frame on every side, and not its source.
	if source := frame.SpriteSourceSize.rect(); !source.Empty() {
		c.from = c.from.Inset(max(c.from.Dx()-source.Dx(), 0) / 2)
	}
	switch {
	case frame.Rotated:
		return fault(frame.place, "the frame is rotated; turn rotation off in the packer and export again")
	case min(size.X, size.Y) < 1 || !c.from.In(image.Rectangle{Max: sheet}):
		return fault(frame.place, "the frame is not within the picture of %d×%d; %s", sheet.X, sheet.Y, exportAgain)
	case len(f.cuts) > 0 && size != f.Size:
		return fault(frame.place, "the frame has another sourceSize than the first; export one sprite to a sheet")
	}
	f.Size, f.cuts, f.Delays = size, append(f.cuts, c), append(f.Delays, delayOf(frame.Duration))
	return nil
}

func (t sheetTag) order(all []int) []int {
	frames := all[t.From : t.To+1 : t.To+1]
	if t.Direction == "reverse" || t.Direction == "pingpong_reverse" {
		slices.Reverse(frames)
	}
	if t.Direction == "pingpong" || t.Direction == "pingpong_reverse" {
		for i := len(frames) - 2; i > 0; i-- {
			frames = append(frames, frames[i])
		}
	}
	return frames
}
