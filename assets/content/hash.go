package content

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
)

// hash fingerprints the data files, whatever line endings a checkout gave them.
func hash(data fs.FS) string {
	digest := sha256.New()
	for _, pattern := range []string{"*.json", "sets/*.json"} {
		names, _ := fs.Glob(data, pattern) // the patterns are sound
		for _, name := range names {
			text, _ := fs.ReadFile(data, name) // Load has read those that matter
			fmt.Fprintf(digest, "%s %q\n", name, bytes.ReplaceAll(text, []byte("\r"), nil))
		}
	}
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}
