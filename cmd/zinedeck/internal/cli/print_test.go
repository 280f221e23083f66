package cli

import (
	"io"
	"strings"
	"testing"

	"zinedeck/layout/parallel"
)

func TestALongLineIsQuotedAroundItsColumn(t *testing.T) {
	for _, column := range []int{1, 50, 90, 400, 1000} {
		line := []rune(strings.Repeat("é", 1000))
		line[column-1] = 'X'
		text, caret := excerpt(string(line), column)
		if quoted := []rune(text); len(quoted) > excerptWidth || quoted[caret-1] != 'X' {
			t.Errorf("column %d: the caret is at %d of %q", column, caret, text)
		}
	}
	if text, caret := excerpt("short", 500); text != "short" || caret != 6 {
		t.Errorf("past the end: %q, %d", text, caret)
	}
}

func TestBars(t *testing.T) {
	for share, want := range map[float64]string{
		0:    "░░░░░░░░░░░░░░░░░░░░",
		0.5:  "██████████░░░░░░░░░░",
		0.99: "███████████████████░",
		1:    "████████████████████",
		1.01: "████████████████████+",
		9:    "████████████████████++++++++++",
	} {
		if got := bar(share); got != want {
			t.Errorf("%v: got %s", share, got)
		}
	}
}

func TestAPanicInAWorkerIsOneMessageAndStatus3(t *testing.T) {
	var stderr strings.Builder
	var none []int
	caught := parallel.Catch(func() { parallel.Each(4, func(i int) { none[i]++ }) })
	status := newSession(io.Discard, &stderr).conclude(caught)
	got := stderr.String()
	if status != 3 || !strings.Contains(got, "[internal-error]") || !strings.Contains(got, "at cli/print_test.go:") || strings.Count(got, "\n") != 3 {
		t.Errorf("status %d:\n%s", status, got)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAResultThatCannotBePrintedIsStatus3(t *testing.T) {
	if status := Run(t.Context(), []string{"version", "--json"}, fullDisk{}, io.Discard); status != 3 {
		t.Errorf("the exit status is %d", status)
	}
}
