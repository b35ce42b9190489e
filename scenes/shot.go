package scenes

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/game"
	"zooroute/game/event"
	"zooroute/game/fauna"
	"zooroute/scenes/panels/album"
	"zooroute/scenes/panels/career"
	"zooroute/scenes/play"
	"zooroute/ui/input"
	"zooroute/ui/iso"
	"zooroute/world"
)

// SceneName names a screen that a shot can show.
type SceneName string

// The scenes.
const (
	WorldScene    SceneName = "world"
	AtlasScene    SceneName = "atlas"
	ZooScene      SceneName = "zoo"
	PostcardScene SceneName = "postcard"
	AlbumScene    SceneName = "album"
	GalleryScene  SceneName = "gallery"
	CareerScene   SceneName = "career"
	CoatsScene    SceneName = "coats"
	FairScene     SceneName = "fair"
)

// Scenes lists every scene.
func Scenes() []SceneName {
	return []SceneName{
		WorldScene, AtlasScene, ZooScene, PostcardScene, AlbumScene, CareerScene, GalleryScene, CoatsScene, FairScene,
	}
}

// Framing says what a shot shows.
type Framing struct {
	Scene        SceneName
	Zoo          world.SiteIndex // whose park the zoo and the postcard show
	Species      fauna.SpeciesID // whose coats are shown
	Second       float64         // of the Fair
	Frames       int             // after the first, the game runs on
	Size         image.Point
	Zoom         float64 // 0 keeps the default; less than the least shows the whole map
	At           *iso.Ground
	Bare         bool // leaves the interface out
	TimeOverride play.TimeOverride
}

// settleUpdates lets panels finish appearing.
const settleUpdates = 40

// FramesPerSecond is the pace of a shot of several frames.
const FramesPerSecond = 20

// Shoot draws a game off screen, at exactly the size asked. Each frame's picture lasts until keep returns.
func Shoot(options Options, f Framing, keep func(frame int, picture image.Image) error) error {
	a, err := newApp(options)
	if err != nil {
		return err
	}
	ebiten.SetWindowSize(64, 64)
	return runEngine(a, func() error {
		picture := image.NewRGBA(image.Rectangle{Max: f.Size})
		canvas := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		draw := a.compose(f)
		draw(canvas) // a sprite with no manifest entry learns its size when first drawn
		for frame := range f.Frames {
			draw(canvas)
			canvas.ReadPixels(picture.Pix)
			if err := keep(frame, picture); err != nil {
				return err
			}
			for range play.UpdatesPerSecond / FramesPerSecond {
				a.play.Update()
				a.shown().Update(noInput(), f.screen())
			}
		}
		return ebiten.Termination
	})
}

func (f Framing) screen() play.Screen { return play.ScreenOf(f.Size, 1) }

func noInput() *input.State { return &input.State{Pinch: 1} }

// compose opens a shot's scene and aims its camera.
func (a *app) compose(f Framing) (draw func(*ebiten.Image)) {
	screen, idle := f.screen(), noInput()
	a.play.TimeOverride = f.TimeOverride
	a.game.DrainEvents(func(event.Stamped) {}) // old news would cover the picture
	camera, drawLand, middle := a.scenes.world.Camera, a.scenes.world.DrawLand, float64(a.play.Game.Land().Size())/2
	whole := iso.Ground{X: middle, Y: middle}
	switch f.Scene {
	case GalleryScene:
		a.media.InGallery = true
		a.gallery.Show(f.TimeOverride)
	case AtlasScene:
		drawLand, f.Bare = a.scenes.world.PrintAtlas, true
	case CoatsScene:
		drawLand, f.Bare = func(dst *ebiten.Image) { a.gallery.PrintCoats(dst, f.Species) }, true
	case AlbumScene:
		_ = a.game.Do(game.StickIn{}) // it is refused only if nothing is loose
		a.scenes.hud.Open(album.Book{})
	case CareerScene:
		a.scenes.hud.Open(career.Office{})
	case FairScene:
		a.scenes.show(a.scenes.finale)
		drawLand = a.scenes.zoo.DrawLand
	case ZooScene, PostcardScene:
		a.scenes.VisitZoo(f.Zoo)
		camera, drawLand = a.scenes.zoo.Camera, a.scenes.zoo.DrawLand
	}
	a.scenes.Update(idle, screen) // a scene chooses its opening view for the screen
	if a.scenes.InZoo() {
		whole = a.scenes.zoo.Middle()
	}
	at, zoom := camera.Target(), cmp.Or(f.Zoom, camera.Zoom())
	if f.At != nil {
		at = *f.At
	}
	if f.Scene == PostcardScene {
		a.scenes.zoo.MakePostcard()
		a.scenes.Update(idle, screen)
		a.scenes.postcard.WholePark, drawLand = zoom <= camera.MinZoom(), a.scenes.postcard.Print
	}
	if zoom <= camera.MinZoom() {
		at, zoom = whole, camera.MinZoom()
	}
	camera.JumpTo(at, zoom)
	for range settleUpdates {
		a.scenes.finale.Seek(f.Second)
		a.shown().Update(idle, screen)
	}
	if f.Bare {
		return drawLand
	}
	return a.shown().Draw
}
