package draft

import "strings"

// lines is a text cut after each line end. It has one line at least.
type lines []string

func splitLines(text string) lines {
	all := strings.SplitAfter(text, "\n")
	if last := len(all) - 1; last > 0 && all[last] == "" {
		return all[:last]
	}
	return all
}

func (l lines) String() string { return strings.Join(l, "") }
