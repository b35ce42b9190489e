package zoo

import (
	"image"
	"testing"

	"zooroute/ui/input"
)

func TestLabelsSelectTheirThings(t *testing.T) {
	r := newRig(t, 0)
	price := r.census.tags[0]
	plot, _ := r.spot(price.thing)
	r.Camera.JumpTo(plot, r.Camera.MinZoom())
	r.Draw(r.frame)
	foot := r.Camera.ToScreen(plot.Moved(.65, .65)).Round()
	if owner, _ := r.stage.Pick(foot.Add(image.Pt(12, 6))); owner != price.thing.Owner() {
		t.Errorf("the tag %q picks %v", price.text, owner)
	}

	b := r.herd[0]
	r.Camera.JumpTo(b.at, 1)
	r.banner = banner{over: b, text: "A long piece of good news", left: bannerUpdates}
	r.Draw(r.frame)
	r.clickAt(image.Pt(int(r.Camera.ToScreen(b.at).X)+90, r.AnimalBounds(b.ID).Min.Y-16))
	if r.selected() != b.thing() {
		t.Errorf("a click on the banner of %s opened %#v", b.Name, r.HUD.Showing())
	}
}

func TestOnlyAnAnimalPointedAtHasATooltip(t *testing.T) {
	r := newRig(t, 0)
	still := input.State{Pointer: image.Pt(640, 345), Hovering: true}
	r.send(still, 2)
	r.Camera.JumpTo(r.herd[0].at, 1)
	r.Draw(r.frame)
	r.send(still, 2)
	if _, shown := r.root.Find("tooltip"); shown || r.hovered != r.herd[0].thing() {
		t.Errorf("%v slid under the pointer, and the tooltip is %v", r.hovered, shown)
	}
	still.Pointer.X++
	r.send(still, 2)
	if _, shown := r.root.Find("tooltip"); !shown {
		t.Error("no tooltip once the pointer moves")
	}
}
