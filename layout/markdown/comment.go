package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

const (
	// codeUnclosed is a comment, code block or set of columns that is opened and never closed.
	codeUnclosed diag.Code = "unclosed"
	// codeLeftOut is words of the source that have no place in print.
	codeLeftOut diag.Code = "left-out"
)

// leaveOut warns that some words are not printed, and says what they are.
func leaveOut(problems *diag.List, words, what string, at diag.Span) {
	if !isBlank(words) {
		problems.Add(diag.Warningf(codeLeftOut, at, "%s is %s, and is not printed", parsing.Quoted(words), what).
			Hintf("delete it, or move its words into the text"))
	}
}

// commentMarks open and close our own comments.
var commentMarks = []website.Hidden{
	{Open: "%%", Close: "%%"},
	{Open: "<!--", Close: "-->"},
	{Open: "<!—", Close: "—>"}, // as a phone types it
}

// emptyComment is the usual way to part two lists, so it is left for goldmark to see.
const emptyComment = "<!-- -->"

// cutComment removes the comment that starts at an offset, and returns the offset after it, or the same if there is none.
func (e *outsideCode) cutComment(offset int) int {
	after := e.commentEnd(offset)
	if after == offset {
		return offset
	}
	text, start := e.input.text, offset
	margin, startsLine := marginOf(text, offset)
	if e.cleared.stop == offset && offset > 0 {
		margin, startsLine = text[e.cleared.start:offset], true
	}
	if strings.Contains(text[offset:after], "\n") {
		e.input.seams = append(e.input.seams, e.input.original(after))
	}
	rest := strings.TrimLeft(text[after:], " \t")
	next, endsLine := len(text)-len(rest), rest == "" || rest[0] == '\n'
	switch {
	case startsLine && endsLine: // the line goes with its end, so that a comment never splits a paragraph, list or table
		start, after = offset-len(margin), min(next+1, len(text))
	case startsLine:
		after, e.cleared = next, extent{offset - len(margin), next}
	case endsLine: // the spaces around a last comment would add up to a hard line break
		start, after = len(strings.TrimRight(text[:offset], " \t")), next
	}
	e.editor.replace(start, after, "")
	return after
}

// commentEnd returns the offset after the comment that starts at i, or i if none does.
func (e *outsideCode) commentEnd(i int) int {
	rest := e.input.text[i:]
	if strings.HasPrefix(rest, emptyComment) || strings.HasPrefix(rest, "%%") && isPercentile(e.input.text, i) {
		return i
	}
	var open *website.Hidden
	for kind := range e.hidden {
		mark := &e.hidden[kind]
		if e.endless[kind] || !mark.Starts(rest) {
			continue
		}
		if length := hiddenLength(mark, rest); length > 0 {
			e.takeComment(mark, i, i+length)
			return i + length
		}
		e.endless[kind] = true
		open = mark
	}
	if open != nil && !open.IsProgram {
		e.unclosed.Add(diag.Warningf(codeUnclosed, e.input.at(i), "this comment is never closed, so it is printed").
			Hintf(`end it with %s, or write \%s to print the mark itself`, open.Close, open.Open))
	}
	return i
}

// hiddenLength measures the comment that starts text. It is 0 if that is never closed.
func hiddenLength(m *website.Hidden, text string) int {
	from := len(m.Open)
	if m.Open == "<!--" { // "<!-->" is a whole comment
		from = len("<!")
	}
	// A comment that starts as "%%word" may end as "d%%", on the same line.
	startsWithSpace := strings.ContainsAny(text[from:min(from+1, len(text))], " \t\n")
	mayEndInDie := !startsWithSpace
	for {
		n := strings.Index(text[from:], m.Close)
		if n < 0 {
			return 0
		}
		mayEndInDie = mayEndInDie && !strings.Contains(text[from:from+n], "\n")
		if m.Open != "%%" || mayEndInDie || !isDie(text[:from+n]) {
			return from + n + len(m.Close)
		}
		from += n + len(m.Close)
	}
}

// isPercentile reports whether the "%%" at an offset is part of "d%%" or "50%%", and so opens no comment.
func isPercentile(text string, offset int) bool {
	next, _ := utf8.DecodeRuneInString(text[offset+len("%%"):])
	return isDie(text[:offset]) || offset > 0 && isDigit(rune(text[offset-1])) && !isWordRune(next)
}

// isDie reports whether text ends in the letter for a die, with no other before it. German has "W".
func isDie(text string) bool {
	if text == "" || !strings.Contains("dDW", text[len(text)-1:]) {
		return false
	}
	before, _ := utf8.DecodeLastRuneInString(text[:len(text)-1])
	return !unicode.IsLetter(before) && before != '\'' && before != '’'
}

// takeComment keeps the words of a comment, and warns if they may not have been meant as one.
func (e *outsideCode) takeComment(mark *website.Hidden, start, stop int) {
	text := e.input.text
	if mark.IsProgram {
		e.cut.Add(mark.ProgramLeftOut(e.input.at(start)))
		return
	}
	words := strings.TrimPrefix(text[start:stop-len(mark.Close)], mark.Open)
	e.comments.keep(words, e.input.at(start))
	_, startsLine := marginOf(text, start)
	if mark.Open == "%%" && !startsLine && strings.Contains(words, "\n\n") && !isBlank(text[stop:lineEnd(text, stop)]) {
		e.cut.Add(diag.Warningf(codeLeftOut, e.input.at(start), "all from here to the %%%% on %s is a comment, and is not printed", diag.Line(e.input.at(stop))).
			Hintf(`write \%%%% to print the mark itself; start a long comment on a line of its own`))
	}
}

// comments are the designer's notes in a file, which are kept and not printed.
type comments []doc.Comment

// keep records the words of a comment, unless they are a waiver: one line that starts with "allow".
func (c *comments) keep(words string, at diag.Span) {
	words = strings.TrimSpace(words)
	first, _, _ := strings.Cut(words, " ")
	if waiver := first == "allow" && !strings.Contains(words, "\n"); !waiver && strings.Trim(words, "<!-") != "" {
		*c = append(*c, doc.Comment{Text: words, Source: at})
	}
}
