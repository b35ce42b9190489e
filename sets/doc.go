// Package sets tracks collections ("own all six big cats"), their intermediate
// tiers, and a permanent record of who finished what. It stores no inventory,
// hands out no reward and reads no clock: the caller supplies holdings and the
// time, and acts on the events.
//
// At each start, [Registry.Define] every set and [Registry.Restore] the saved
// completions. Call [Registry.Record] whenever holdings change and grant the
// rewards of its events. Saving [Registry.Export] in the same write as the
// wallet pays each reward exactly once. Definitions are not saved, so editing a
// set never breaks a save. [Definition.Evaluate] needs no registry.
//
// # Definitions
//
// A [Definition] is built in code, or read by [ParseDefinition] or
// [DefinitionFromMap], with the same checks:
//
//	{"code": "big-cats", "version": 1, "members": ["lion", "tiger", "puma"],
//	 "tiers": [{"code": "pair", "required": 2}, {"code": "bred", "level": 2}],
//	 "rewards": [{"kind": "coins", "reference": "wallet", "quantity": 40}]}
//
//	Object  Key        Value                          If absent
//	set     code       code                           invalid
//	        version    1–1,000,000                    invalid
//	        members    1–1,000 distinct member ids    invalid
//	        tiers      0–20, with distinct codes      none
//	        rewards    0–20                           none
//	tier    code       code                           invalid
//	        level      1–1,000                        1
//	        required   1 to the member count, or null all members
//	        rewards    0–20                           none
//	reward  kind       code                           invalid
//	        reference  reference                      invalid
//	        quantity   1–1,000,000,000                1
//
//	code       [a-z0-9][a-z0-9_.-]{0,63}
//	member id  [A-Za-z0-9][A-Za-z0-9_.:/-]{0,254}
//	reference  1–255 bytes of UTF-8, none in 0x00–0x20 or 0x7F
//	holder     any non-empty string
//
// A tier is reached when at least `required` members are at its `level` or
// above. From one tier to the next neither number may drop and one must rise,
// so the reached tiers are always a prefix of the list. Model variants (shiny,
// second edition) as tiers of rising level.
//
// Reading is strict. The text is one JSON object of at most 1,048,576 bytes of
// UTF-8, after an optional byte order mark. Unknown and repeated keys fail, as
// do 2.0 or "2" for an integer, an explicit 0, and null anywhere but in
// `required`. In Go, a zero field stands for an absent key. Marshalling writes
// every key, with the defaults filled in.
//
// # Completions
//
// A [Completion] is identified by its set, tier and holder, without the version,
// and happens once, ever. Losing a member does not remove it, and neither
// regaining the member nor finishing a later version repeats it. A tier code
// that a later version introduces can still be earned.
//
// # Errors
//
// Every error is an [*Error] that matches [ErrInvalidSet],
// [ErrDefinitionConflict] or [ErrUnknownSet] under errors.Is. No input panics,
// and nothing returned shares memory with a registry.
package sets
