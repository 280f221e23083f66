package project

import (
	"os"
	"strings"
	"syscall"
	"testing"
)

func TestWindowsErrorsAreExplainedOnWindowsAlone(t *testing.T) {
	for number, want := range map[syscall.Errno]string{112: "disk is full", 39: "disk is full", 32: "has zine.pdf open"} {
		for system, applies := range map[string]bool{"windows": true, "linux": false} {
			hints := unwritableOn(system, "out/zine.pdf", &os.PathError{Op: "write", Path: "x", Err: number}).Hints
			if strings.Contains(strings.Join(hints, " "), want) != applies {
				t.Errorf("error %d on %s has the hints %q", number, system, hints)
			}
		}
	}
}
