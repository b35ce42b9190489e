// Package game is Zooroute's simulation: commands go in, events come out, and the scenes
// draw what they read from it.
//
// It is deterministic. It uses integers, ordered iteration and saved random streams, and reads
// no clock or file, so a seed and a list of commands give the same Hash on every platform.
//
// Accessors hand out the state itself, to keep drawing free of copies. Treat it as
// read-only: only Do and Step may change it.
//
// # Where to start
//
// Follow the purchase of an animal. Do (command.go) asks OrderAnimal (buying.go) for its plan, and
// planTrip (trips.go) checks it, quotes its route (quote.go) and places an Order (orders.go). At each
// Step (step.go) a truck takes it further (driving.go), until the zoo receives the animal (animals.go).
// Snapshot (snapshot.go) copies the State (state.go) for package save to write.
//
// # Where things are
//
// Each rule lives in a package of its own, most of them under internal. This one joins them. A file
// has one topic: the function that assembles its rule, its commands, and what screens read of it.
//
//	The frame    game, new, assemble, step, rules, command, command_codec, refusal, reasons
//	Saving       state, snapshot, validate, packs, missing_packs, things, added_reserves
//	The zoo      zoo, animals, names, room, visitors, income, upgrades, research, rivals
//	The park     parks, building, pieces, orchard
//	Breeding     breeding, forecasts, pairs, births, keep_trying, surplus, aims, aim_plans
//	Trucks       trips, quote, quoting, orders, cancelling, trucks, driving, waypoints
//	Trade        buying, selling, requests, counters
//	The map      exploring, rumours, roads, lines, goods, works, work_quotes
//	The wilds    reserves, expeditions, releases, permits
//	Towns        stories, town_calls, happenings, happening_answers
//	The career   career, levels, album, goals, goal_measures, goal_hints, fair, reset, firsts
//	Coming back  waiting, welcome, inherit
package game
