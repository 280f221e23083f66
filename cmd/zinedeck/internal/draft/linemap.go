package draft

import (
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// LineMap returns what tells where a line of one text, from 1, stands in a later one.
// A line that was changed stands among those that took its place.
func LineMap(earlier, later string) func(line int) int {
	now := splitLines(later)
	changes := lcs.DiffLines(splitLines(earlier), now)
	return func(line int) int {
		moved := line
		for _, change := range changes {
			if change.End < line {
				moved = line + change.ReplEnd - change.End
			} else if change.Start < line {
				moved = max(min(line-change.Start+change.ReplStart, change.ReplEnd), change.ReplStart+1)
			}
		}
		return min(moved, len(now))
	}
}

// splitLines cuts a text after each line end. It gives one line at least.
func splitLines(text string) []string {
	all := strings.SplitAfter(text, "\n")
	if last := len(all) - 1; last > 0 && all[last] == "" {
		return all[:last]
	}
	return all
}
