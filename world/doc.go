// Package world is the map: its grid, generation, climate, fog, roads and
// routing. It knows nothing of animals or coins.
//
// [GenerateLand] makes a [World] from a [Land], a seed, a size and a [Config]; [Restore]
// brings one back from a [Snapshot]. Trucks lift its fog with [World.Reveal]
// and wear it into roads with [World.Pass], and a [Router] finds their way.
//
// A [Barrier] closes a cell whatever its biome, and a [Crossing] opens a straight
// [Span] of them, or of sea. [World.SpanAt] plans one, [Query.With] tries it and
// [World.Open] builds it.
//
// X grows to the lower right of the screen and Y to the lower left, so a cell
// with a smaller X+Y is behind one with a larger.
//
// Everything is computed with integers from the seed, so a world is the same on
// every platform. A World may be read from several goroutines as long as none
// changes it; a Router belongs to one goroutine.
package world
