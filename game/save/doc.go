// Package save keeps games between runs.
//
// [Contents.Encode] and [Open] turn a game into a file and back. A [Store] holds named files, in
// a folder or in a browser. A [Library] arranges the saves of a store in slots, and a [Slot]
// is the right to write to one of them:
//
//	opened, err := library.Open(id, rules, nil)
//	...
//	contents := save.Contents{Card: save.CardOf(opened.Game, now), Snapshot: opened.Game.Snapshot()}
//	data, err := contents.Encode(rules, nil)
//	err = opened.Slot.Write(data)
//
// docs/saves.md describes the format and what happens after each kind of fault.
package save
