//go:build !js

package e2e_test

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"zooroute/game"
	"zooroute/game/fair"
	"zooroute/game/park"
	"zooroute/game/save"
	"zooroute/internal/e2e/driver"
	"zooroute/internal/e2e/rig"
	"zooroute/scenes/probe"
	"zooroute/world"
)

const seed = 1

var host driver.Host

func TestMain(m *testing.M) { os.Exit(host.Run(m)) }

func nearestCity(twin *game.Game) world.Site {
	home := twin.Site(world.Home).Gate
	return slices.MinFunc(twin.FoundSites(world.City), func(a, b world.Site) int {
		return cmp.Compare(a.Gate.Distance(home), b.Gate.Distance(home))
	})
}

// nearestCell finds the cell closest to home of those amid a square of cells that all pass a test.
func nearestCell(t *testing.T, twin *game.Game, reach int, passes func(world.Point) bool) world.Point {
	t.Helper()
	home, cells := twin.Site(world.Home).Gate, slices.Collect(twin.World().Bounds().Cells())
	slices.SortStableFunc(cells, func(a, b world.Point) int { return cmp.Compare(a.Distance(home), b.Distance(home)) })
	for _, cell := range cells {
		all := true
		for i, side := 0, 2*reach+1; all && i < side*side; i++ {
			all = passes(cell.Add(world.Point{X: i%side - reach, Y: i/side - reach}))
		}
		if all {
			return cell
		}
	}
	t.Fatal("the world has no such cell")
	return world.Point{}
}

// openLand is an explored cell that no clickable sprite stands over.
func openLand(t *testing.T, twin *game.Game) world.Point {
	t.Helper()
	w, fairground := twin.World(), fair.Ground(twin.World())
	return nearestCell(t, twin, 2, func(p world.Point) bool {
		_, site := w.SiteAt(p)
		built := site || w.CounterAt(p) != world.NoCounter || w.ZoneAt(p) != world.NoZone
		return w.Explored(p) && w.Drivable(p) && !built && !fairground.Contains(p)
	})
}

func deepFog(t *testing.T, twin *game.Game) world.Point {
	t.Helper()
	w := twin.World()
	return nearestCell(t, twin, 2, func(p world.Point) bool { return w.Contains(p) && !w.Explored(p) })
}

func near(a, b image.Point, pixels int) bool {
	d := a.Sub(b)
	return max(d.X, -d.X, d.Y, -d.Y) <= pixels
}

// saveIn gives a game a slot in a player's home folder.
func saveIn(t *testing.T, home string, g *game.Game) {
	t.Helper()
	data, err := save.Encode(save.CardOf(g, g.Clock()), g.Snapshot(), nil)
	rig.Must(t, err)
	writeSlot(t, home, data)
}

func copySave(t *testing.T, home, file string) {
	t.Helper()
	data, err := os.ReadFile(file)
	rig.Must(t, err)
	writeSlot(t, home, data)
}

func writeSlot(t *testing.T, home string, data []byte) {
	t.Helper()
	slot := save.Library{Store: save.Folder(filepath.Join(home, "saves"))}.Create()
	defer slot.Close()
	rig.Must(t, slot.Write(data))
}

// spending lists the reported commands that cost coins or commit an animal or a truck.
func spending(t testing.TB, r probe.Report) (commands []game.Command) {
	t.Helper()
	for _, data := range r.Commands {
		command, err := game.UnmarshalCommand(data)
		rig.Must(t, err)
		if !harmless(command) {
			commands = append(commands, command)
		}
	}
	return commands
}

// harmless reports whether a command is always free. Turning a piece is a move.
func harmless(command game.Command) bool {
	switch c := command.(type) {
	case game.Pet, game.Rename, game.StickIn:
		return true
	case game.Build:
		_, moves := c.Edit.(park.MovePiece)
		return moves
	}
	return false
}
