package sentence

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// standsAlone matches a line of Markdown that neither goes on from the one above nor into the next:
// a heading, a row, a command, a picture, a rule, or a property of the front matter.
var standsAlone = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(#|\||\\\pL|!\[|---|[a-z-]+:( |$))`)
})

// startsItem matches a line that begins an item of a list.
var startsItem = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([-*+]|\d+[.)]) `)
})

// AsTyped returns the units of a whole file, marks and all, for one that is copied and translated and not just read.
// Prose is cut into sentences, wherever its lines end, and any other file into lines.
func AsTyped(text string, isProse bool) (sentences []string) {
	var paragraph []string
	endParagraph := func() {
		sentences = append(sentences, split(doc.Plain(strings.Join(paragraph, " "), diag.Span{}))...)
		paragraph = nil
	}
	for line := range strings.Lines(text) {
		line = strings.Join(strings.Fields(line), " ")
		switch {
		case line == "":
			endParagraph()
		case !isProse || standsAlone().MatchString(line):
			endParagraph()
			sentences = append(sentences, line)
		case startsItem().MatchString(line):
			endParagraph()
			paragraph = []string{line}
		default:
			paragraph = append(paragraph, line)
		}
	}
	endParagraph()
	return sentences
}
