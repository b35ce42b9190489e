// Package save keeps games between runs.
//
// [Encode] and [Decode] turn a game into a file and back. A [Store] holds named files, in
// a folder or in a browser. A [Library] arranges the saves of a store in slots, and a [Slot]
// is the right to write to one of them:
//
//	opened, err := library.Open(id, rules, nil)
//	...
//	data, err := save.Encode(save.CardOf(opened.Game, now), opened.Game.Snapshot(), nil)
//	err = opened.Slot.Write(data)
//
// docs/saves.md describes the format and what happens after each kind of fault.
package save
