// Package sound plays a skin's effects, music and ambience.
//
// Sound is never a reason to stop: with no device the game runs silent, and a
// missing or broken file is skipped. A program starts like this:
//
//	if sound.RunProbe() {
//		return
//	}
//	mixer := sound.New(look, sound.Probe())
package sound
