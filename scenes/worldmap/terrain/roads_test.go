package terrain

import (
	"image"
	"testing"

	"zooroute/scenes/play/playtest"
	"zooroute/ui/iso"
	"zooroute/world"
)

// The bits of a link, as the shader reads them.
const east, south, west, north = 1, 2, 4, 8

// meadow finds a clear square of land and returns a function that drives over its cells.
func meadow(t *testing.T) (c *cells, at func(x, y int) world.Point, drive func(trucks int, path ...[2]int)) {
	p, g := playtest.New(t, 1, world.DefaultSize)
	g.RevealAll()
	w := g.World()
	c = Bake(p.Game.Land(), LooksOf(p.Skin), func() {}).upload()
	var corner world.Point
	at = func(x, y int) world.Point { return corner.Add(world.Point{X: x, Y: y}) }
search:
	for corner = range w.Bounds().Cells() {
		for q := range (world.Rect{Min: at(-1, -1), Max: at(6, 6)}).Cells() {
			if !w.Drivable(q) || c.town[q] != unpaved {
				continue search
			}
		}
		break
	}
	return c, at, func(trucks int, path ...[2]int) {
		for _, step := range path {
			for range trucks {
				w.Pass(at(step[0], step[1]))
			}
			c.Changed(at(step[0], step[1]))
		}
	}
}

func TestRoadsJoinIntoBendsAndJunctions(t *testing.T) {
	c, at, drive := meadow(t)
	drive(10, [2]int{0, 0}, [2]int{1, 0}, [2]int{2, 0}, [2]int{3, 0}, [2]int{3, 1}, [2]int{1, 1}, [2]int{1, 2})
	for cell, want := range map[world.Point]byte{
		at(0, 0): east, at(1, 0): east | south | west, at(3, 0): west | south, at(1, 1): north | south,
	} {
		if marks := c.texel(markPlane, cell); marks[linkChannel] != want || marks[kindChannel] != dirtKind {
			t.Errorf("%v has links %04b and kind %d, want a dirt road with %04b",
				cell, marks[linkChannel], marks[kindChannel], want)
		}
	}
}

func TestTracksSideBySideMakeNoLadder(t *testing.T) {
	c, at, drive := meadow(t)
	for x := range 5 {
		drive(12, [2]int{x, 0})
		drive(8, [2]int{x, 1})
	}
	for x := 1; x < 4; x++ {
		for y := range 2 {
			if links := c.texel(markPlane, at(x, y))[linkChannel]; links != east|west {
				t.Errorf("cell %d,%d has links %04b, want a straight road", x, y, links)
			}
		}
	}
}

func TestRutsShowOnlyWhereARoadIsAboutToForm(t *testing.T) {
	c, at, drive := meadow(t)
	middle := iso.Centre(image.Point(at(1, 0)))
	for _, step := range []struct {
		trucks int
		want   Track
	}{{0, NoTrack}, {2, NoTrack}, {2, Ruts}, {3, Road}} {
		drive(step.trucks, [2]int{0, 0}, [2]int{1, 0}, [2]int{2, 0})
		if got := c.TrackAt(middle, 0); got != step.want {
			t.Errorf("after %d more trucks the track is %d, want %d", step.trucks, got, step.want)
		}
	}
}

func TestFogLiftsGradually(t *testing.T) {
	p, g := playtest.New(t, 1, world.DefaultSize)
	w := g.World()
	c, cell := Bake(p.Game.Land(), LooksOf(p.Skin), func() {}).upload(), w.OpenArea().Min
	w.Reveal(cell, 0, nil)
	c.Changed(cell)
	c.Update()
	if fog := c.Fog(cell); fog <= 0 || fog >= 1 {
		t.Errorf("after one update the fog is %.2f", fog)
	}
	for range 60 {
		c.Update()
	}
	if fog := c.Fog(cell); fog != 0 {
		t.Errorf("after a second the fog is %.2f", fog)
	}
}
