package world

import (
	"errors"
	"fmt"
	"slices"
)

func (w *World) restoreFeatures(s Snapshot) error {
	if s.Land > Highlands {
		return fmt.Errorf("land cannot be %s", s.Land)
	}
	if w.land = s.Land; s.Land == Classic && len(s.Features) > 0 {
		return errors.New("features is not for a classic land")
	}
	if err := w.checkPlane("features", s.Features, byte(everyFeature)); err != nil {
		return err
	}
	for i, f := range s.Features {
		if f == 0 {
			continue
		}
		w.setFeature(i, feature(f))
		p := w.pointAt(i)
		if w.Biome(p) == Ocean || w.Barrier(p) == Peak && w.Biome(p) != Mountain {
			return fmt.Errorf("features has %d at %v, which cannot lie on %s", f, p, w.Biome(p))
		}
	}
	return nil
}

// restoreSpans opens the land's own crossings, or the works.
func (w *World) restoreSpans(built bool) func(Snapshot) error {
	return func(s Snapshot) error {
		for i, span := range s.Spans {
			if span.Kind.Built() != built {
				continue
			}
			if err := w.Open(span); err != nil {
				return fmt.Errorf("spans[%d]: %w", i, err)
			}
		}
		return nil
	}
}

func (w *World) restoreHindered(s Snapshot) error {
	for i, span := range s.Hindered {
		if !w.Hinder(span, true) {
			return fmt.Errorf("hindered[%d] is not one of spans, or is listed twice", i)
		}
	}
	return nil
}

func (w *World) restoreRegions(s Snapshot) error {
	if len(s.Regions) == 0 {
		return nil
	}
	if len(s.Regions) > maxRegions {
		return fmt.Errorf("regions has %d entries, more than %d", len(s.Regions), maxRegions)
	}
	if len(s.RegionCells) == 0 {
		return errors.New("region_cells is missing")
	}
	if err := w.checkPlane("region_cells", s.RegionCells, byte(len(s.Regions))); err != nil {
		return err
	}
	for i, region := range s.RegionCells {
		if region == 0 && w.ground[i].biome != Ocean {
			return fmt.Errorf("region_cells gives no region to %v", w.pointAt(i))
		}
	}
	for i, r := range s.Regions {
		switch {
		case int(r.Index) != i:
			return fmt.Errorf("regions[%d].index is %d, not its position in the list", i, r.Index)
		case r.Name == "":
			return fmt.Errorf("regions[%d].name is empty", i)
		case r.Character >= CharacterCount:
			return fmt.Errorf("regions[%d].character cannot be %s", i, r.Character)
		case !w.Contains(r.Heart) || int(s.RegionCells[w.index(r.Heart)]) != i+1:
			return fmt.Errorf("regions[%d].heart: %v is not in the region", i, r.Heart)
		}
	}
	w.drawn = regionMap{slices.Clone(s.Regions), slices.Clone(s.RegionCells)}
	return nil
}
