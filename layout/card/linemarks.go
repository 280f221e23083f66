package card

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

var (
	dashedItem = regexp.MustCompile(`^[-*][ \t]+`)
	// headingMark leaves alone the # that means "number", as in "# 7" and "# of players".
	headingMark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:#{2,6} |# [^\p{N}\p{Ll}])`)
	})
)

// withBullets trims the lines of a card file's text, and gives bullets to those that are a list's items.
// A lone dash may be a minus or come before an author's name, and dashes among plus signs are minuses.
func withBullets(typed []string) []string {
	lines := make([]string, len(typed))
	marked, hasPlus := 0, false
	for i, line := range typed {
		lines[i] = strings.TrimSpace(line)
		if words, escaped := strings.CutPrefix(lines[i], `\# `); escaped {
			lines[i] = "#&nbsp;" + words // Parsing drops the backslash. With no plain space, this is still no heading.
		}
		hasPlus = hasPlus || strings.HasPrefix(lines[i], "+")
		if dashedItem.MatchString(lines[i]) || strings.HasPrefix(lines[i], "#") && headingMark().MatchString(lines[i]) {
			marked++
		}
	}
	if marked < 2 || hasPlus {
		return lines
	}
	for i, line := range lines {
		lines[i] = dashedItem.ReplaceAllString(line, "• ")
	}
	return lines
}

// withHeadings sets in bold the lines that start with "#", and drops the mark. They keep the size that the design
// gives them. It is done once the lookups are filled, since "# {number}" is no heading and "# {gear.Name}" is one.
// A cell of one line is never a heading, since spreadsheets have many like "# Copies".
func withHeadings(text doc.Text, cardFile diag.Span) doc.Text {
	lines := typedLines(text) // They share the pieces of text.
	for _, line := range lines {
		if len(line) == 0 || line[0].Style&doc.Code != 0 || len(lines) == 1 && line[0].Source != cardFile {
			continue
		}
		hashes, words, spaced := strings.Cut(line[0].Text, " ")
		if !spaced || !strings.HasPrefix(hashes, "#") || !isHeading(line) {
			continue
		}
		line[0].Text = words
		for i := range line {
			line[i].Style |= doc.Bold
		}
	}
	return slices.DeleteFunc(text, func(piece doc.Inline) bool { return piece.Kind == doc.Words && piece.Text == "" })
}

func isHeading(line doc.Text) bool {
	words := line.String()
	return headingMark().MatchString(words) && strings.Trim(words, "# ") != ""
}
