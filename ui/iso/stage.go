package iso

import (
	"iter"
	"math"
	"slices"
)

// Owner says which clickable thing a prop belongs to. Zero is scenery.
type Owner int64

// Prop is a sprite standing on the ground.
type Prop struct {
	Sprite  *Sprite
	Frame   int
	Posture Posture // from Sprite.Posture; Frame is then the direction
	At      Ground
	Offset  Vec     // on the plane; the shadow does not follow it
	Ahead   float64 // added to X+Y when sorting, to stack props on one spot
	// Draught hides the picture from this far above its anchor downwards, as water does a swimmer.
	Draught float64
	Pose
	Paint
	Owner    Owner
	Floor    bool // lies under all shadows and bodies
	Airborne bool // casts no shadow
	Bodiless bool // shows only its shadow
	Still    bool // stays on the first row of its animation
	Inner    bool // gets no outline when its owner does
}

// Posed reports whether the prop is shown in one of its poses, and not as a still picture.
func (p *Prop) Posed() bool { return p.Posture != 0 }

func (p *Prop) shadowSource() *Sprite {
	if p.Posed() {
		return p.Sprite.poses
	}
	return p.Sprite
}

func (p *Prop) row() int {
	if p.Still {
		return 0
	}
	return p.Sprite.row()
}

// Outline is the two-colour border around an owner's props.
type Outline struct {
	Owner        Owner
	Inner, Outer Colour
}

// Stage draws props back to front. It keeps them until the next Clear, for Pick.
type Stage struct {
	Look       Look
	Glow       float64    // how lit the windows are, from 0 to 1
	Outlines   [2]Outline // set before props are added
	Shadowless bool
	// Enlarged, if set, is the Size whose resolution every body is drawn at. Large and small props that
	// are mixed then share a texture, and so a draw call.
	Enlarged float64

	origin   Vec
	scale    float64
	shrunk   float64 // by the last Lens, so that picking loads no other pictures than were drawn
	handover handover
	view     view
	hidden   hidden
	props    []Prop
	tags     []tag
	order    []uint64 // depth in the high half, index in the low half
	unseen   []uint64 // the same, for the props that are out of view
	casters  []uint32 // the indices of the props in view that may have a shadow
	spare    []uint64 // scratch, for sorting
	afloat   piece    // scratch, for body
}

// Clear starts a frame seen by a camera. What it cannot see is not drawn.
func (s *Stage) Clear(c *Camera) {
	s.ClearAt(c.Origin(), c.Scale())
	s.view, s.hidden = viewOf(c), c.hidden
}

// ClearAt starts a frame with the ground's origin on a screen point.
func (s *Stage) ClearAt(origin Vec, scale float64) {
	s.origin, s.scale = origin, scale
	s.props, s.tags, s.order = s.props[:0], s.tags[:0], s.order[:0]
	s.unseen, s.casters, s.view = s.unseen[:0], s.casters[:0], view{}
	s.hidden.count = 0
}

// Add places a prop. Props at the same depth are drawn in the order added.
func (s *Stage) Add(p Prop) {
	const steps, behindOrigin = 256, 1024
	if !p.Sprite.atlas.style.Squash {
		p.Squash, p.Lean = 0, 0
	}
	depth := uint64(max(p.At.X+p.At.Y+p.Ahead+behindOrigin, 0) * steps)
	index := uint32(len(s.props))
	s.props = append(s.props, p)
	key := depth<<32 | uint64(index)
	if !s.view.shows(&p) && !s.outlined(p.Owner) { // an outline goes behind its first prop, seen or not
		s.unseen = append(s.unseen, key)
		return
	}
	if s.order = append(s.order, key); !p.Airborne {
		s.casters = append(s.casters, index)
	}
}

// Shows reports whether a prop may be in view, for those who can then spare the work of finishing it.
func (s *Stage) Shows(p *Prop) bool { return s.view.shows(p) }

func (s *Stage) outlined(o Owner) bool {
	return o != 0 && (o == s.Outlines[0].Owner || o == s.Outlines[1].Owner)
}

// Len is the number of props placed.
func (s *Stage) Len() int { return len(s.props) }

// Props visits the props back to front, in view or not.
func (s *Stage) Props() iter.Seq[Prop] {
	keys := slices.Concat(s.order, s.unseen)
	slices.Sort(keys)
	return func(yield func(Prop) bool) {
		for _, key := range keys {
			if !yield(*s.prop(key)) {
				return
			}
		}
	}
}

// DrawGround draws the floors, then the shadows.
func (s *Stage) DrawGround(b *Batch) {
	s.order, s.spare = sortByDepth(s.order, s.spare)
	lod := s.handOver(b.level(s.scale))
	for _, key := range s.order {
		if p := s.prop(key); p.Floor {
			s.drawBody(b, p, lod)
		}
	}
	if s.Shadowless {
		return
	}
	b.swapShader()
	defer b.swapShader()
	for _, i := range s.casters {
		s.drawShadow(b, &s.props[i], lod)
	}
}

// shadowSlant is how far right a silhouette's shadow reaches, for each pixel below its foot.
const shadowSlant = -.55

// posedShadowShift is a share of the figure's height.
const posedShadowShift = .08

func (s *Stage) drawShadow(b *Batch, p *Prop, lod int) {
	switch right, down := (Pose{Size: p.Size}).axes(s.scale); {
	case p.shadowSource().shadow != nil:
		at := s.foot(p)
		if p.Posed() { // its shadow is even, so that it can be mirrored, and the others fall to the right
			at.X += posedShadowShift * p.Sprite.Height() * down.Y
		}
		b.add(b.shadow(p, lod), at, right, down, Paint{Fade: p.Fade})
	case p.shadowSource().castsShadow:
		// The silhouette lies down to the right, like the painted shadows.
		lying := Vec{shadowSlant * down.Y, .3 * down.Y}
		shade := Paint{Tint: p.Sprite.atlas.shade, Fade: p.Fade, Flat: 1}
		b.add(b.body(p, s.Look, native(lod)), s.foot(p), right, lying, shade)
	}
}

// DrawBodies draws what stands on the ground. Call it after DrawGround.
func (s *Stage) DrawBodies(b *Batch) {
	lod := s.handover.level
	due := s.Outlines
	for _, key := range s.order {
		p := s.prop(key)
		if p.Floor || p.Bodiless {
			continue
		}
		for i := range due {
			if p.Owner != 0 && p.Owner == due[i].Owner {
				s.drawOutline(b, due[i], lod)
				due[i].Owner = 0
			}
		}
		s.drawBody(b, p, lod)
	}
}

// bodyGrade is the resolution of a prop's body, in a frame that has another.
func (s *Stage) bodyGrade(p *Prop, lod int) grade {
	switch {
	case s.Enlarged > 0:
		return native(level(s.scale * s.Enlarged))
	case p.Size > 1.6: // blown up so much that the frame's resolution would blur it
		return grade{level(s.scale * p.Size), lod}
	}
	return native(lod)
}

func (s *Stage) drawBody(b *Batch, p *Prop, lod int) {
	g := s.bodyGrade(p, lod)
	right, down := p.axes(s.scale)
	at := s.anchor(p)
	if body := s.body(b, p, g); s.hidden.count == 0 || !s.hidden.covers(body, at, right, down) {
		b.add(body, at, right, down, p.Paint)
	}
	if s.Glow > 0 && p.Sprite.glow != nil && p.Flat == 0 && !p.Posed() {
		fade := 1 - float32(s.Glow)*(1-p.Fade)
		b.add(p.Sprite.glow.piece(g, p.Frame, p.row()), at, right, down, Paint{Fade: fade, Unlit: 1})
	}
}

// body is the part of a prop's picture that shows. It lasts until the next call.
func (s *Stage) body(b *Batch, p *Prop, g grade) *piece {
	whole := b.body(p, s.Look, g)
	if p.Draught == 0 || whole == nil || whole.page == nil {
		return whole
	}
	texel := (whole.max.Y - whole.min.Y) / float64(whole.source.Dy())
	rows := min(max(math.Round((whole.max.Y+p.Draught)/texel), 0), float64(whole.source.Dy()))
	s.afloat = *whole
	s.afloat.hull = nil
	s.afloat.source.Max.Y -= int(rows)
	s.afloat.max.Y -= rows * texel
	return &s.afloat
}

// drawOutline stamps the silhouettes in a circle, behind the first of the props, so that
// touching props share one border.
func (s *Stage) drawOutline(b *Batch, o Outline, lod int) {
	const stamps = 10
	const seeThrough = .1 // the stamps would show through a prop faded more, as a blob
	width := 1.2 + 1.6*s.scale
	for ring, colour := range [...]Colour{o.Outer, o.Inner} {
		radius, paint := width*float64(2-ring), Paint{Tint: colour, Unlit: 1, Flat: 1}
		for i := range s.props {
			p := &s.props[i]
			if p.Owner != o.Owner || p.Floor || p.Inner || p.Fade > seeThrough {
				continue
			}
			right, down := p.axes(s.scale)
			for n := range stamps {
				sin, cos := math.Sincos(2 * math.Pi * float64(n) / stamps)
				at := s.anchor(p).Add(Vec{cos, sin}.Mul(radius))
				b.add(s.body(b, p, native(lod)), at, right, down, paint)
			}
		}
	}
}

func (s *Stage) prop(key uint64) *Prop { return &s.props[uint32(key)] }

func (s *Stage) foot(p *Prop) Vec { return p.At.Project().Mul(s.scale).Add(s.origin) }

func (s *Stage) anchor(p *Prop) Vec { return s.foot(p).Add(p.Offset.Mul(s.scale)) }
