package gallery

import (
	"zooroute/assets/lang"
	"zooroute/assets/poses"
	"zooroute/assets/skin"
	"zooroute/scenes/actors"
	"zooroute/ui/iso"
)

// take is one of the figures in a preview.
type take struct {
	prop     iso.Prop
	caption  string
	mirrored bool
	plain    bool // has neither a footprint nor a handle, which would hide a small figure
}

// takes shows each frame of a sprite, or plays each act of a sheet of poses.
func (e *preview) takes(entry skin.Sprite) (takes []take) {
	prop := iso.Prop{Sprite: e.dressed().Sprite(e.Skin, e.Atlas)}
	if e.item.Posed() {
		return e.acts(prop, entry)
	}
	count := entry.FrameCount()
	if e.item.Figure() {
		count = max(count, skin.Directions)
	}
	for prop.Frame = range count {
		_, mirrored := entry.Facing(prop.Frame)
		takes = append(takes, take{prop: prop, caption: e.frameName(prop.Frame), mirrored: mirrored && e.item.Figure()})
	}
	return takes
}

func (e *preview) acts(prop iso.Prop, entry skin.Sprite) (takes []take) {
	beat := int(e.seconds() * actors.FramesPerSecond)
	for _, facing := range [...]iso.Direction{iso.SouthEast, iso.NorthEast} {
		for _, act := range poses.Acts() {
			clip := act.Clip(facing.View(), entry.RowCount())
			if clip.Count <= 0 || prop.Sprite.Posture(clip, 0) == 0 {
				continue
			}
			prop.Frame, prop.Posture = int(facing), prop.Sprite.Posture(clip, beat%clip.Count)
			caption := e.Text(lang.Key("gallery.act." + act.String()))
			takes = append(takes, take{prop: prop, caption: caption, plain: len(takes) > 0})
		}
	}
	if e.built.narrow && len(takes) > 2 { // the others take turns beside the first
		const beatsATurn = 24
		takes = append(takes[:1], takes[1+beat/beatsATurn%(len(takes)-1)])
	}
	return takes
}

func (e *preview) frameName(frame int) string {
	if e.item.Figure() && frame < skin.Directions {
		return e.Text("gallery.facing." + [...]lang.Key{"south_east", "south_west", "north_west", "north_east"}[frame])
	}
	return e.Number(int64(frame + 1))
}
