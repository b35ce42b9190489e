package worldmap

import (
	"errors"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/assets/webm"
	"zooroute/game/event"
	"zooroute/scenes/play"
	"zooroute/ui/iso"
)

const (
	shineName    skin.Name = "shine_hover"
	shineUpdates           = play.UpdatesPerSecond * 6 / 10
	// A frame covers a cell's diamond and a margin round it, on the plane.
	shineWidth, shineHeight = 144, 80
)

// clip is a video, or a strip of pictures in its place.
type clip interface {
	FrameAt(progress float64) int
	Frame(index int) (*image.RGBA, error)
}

// strip is a picture whose frames lie side by side.
type strip struct {
	sheet  *image.RGBA
	frames int
}

func (s strip) FrameAt(progress float64) int { return int(progress * float64(s.frames)) }

func (s strip) Frame(index int) (*image.RGBA, error) {
	width := s.sheet.Rect.Dx() / s.frames
	return s.sheet.SubImage(image.Rect(index*width, 0, (index+1)*width, s.sheet.Rect.Dy())).(*image.RGBA), nil
}

// shine is the glint that crosses a cell once when the pointer enters it. Each frame is
// decoded when first shown, so that neither start-up nor one update pays for them all.
type shine struct {
	source  *skin.Skin // that the clip was read from
	clip    clip       // nil if it is missing or broken
	frames  map[int]*ebiten.Image
	showing *ebiten.Image
}

func (s *shine) update(m *Map) {
	s.showing = nil
	if !m.pointer.hovering || m.pointer.rested >= shineUpdates || m.Settings().ReducedMotion {
		return
	}
	if err := s.show(m.Skin, float64(m.pointer.rested)/shineUpdates); err != nil {
		s.clip = nil
		m.Announce(event.Trouble{Detail: fmt.Sprintf("%s.webm: %v", shineName, err)})
	}
}

func (s *shine) show(from *skin.Skin, progress float64) error {
	if s.source != from {
		opened, err := openShine(from)
		if errors.Is(err, skin.ErrPending) {
			return nil
		}
		*s = shine{source: from, clip: opened, frames: map[int]*ebiten.Image{}}
		if err != nil {
			return err
		}
	}
	if s.clip == nil {
		return nil
	}
	index := s.clip.FrameAt(progress)
	if s.frames[index] == nil {
		pixels, err := s.clip.Frame(index)
		if err != nil {
			return err
		}
		s.frames[index] = ebiten.NewImageFromImage(pixels)
	}
	s.showing = s.frames[index]
	return nil
}

// openShine prefers a strip, for designers who have no video encoder.
func openShine(from *skin.Skin) (clip, error) {
	if sheet, err := from.Image(shineName); err == nil {
		size, frames := sheet.Rect.Size(), from.Manifest().Sprites[shineName].Frames
		if frames == 0 { // as many as fit, at the usual proportions
			frames = (size.X*shineHeight/size.Y + shineWidth/2) / shineWidth
		}
		return strip{sheet, min(max(frames, 1), size.X)}, nil
	}
	data, _, err := from.Bytes(shineName)
	if err != nil {
		return nil, err
	}
	video, err := webm.Open(data)
	if err != nil {
		return nil, err
	}
	return video, nil
}

func (s *shine) draw(m *Map, screen *ebiten.Image) {
	if s.showing == nil {
		return
	}
	size, frame := iso.Vec{X: shineWidth, Y: shineHeight}.Mul(m.Camera.Scale()), iso.VecOf(s.showing.Bounds().Size())
	corner := m.onScreen(m.pointer.cell).Sub(size.Mul(.5))
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if m.Skin.Manifest().Style.Filter == skin.Nearest {
		options.Filter = ebiten.FilterNearest
	}
	options.GeoM.Scale(size.X/frame.X, size.Y/frame.Y)
	options.GeoM.Translate(corner.X, corner.Y)
	m.Batch.Flush()
	screen.DrawImage(s.showing, &options)
}
