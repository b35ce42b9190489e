// Package architecture has no code. Its test holds the project to its import rules.
package architecture
