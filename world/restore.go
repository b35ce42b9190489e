package world

import (
	"errors"
	"fmt"
	"slices"
)

const maxSites = 1<<16 - 1

// Restore rebuilds a world from a snapshot, which it checks throughout: an error
// names the field at fault. It accepts sizes below MinSize and maps without
// sites, so tests can draw their own.
func Restore(s Snapshot, cfg Config) (*World, error) { return RestorePaced(s, cfg, func() {}) }

// RestorePaced is Restore with a pause between its stages, in which a browser can draw a frame.
func RestorePaced(s Snapshot, cfg Config, pause func()) (*World, error) {
	if err := cfg.Validate(); err != nil {
		return nil, fmt.Errorf("world config: %w", err)
	}
	w, err := restore(s, cfg, pause)
	if err != nil {
		return nil, fmt.Errorf("world snapshot: %w", err)
	}
	return w, nil
}

func restore(s Snapshot, cfg Config, pause func()) (*World, error) {
	if s.Size < 1 || s.Size > MaxSize {
		return nil, fmt.Errorf("size is %d, not from 1 to %d", s.Size, MaxSize)
	}
	if err := checkRings(s); err != nil {
		return nil, err
	}
	if s.ClimateStep < 0 {
		return nil, fmt.Errorf("climate_step is negative (%d)", s.ClimateStep)
	}
	w := newWorld(s.Seed, s.Size, slices.Clone(s.Rings), cfg)
	w.openRings = s.OpenRings
	w.SetClimate(s.ClimateStep)
	for _, stage := range []func(Snapshot) error{
		w.restorePlanes, w.restoreFeatures, w.restoreSites, w.restoreSigns, w.restoreRegions, w.restoreSpans(false),
		w.restoreSpans(true), w.restoreHindered, w.restoreUse,
	} {
		if err := stage(s); err != nil {
			return nil, err
		}
		pause()
	}
	return w, w.restoreLandmarks(s)
}

func checkRings(s Snapshot) error {
	if len(s.Rings) == 0 || s.Rings[len(s.Rings)-1] != (Rect{Max: Point{s.Size, s.Size}}) {
		return errors.New("rings does not end with the whole map")
	}
	for i, ring := range s.Rings[:len(s.Rings)-1] {
		if next := s.Rings[i+1]; ring.Empty() || ring == next || !next.covers(ring) {
			return fmt.Errorf("rings[%d] is empty or not inside the next ring", i)
		}
	}
	if s.OpenRings < 1 || s.OpenRings > len(s.Rings) {
		return fmt.Errorf("open_rings is %d, not from 1 to %d", s.OpenRings, len(s.Rings))
	}
	return nil
}

func (w *World) restorePlanes(s Snapshot) error {
	if len(s.Biomes) == 0 {
		return errors.New("biomes is missing")
	}
	err := errors.Join(
		w.checkPlane("biomes", s.Biomes, BiomeCount-1),
		w.checkPlane("roads", s.Roads, byte(PavedRoad)),
		w.checkPlane("explored", s.Explored, 1))
	if err != nil {
		return err
	}
	for i, biome := range s.Biomes {
		w.ground[i].biome = Biome(biome)
	}
	for i, road := range s.Roads {
		w.ground[i].road = Road(road)
	}
	for i, explored := range s.Explored {
		if explored == 1 {
			w.ground[i].marks |= markExplored
		}
	}
	return nil
}

func (w *World) checkPlane(name string, plane []byte, highest byte) error {
	if len(plane) != 0 && len(plane) != len(w.ground) {
		return fmt.Errorf("%s has %d cells instead of %d", name, len(plane), len(w.ground))
	}
	for i, value := range plane {
		if value > highest {
			return fmt.Errorf("%s has the unknown value %d at %v", name, value, w.pointAt(i))
		}
	}
	return nil
}

func (w *World) restoreSites(s Snapshot) error {
	if len(s.Sites) > maxSites {
		return fmt.Errorf("sites has %d entries, more than %d", len(s.Sites), maxSites)
	}
	ids := make(map[SiteID]bool)
	for i, site := range cloneSites(s.Sites) {
		if site.ID == "" || ids[site.ID] {
			return fmt.Errorf("sites[%d].id %q is empty or used twice", i, site.ID)
		}
		ids[site.ID] = true
		if err := w.checkNextSite(site); err != nil {
			return fmt.Errorf("sites[%d].%w", i, err)
		}
		w.addSite(site)
	}
	return nil
}

func (w *World) checkNextSite(s Site) error {
	switch {
	case int(s.Index) != len(w.sites):
		return fmt.Errorf("index is %d, not its position in the list", s.Index)
	case s.Type == NoSite || s.Type > Lab || s.Index == Home && s.Type != Zoo:
		return fmt.Errorf("type cannot be %s", s.Type)
	case s.Name == "":
		return errors.New("name is empty")
	case s.Size < 1 || s.Size > 3:
		return fmt.Errorf("size is %d, not from 1 to 3", s.Size)
	case s.Biome == Ocean || s.Biome >= BiomeCount:
		return fmt.Errorf("biome cannot be %s", s.Biome)
	case s.Bounds.Empty() || !w.Bounds().covers(s.Bounds):
		return errors.New("bounds is empty or off the map")
	}
	taken := make(map[Point]bool)
	for _, part := range []struct {
		name  string
		cells []Point
	}{{"gate", []Point{s.Gate}}, {"buildings", s.Buildings}, {"streets", s.Streets}} {
		for _, p := range part.cells {
			if !w.vacant(p) || taken[p] || !s.Bounds.Grow(1).Contains(p) {
				return fmt.Errorf("%s: %v is not vacant land in or next to the site's bounds", part.name, p)
			}
			taken[p] = true
		}
	}
	if !w.Ring(s.Ring).Contains(s.Gate) || w.Ring(s.Ring-1).Contains(s.Gate) {
		return fmt.Errorf("ring is %d, which is not where its gate is", s.Ring)
	}
	return nil
}

// vacant reports whether p is land that holds nothing.
func (w *World) vacant(p Point) bool {
	g := w.groundAt(p)
	return g.open() && g.crossing == NoCrossing && w.owner[w.index(p)] == 0 &&
		w.CounterAt(p) == NoCounter && w.ZoneAt(p) == NoZone
}

func (w *World) restoreSigns(s Snapshot) error {
	add := func(name string, cells []Point, want int, into *[]Point) error {
		if len(cells) != 0 && len(cells) != want {
			return fmt.Errorf("%s has %d cells instead of %d", name, len(cells), want)
		}
		for i, p := range cells {
			if !w.vacant(p) {
				return fmt.Errorf("%s[%d]: %v is not vacant land", name, i, p)
			}
			*into = append(*into, p)
		}
		return nil
	}
	return errors.Join(
		add("counters", s.Counters, int(Cities), &w.counters),
		add("zones", s.Zones, int(TruckDepot), &w.zones))
}

// restoreUse restores what only makes sense where trucks can go.
func (w *World) restoreUse(s Snapshot) error {
	for i, g := range w.ground {
		if g.road != NoRoad && (!g.drivable() || g.crossing.Ferry()) {
			return fmt.Errorf("roads: trucks cannot enter %v", w.pointAt(i))
		}
	}
	for i, p := range s.Booths {
		if !w.Drivable(p) {
			return fmt.Errorf("booths[%d]: trucks cannot enter %v", i, p)
		}
		w.ground[w.index(p)].marks |= markBooth
	}
	for i, t := range s.Traffic {
		switch {
		case !w.Drivable(t.At):
			return fmt.Errorf("traffic[%d]: trucks cannot enter %v", i, t.At)
		case t.Trucks < 1 || int64(t.Trucks) > maxTraffic:
			return fmt.Errorf("traffic[%d].trucks is %d, not from 1 to %d", i, t.Trucks, maxTraffic)
		case w.Traffic(t.At) != 0:
			return fmt.Errorf("traffic[%d]: %v is listed twice", i, t.At)
		}
		w.traffic[w.index(t.At)] = int32(t.Trucks)
	}
	return nil
}
