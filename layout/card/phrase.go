package card

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/lookup"
)

// firstMark stands for a phrase's first lookup, the next character for its second, and so on.
// They are private-use characters, which Markdown leaves alone and takes for letters.
const (
	firstMark  = '\U00100000'
	maxLookups = 200
)

// phrase is a piece of a card file in which {lookups} are filled in for each card.
type phrase struct {
	// marked is the phrase with a mark in place of each lookup.
	marked  string
	lookups []braced
	at      diag.Span
	// lines has the place of each line of marked. Our own defaults have none.
	lines []diag.Span
	// color is set in place of the rest where a theme's style gives the colour.
	color frame.Color
}

// braced is what stands between a pair of braces.
type braced struct {
	text string
	// name is the text less any "for KEY" that names cards, which then stand in for the card's own.
	name  string
	cards deck.Outcomes
	// at is the place of the line that it is on.
	at diag.Span
}

// isAboutCard is true of the lookups that need no table. A table of the same name is reached with a column: {rank.1}.
func (b braced) isAboutCard() bool { return slices.Contains(lookup.CardNames(), b.name) }

// markOf is the mark of a phrase's lookup, counting from 0.
func markOf(i int) string { return string(firstMark + rune(i)) }

func isMark(r rune) bool { return r >= firstMark && r < firstMark+maxLookups }

// phrase finds the lookups in text. Doubled braces stand for themselves.
func (p *parser) phrase(text, key string) *phrase {
	ph := &phrase{at: p.keys.At(key), lines: []diag.Span{p.keys.LineAt(key, 0)}}
	var marked strings.Builder
	line := 0
	write := func(words string) {
		marked.WriteString(words)
		for range strings.Count(words, "\n") {
			line++
			ph.lines = append(ph.lines, p.keys.LineAt(key, line))
		}
	}
	refuse := func(message, hint string) *phrase {
		p.problems.Add(diag.Errorf(codeBadLookup, p.keys.LineAt(key, line), "%s", message).Hintf("%s", hint))
		return ph
	}
	if strings.ContainsFunc(text, isMark) {
		return refuse("this text has a private-use character that cards cannot print", "")
	}
	for {
		i := strings.IndexAny(text, "{}")
		if i < 0 {
			write(text)
			ph.marked = marked.String()
			return ph
		}
		write(text[:i])
		brace, rest := text[i:i+1], text[i+1:]
		if strings.HasPrefix(rest, brace) {
			marked.WriteString(brace)
			text = rest[1:]
			continue
		}
		inside, after, closed := strings.Cut(rest, "}")
		switch {
		case brace == "}":
			return refuse("this text has a } with no { before it", "to print a brace, double it: }}")
		case !closed || strings.Contains(inside, "{"):
			return refuse("this text has a { that is never closed", "a lookup is written {table}; to print a brace, double it: {{")
		case strings.TrimSpace(inside) == "":
			return refuse("this text has a lookup with nothing in it", "put a table's name between the braces")
		case strings.HasPrefix(inside, ".") && strings.HasSuffix(marked.String(), "]"):
			// These are the braces of "[words]{.style}".
			write("{" + inside + "}")
			text = after
			continue
		case len(ph.lookups) == maxLookups:
			return refuse("this text has too many lookups", "divide it among several parts")
		}
		marked.WriteString(markOf(len(ph.lookups)))
		look := parseLookup(inside)
		look.at = p.keys.LineAt(key, line)
		ph.lookups = append(ph.lookups, look)
		line += strings.Count(inside, "\n")
		text = after
	}
}

func parseLookup(text string) braced {
	text = strings.TrimSpace(text)
	// A heading may itself hold the word "for", so only a real key counts.
	if i := strings.LastIndex(text, " for "); i > 0 {
		for _, d := range []*deck.Domain{deck.WithJokers, deck.FullTarot} {
			if cards, err := d.Parse(text[i+len(" for "):]); err == nil {
				return braced{text: text, name: strings.TrimSpace(text[:i]), cards: cards}
			}
		}
	}
	return braced{text: text, name: text}
}

// printedPhrase reads a phrase that is shown on the card, rather than naming something.
func (p *parser) printedPhrase(text, key string) *phrase {
	ph := p.phrase(text, key)
	if _, isNote := ph.noteName(); !isNote {
		p.printed = append(p.printed, ph)
	}
	return ph
}

// literal makes a phrase of one of our own defaults.
func literal(text string, at diag.Span) *phrase { return &phrase{marked: text, at: at} }

// printedLineAt returns the place of a line, counting from 0 for the first that is not blank.
func (ph *phrase) printedLineAt(line int) diag.Span {
	blank := strings.TrimSuffix(ph.marked, strings.TrimLeftFunc(ph.marked, unicode.IsSpace))
	line += strings.Count(blank, "\n")
	if line >= len(ph.lines) {
		return ph.at
	}
	return ph.lines[line]
}

// showsEdition reports whether the phrase looks up the edition.
func (ph *phrase) showsEdition() bool {
	return slices.ContainsFunc(ph.lookups, func(l braced) bool { return l.name == "edition" })
}
