// Package jsonfile is the one place that reads the JSON that designers write.
//
// It is lenient about what editors do to a file (byte order marks, CRLF,
// UTF-16) and about what makes a file pleasant to keep (comments, trailing
// commas). It is strict about meaning: a misspelt or repeated key would
// otherwise be ignored in silence. Every fault is a [Problem] that gives the
// file, the line and a remedy.
package jsonfile
