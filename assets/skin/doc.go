// Package skin loads the game's look and sound: pictures, sounds, videos,
// fonts, and the colours and measures in skin.json.
//
// A skin holds only what it changes, and [New] lays it over the default. Files
// go by [Name], so a designer may use any letter case and any supported
// format.
//
// The names and the manifest of a [Skin] never change once it is built. To
// reload, build another and swap it in; if that fails, the old one still works.
package skin
