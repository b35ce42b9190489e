package title

import (
	"image"
	"runtime"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game/save/pace"
	"zooroute/ui"
	"zooroute/world"
)

// The preview's size, in logical pixels.
const previewWidth, previewHeight = 520, 292

// worldChoice is what tells one new world from another.
type worldChoice struct {
	land world.Land
	seed int64
	size int
}

// preview shows the world that the form would start. It is made beside the frames, and the
// last picture stays, faded, until the next is ready.
type preview struct {
	wanted  worldChoice // the zero value is none
	shown   worldChoice
	texture *ebiten.Image
	ready   chan *image.NRGBA // closed with no picture if the figures allow no such world
	dropped *atomic.Bool
}

// want starts on a picture, and drops the work on any other.
func (t *Title) want(choice worldChoice) {
	p := &t.preview
	if choice == p.wanted {
		return
	}
	if p.dropped != nil {
		p.dropped.Store(true)
	}
	if p.wanted, p.ready = choice, nil; choice == (worldChoice{}) || choice == p.shown {
		return
	}
	ready, dropped := make(chan *image.NRGBA, 1), new(atomic.Bool)
	p.ready, p.dropped = ready, dropped
	figures, colours, pacer := t.home.Rules.World, paletteOf(t.media.Skin), pace.New()
	yield := func() {
		if pacer.Yield(); dropped.Load() {
			runtime.Goexit() // a huge world takes seconds, and typing a seed asks for one at each key
		}
	}
	go func() {
		defer close(ready)
		w, err := world.GenerateLand(choice.land, choice.seed, choice.size, figures, func(int) { yield() })
		if err == nil {
			ready <- sketch(w, colours, yield)
		}
	}()
}

// watchPreview follows the form.
func (t *Title) watchPreview() {
	form, _ := t.Showing().(newGame)
	choice, _ := form.choice()
	t.want(choice)
	select {
	case picture := <-t.preview.ready:
		if t.preview.ready = nil; picture != nil {
			t.preview.show(picture)
		}
	default:
	}
}

func (p *preview) show(picture *image.NRGBA) {
	if p.texture != nil {
		p.texture.Deallocate()
	}
	p.texture, p.shown = ebiten.NewImageFromImage(picture), p.wanted
}

func (t *Title) previewNode(width float64) *ui.Node {
	p := &t.preview
	isSlow := func() bool { return p.ready != nil && p.wanted.size > world.DefaultSize }
	note := ui.Watch(isSlow, func(slow bool) *ui.Node {
		if !slow {
			return nil
		}
		return ui.Pill(ui.Caption(t.Text("new.preview.wait"))).Place(ui.Center)
	})
	return ui.Stack(ui.Canvas(width, width*previewHeight/previewWidth, p.draw).ID("new.preview"), note)
}

func (p *preview) draw(screen *ebiten.Image, area image.Rectangle, _ float64) {
	if p.texture == nil {
		return
	}
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	fit := min(float64(area.Dx())/sketchWidth, float64(area.Dy())/sketchHeight)
	options.GeoM.Scale(fit, fit)
	spareX, spareY := float64(area.Dx())-fit*sketchWidth, float64(area.Dy())-fit*sketchHeight
	options.GeoM.Translate(float64(area.Min.X)+spareX/2, float64(area.Min.Y)+spareY/2)
	if p.shown != p.wanted {
		options.ColorScale.ScaleAlpha(.6)
	}
	screen.DrawImage(p.texture, &options)
}
