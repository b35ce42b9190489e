package input

import "os"

// A program started from the Finder has no locale, without which pbcopy and pbpaste do not use UTF-8.
func init() { _ = os.Setenv("LC_CTYPE", "UTF-8") }
