// Package e2e holds the tests that play the real game, on the desktop and in a browser.
//
// Package driver plays a desktop build, browser starts Chromium, and rig has what any test
// of a real process needs. To look at what the tests saw, name a folder for the pictures:
//
//	ZOOROUTE_SHOTS=/tmp/shots go test -count=1 ./internal/e2e
package e2e
