// Package fuzztest has the properties that the fuzzers of several parsers share.
package fuzztest

import (
	"bytes"
	"errors"
	"runtime/metrics"
	"testing"

	"zooroute/assets/jsonfile"
)

// Within fails the test if some work allocates more than so many megabytes, freed or not.
func Within(t *testing.T, megabytes int, work func()) {
	t.Helper()
	before := allocated()
	work()
	if used := (allocated() - before) >> 20; used > uint64(megabytes) {
		t.Errorf("it allocated %d MB, and the limit is %d", used, megabytes)
	}
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// Located fails the test unless each problem names a file, and no line beyond the end of its contents.
func Located(t *testing.T, problems error, file string, contents []byte) {
	t.Helper()
	lines := 2 + bytes.Count(contents, []byte("\n")) + bytes.Count(contents, []byte("\r"))
	for _, err := range jsonfile.Split(problems) {
		if problem, ok := errors.AsType[*jsonfile.Problem](err); !ok || problem.File != file || problem.Line > lines {
			t.Errorf("this is not placed in the %d lines of %s: %v", lines, file, err)
		}
	}
}
