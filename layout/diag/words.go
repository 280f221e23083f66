package diag

import (
	"fmt"
	"strings"
)

// DidYouMean proposes the known name nearest to a misspelt one, as a hint.
// It returns "" if none is near.
func DidYouMean(name string, known []string) string {
	typed := []rune(strings.ToLower(name))
	best, bestDistance := "", min(len(typed)/3+2, 4)
	for _, candidate := range known {
		other := []rune(strings.ToLower(candidate))
		if len(other) > len(typed)+bestDistance || len(typed) > len(other)+bestDistance {
			continue
		}
		if d := editDistance(typed, other); d < bestDistance || d == bestDistance && candidate < best {
			best, bestDistance = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("did you mean %q?", best)
}

// IsSlip reports whether one letter added, dropped, changed or swapped turns a name into another.
func IsSlip(name, other string) bool {
	return len(name) <= len(other)+4 && editDistance([]rune(name), []rune(other)) == 1
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b []rune) int {
	before, previous, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		before, previous, row = previous, row, before
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := previous[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(previous[j]+1, row[j-1]+1, change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], before[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Count writes "1 page" or "3 pages", for a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Join writes "a, b and c", with the given word before the last.
func Join(names []string, word string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " " + word + " " + names[last]
}
