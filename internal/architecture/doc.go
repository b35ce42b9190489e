// Package architecture has no code. Its test holds the project to its rules on imports, purity and line width.
package architecture
