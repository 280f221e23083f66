// Package testtool runs outside programs, such as PDF checkers, for tests. Only tests import it.
package testtool

import (
	"bytes"
	"os"
	"os/exec"
	"testing"
)

// Need returns a program's path. If the program is absent it skips the test, or fails it when CI=true.
func Need(t testing.TB, program string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatalf("%s is not installed", program)
		}
		t.Skipf("%s is not installed", program)
	}
	return path
}

// Run returns what a program prints, and fails the test unless it succeeds.
func Run(t testing.TB, program string, args ...string) string {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), Need(t, program), args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil {
		t.Fatalf("%s %q: %v\n%s%s", program, args, err, &stdout, &stderr)
	}
	return stdout.String()
}
