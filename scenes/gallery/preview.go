package gallery

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"zooroute/assets/skin"
	"zooroute/assets/webm"
	"zooroute/scenes/outdoors"
	"zooroute/ui"
	"zooroute/ui/input"
	"zooroute/ui/iso"
)

// preview shows the chosen item large, with the same stage and light as the game.
type preview struct {
	*Gallery
	stage iso.Stage
	light *ebiten.Image

	// As last drawn.
	scale, density float64
	handles        []iso.Vec
	drawn          skin.Name

	dragging bool
	shift    [2]int // of the anchor, until the skin has taken it in
	shifted  *skin.Skin
}

func vec(p [2]int) iso.Vec { return iso.Vec{X: float64(p[0]), Y: float64(p[1])} }

func footprint(s skin.Sprite) [2]int { return [2]int{max(s.Footprint[0], 1), max(s.Footprint[1], 1)} }

// fit centres one frame in an area, as large as will go.
func fit(s skin.Sprite, area image.Rectangle) (scale float64, corner iso.Vec) {
	const largest = 4
	room, size := iso.VecOf(area.Size()), vec(s.Size)
	scale = max(min(room.X/size.X, room.Y/size.Y, largest), 1e-3)
	return scale, iso.VecOf(area.Min).Add(room.Sub(size.Mul(scale)).Mul(.5))
}

// slots shares an area between frames, in the grid that shows them largest.
func slots(s skin.Sprite, count int, area image.Rectangle, captionRoom int) (best []image.Rectangle) {
	largest := math.Inf(-1)
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		size := image.Pt(area.Dx()/columns, area.Dy()/rows)
		across := float64(size.X) / float64(max(s.Size[0], iso.CellWidth))
		down := float64(size.Y-captionRoom) / float64(s.Size[1]+iso.CellHeight/4)
		if scale := min(across, down); scale > largest {
			largest, best = scale, best[:0]
			for i := range count {
				corner := area.Min.Add(image.Pt(i%columns*size.X, i/columns*size.Y))
				best = append(best, image.Rectangle{Max: size}.Add(corner))
			}
		}
	}
	return best
}

func (e *preview) anchor(s skin.Sprite) [2]int {
	return [2]int{s.Anchor[0] + e.shift[0], s.Anchor[1] + e.shift[1]}
}

// drag moves the anchor with the pointer, and reports whether the pointer has hold of it or could.
func (e *preview) drag(in *input.State) bool {
	entry, _ := e.Skin.Sprite(e.item)
	if !e.dragging && (e.shifted != e.Skin || e.Packs.Pending == 0) {
		e.shift = [2]int{}
	}
	if e.drawn != e.item {
		return false
	}
	e.dragging = e.dragging || in.Pressed && e.onHandle(in.PressAt)
	if !e.dragging {
		return e.onHandle(in.Pointer)
	}
	moved := iso.VecOf(in.Pointer.Sub(in.PressAt)).Mul(1 / e.scale).Round()
	for axis, by := range [...]int{moved.X, moved.Y} {
		const margin = iso.CellHeight // how far outside its picture an anchor may go
		e.shift[axis] = min(max(entry.Anchor[axis]+by, -margin), entry.Size[axis]+margin) - entry.Anchor[axis]
	}
	if e.dragging, e.shifted = in.Down && !in.Released, e.Skin; !e.dragging && !in.Clicked && e.shift != [2]int{} {
		e.Packs.MoveAnchor(e.item, e.anchor(entry), e.Text("skins.mine"))
	}
	return true
}

func (e *preview) onHandle(pixel image.Point) bool {
	const reach = 22
	for _, handle := range e.handles {
		if d := handle.Sub(iso.VecOf(pixel)); math.Hypot(d.X, d.Y) <= reach*e.density {
			return true
		}
	}
	return false
}

func (e *preview) drawSprite(dst *ebiten.Image, area image.Rectangle, density float64) {
	if area.Empty() {
		return
	}
	entry, _ := e.Skin.Sprite(e.item)
	takes := e.takes(entry)
	e.lightUp(dst, area)
	e.stage.Look = outdoors.Look(e.season)
	e.stage.Glow = e.hour.Night()
	e.handles, e.drawn, e.density = e.handles[:0], e.item, density
	e.Batch.Begin(dst, e.light)
	for i, slot := range slots(entry, len(takes), area, int(46*density)) {
		prop, mirrored, plain := takes[i].prop, takes[i].mirrored, takes[i].plain
		caption := image.Pt(slot.Min.X+slot.Dx()/2, slot.Max.Y-int(16*density))
		slot.Max.Y -= int(26 * density)
		// The frame is fitted with room for its footprint, which may be wider and reach lower.
		padded := entry
		if !plain {
			padded.Size = [2]int{max(entry.Size[0], iso.CellWidth), entry.Size[1] + iso.CellHeight/4}
		}
		scale, corner := fit(padded, slot.Inset(int(10*density)))
		corner.X += float64(padded.Size[0]-entry.Size[0]) / 2 * scale
		foot := corner.Add(vec(entry.Anchor).Mul(scale))
		shift := vec(e.shift).Mul(scale)
		if mirrored {
			shift.X = -shift.X
		} else if !plain {
			e.handles, e.scale = append(e.handles, foot), scale
		}
		cells := footprint(entry)
		if prop.Frame%2 == 1 { // a quarter turn
			cells[0], cells[1] = cells[1], cells[0]
		}
		if !plain {
			e.drawFootprint(cells, foot.Add(shift))
		}
		e.stage.ClearAt(foot, scale)
		e.stage.Add(prop)
		e.stage.DrawGround(e.Batch)
		e.stage.DrawBodies(e.Batch)
		e.Batch.Flush()
		if !mirrored && !plain {
			e.drawHandle(dst, foot.Add(shift))
		}
		if len(takes) > 1 {
			e.Theme.DrawLabel(dst, takes[i].caption, caption, density, ui.LabelStyle{Size: 12, Plate: "ui_paper"})
		}
	}
}

// lightUp fills the area with the season's ground, and the light map with the hour's light.
func (e *preview) lightUp(dst *ebiten.Image, area image.Rectangle) {
	if size := area.Max.Div(2).Add(image.Pt(1, 1)); e.light == nil || e.light.Bounds().Size() != size {
		e.light = ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	look := e.Skin.Manifest().Scenery.Seasons[skin.Season(e.season.String())]
	light := e.hour.Ambient(e.Skin)
	dye := color.NRGBA{look.Grass.R, look.Grass.G, look.Grass.B, 0xff}
	grass := e.Colour("biome_plain").Mix(iso.ColourOf(dye), float64(look.Grass.A)/0xff)
	grass = grass.Mix(e.Colour("biome_tundra"), look.Snow)
	opaque := func(r, g, b float32) color.Color {
		return color.RGBA{uint8(r * 0xff), uint8(g * 0xff), uint8(b * 0xff), 0xff}
	}
	e.light.Fill(opaque(light.R/iso.LightRange, light.G/iso.LightRange, light.B/iso.LightRange))
	dst.Fill(opaque(grass.R*light.R, grass.G*light.G, grass.B*light.B))
}

func (e *preview) drawFootprint(cells [2]int, centre iso.Vec) {
	solid, white := e.Atlas.Sprite("effects/dot"), e.Colour("hover_white")
	east := iso.Ground{X: float64(cells[0])}.Project().Mul(e.scale)
	south := iso.Ground{Y: float64(cells[1])}.Project().Mul(e.scale)
	top := centre.Sub(east.Add(south).Mul(.5))
	e.Batch.Band(solid, centre.Sub(east.Mul(.5)), east, south, iso.Paint{Tint: white.Faded(.2), Unlit: 1})
	corners := [...]iso.Vec{top, top.Add(east), top.Add(east).Add(south), top.Add(south), top}
	for i := range 4 {
		e.Batch.Line(solid, corners[i], corners[i+1], 2.5*e.density, iso.Paint{Tint: white, Unlit: 1})
	}
}

func (e *preview) drawHandle(dst *ebiten.Image, at iso.Vec) {
	x, y, unit := float32(at.X), float32(at.Y), float32(e.density)
	vector.StrokeCircle(dst, x, y, 7*unit, 5*unit, e.Skin.Color("ui_light"), true)
	vector.StrokeCircle(dst, x, y, 7*unit, 2.5*unit, e.Skin.Color("ui_danger"), true)
	vector.FillCircle(dst, x, y, 2*unit, e.Skin.Color("ui_danger"), true)
}

// drawPicture shows a file that does not stand on the map: a texture, an icon or the video.
func (e *preview) drawPicture(dst *ebiten.Image, area image.Rectangle, density float64) {
	e.drawn = ""
	dst.Fill(e.Skin.Color("ui_muted"))
	area = area.Inset(int(16 * density))
	if data, _, err := e.Skin.Bytes(e.item); err == nil {
		if video, err := webm.Open(data); err == nil {
			e.drawVideo(dst, area, video)
			return
		}
	}
	if side := int(256 * density); e.section != ground {
		area = area.Intersect(image.Rect(-side, -side/2, side, side/2).Add(area.Min.Add(area.Size().Div(2))))
	}
	name, dye := e.dressed().In(e.Skin)
	e.Theme.DrawDyed(dst, name, dye, area)
}

func (e *preview) drawVideo(dst *ebiten.Image, area image.Rectangle, video *webm.Video) {
	pixels, err := video.Frame(video.FrameAt(math.Mod(e.Atlas.Seconds, 1)))
	if err != nil {
		return
	}
	frame := ebiten.NewImageFromImage(pixels)
	defer frame.Deallocate()
	scale, corner := fit(skin.Sprite{Size: [2]int{video.Size().X, video.Size().Y}}, area)
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Scale(scale, scale)
	options.GeoM.Translate(corner.X, corner.Y)
	dst.DrawImage(frame, &options)
}
