// Package progression turns activities into experience (XP), levels, milestones
// and streaks. XP cannot be spent or set, and the package reads no clock.
//
// Read the configuration with [ParseTracks] and [ParseStreaks], or build it with
// [NewTracks] and [NewStreaks], and give it to [New]. Pass every [Activity] to
// [Progression.Record] and act on the events. Read with [Progression.Standing]
// and [Progression.Streak]. To save, call [Progression.Settle] and then
// [Progression.Export]; to load, [Progression.Restore].
//
// # Tracks
//
// The JSON is an object of tracks by name. Here an animal receives an activity's
// quantity as XP:
//
//	{"animal": {"curve": {"type": "linear", "step": 80}, "subject": "object",
//	  "rules": {"training": {"verbs": ["trick.*"], "experience": 1}}}}
//
//	Track key     Value                                             Default
//	curve         see Curves                                        required
//	subject       "member" or "object": who gets the XP             member
//	rules         name → rule                                       none
//	seasons       {"length": "month", "quarter" or "year"}, or      none
//	              {"named": [{"code", "start", "end"}]}
//	milestones    name → {"level": 2…top} or {"experience": ≥1}     none
//
//	Rule key      Value                                             Default
//	verbs         one or more patterns                              required
//	experience    1–1,000,000                                       required
//	per_quantity  multiply by the quantity? (or perQuantity)        true
//	cap           {"amount": 1–10^15, "period": "day", "week",      none
//	              "month", "year" or "ever"}
//	context       facts that the activity must have                 none
//
// Unknown and repeated keys are invalid, a null setting counts as absent, and a
// leading byte order mark is skipped. Numbers are plain integers, except
// `factor`. `length` wins over `named` and `level` over `experience`; the loser
// is checked for its keys and types only. Calendar seasons are called 2026-03,
// 2026-q1 and 2026. Named ones may touch or leave gaps, but not overlap.
//
// # Curves
//
// A curve has 2–1,000 `levels`, 100 by default. Level 1 starts at 0 and the
// later starts rise strictly, up to 10^15. A key of another type is invalid.
//
//	type         Needs                    Level n starts at
//	linear       step                     step × (n−1)
//	quadratic    base                     base × (n−1)²
//	exponential  base, factor (>1, ≤10)   sum for k = 0…n−2 of round(base × factor^k)
//	table        thresholds               the listed values; levels is ignored
//
// # Formats
//
//	name      [a-z][a-z0-9_.-]{0,63}; a season code may also start with a digit
//	verb      [a-z][a-z0-9_]* segments joined by ".", at most 128 bytes
//	pattern   a verb; "*"; or a verb and ".*" (zoo.* takes zoo.a.b, but not zoo)
//	context   at most 16 facts; key [a-z][a-z0-9_]{0,63}; value a bool, an
//	          integer or a string of at most 100 bytes
//	timezone  an IANA name; "" and "UTC" need no timezone data; not "Local"
//	date      YYYY-MM-DD (the start of that local day) or RFC 3339
//
// Intervals are [start, end), weeks are ISO weeks, and days are local dates.
//
// # Recording
//
// Activities count in arrival order, each in the period and season of its own
// time. Every rule pays that has a matching pattern and finds each of its facts,
// with equal type and value. A cap trims the amount to what is left for that
// rule and subject in the period; seasons do not reset it. Totals saturate at
// the int64 maximum. Recording is idempotent by id, and [Progression.Cancel]
// takes an activity back.
//
// # Streaks
//
// A separate object of streaks by name, read in the tracks' timezone:
//
//	{"daily": {"verbs": ["zoo.*"], "context": {"open": true}, "unit": "day",
//	  "grace": {"allowed": 1, "window": 7}}}
//
// Only `verbs` is required. The `unit` is "day" (the default) or "week", and
// 1 ≤ allowed < window ≤ 366. A matching activity makes its unit active for the
// member. Units are scanned from the first active one; the first row that fits:
//
//	active                                              run + 1
//	current or future, or no run alive                  nothing
//	frozen                                              nothing
//	fewer than `allowed` forgiven in the last `window`  forgiven
//	otherwise                                           the run breaks; grace is reset
//
// # Errors
//
// Every error is an [*Error] that matches one of the Err variables under
// errors.Is. No input panics, and nothing returned shares mutable memory with
// the package.
package progression
