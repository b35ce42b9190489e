//go:build linux

package main

import (
	"cmp"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"zooroute/assets/skin"
	"zooroute/scenes/words"
	"zooroute/ui/iso"
	"zooroute/world"
)

// naive draws a scene's cells and sprites with one DrawImage each, looping over the whole
// map and skipping what is off screen, as the engine's isometric example does. It is handed
// the sprites ready sorted, and draws no light, weather or interface.
type naive struct {
	scene *scene
	tiles [world.BiomeCount]*ebiten.Image
	draws []naiveDraw
}

type naiveDraw struct {
	picture      *ebiten.Image
	at           iso.Ground
	anchor, unit iso.Vec
}

func newNaive(s *scene) *naive {
	n := &naive{scene: s}
	for b := range n.tiles {
		n.tiles[b] = ebiten.NewImage(iso.CellWidth, iso.CellHeight)
		n.tiles[b].Fill(s.Skin.Color(words.BiomeColour(world.Biome(b))))
	}
	sheets := map[skin.Name]*ebiten.Image{}
	for _, suffix := range [...]skin.Name{skin.Shadow, ""} {
		for p := range s.Props() {
			name := p.Sprite.Name + suffix
			if sheets[name] == nil {
				picture, err := s.Skin.Image(name)
				if err != nil { // not every sprite has a shadow
					continue
				}
				sheets[name] = ebiten.NewImageFromImage(picture)
			}
			size, frames := sheets[name].Bounds().Size(), p.Sprite.FrameCount()
			frame := image.Rect(0, 0, size.X/frames, size.Y).Add(image.Pt(p.Frame%frames*size.X/frames, 0))
			scale := cmp.Or(p.Size, 1)
			n.draws = append(n.draws, naiveDraw{
				picture: sheets[name].SubImage(frame).(*ebiten.Image),
				at:      p.At,
				anchor:  iso.Vec{X: float64(p.Sprite.Anchor[0]), Y: float64(p.Sprite.Anchor[1])}.Mul(scale),
				unit: iso.Vec{
					X: float64(p.Sprite.Size[0]) / float64(frame.Dx()),
					Y: float64(p.Sprite.Size[1]) / float64(frame.Dy()),
				}.Mul(scale),
			})
		}
	}
	return n
}

func (n *naive) draw(screen *ebiten.Image) {
	w, scale, origin := n.scene.Game.Land(), n.scene.Camera.Scale(), n.scene.Camera.Origin()
	var options ebiten.DrawImageOptions
	for p := range w.Bounds().Cells() {
		at := iso.Ground{X: float64(p.X), Y: float64(p.Y)}.Project().Mul(scale).Add(origin)
		if pad := iso.CellWidth * scale; at.X < -pad || at.Y < -pad || at.X > screenWidth+pad || at.Y > screenHeight {
			continue
		}
		options.GeoM.Reset()
		options.GeoM.Translate(-iso.CellWidth/2, 0)
		options.GeoM.Scale(scale, scale)
		options.GeoM.Translate(at.X, at.Y)
		screen.DrawImage(n.tiles[w.Biome(p)], &options)
	}
	for _, d := range n.draws {
		at := d.at.Project().Sub(d.anchor).Mul(scale).Add(origin)
		options.GeoM.Reset()
		options.GeoM.Scale(d.unit.X*scale, d.unit.Y*scale)
		options.GeoM.Translate(at.X, at.Y)
		screen.DrawImage(d.picture, &options)
	}
}
