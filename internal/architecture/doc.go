// Package architecture has no code. Its test holds the project to its rules on imports, purity and line width,
// and the manual to its links.
package architecture
