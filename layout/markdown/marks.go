package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/doc"
)

const noBreakSpace = "\u00a0"

// quoteMarks are a language's double and single quotation marks.
type quoteMarks struct{ open, close, openSingle, closeSingle string }

func quoteMarksFor(language, region string) quoteMarks {
	switch language {
	case "de", "cs", "sk", "sl", "bg", "lt", "is", "et":
		if region == "ch" {
			return quoteMarks{"«", "»", "‹", "›"}
		}
		return quoteMarks{"„", "“", "‚", "‘"}
	case "pl", "hu", "ro", "hr", "sr":
		return quoteMarks{"„", "”", "‚", "’"}
	case "fr", "es", "it", "ca", "el", "no", "nb", "nn":
		return quoteMarks{"«", "»", "“", "”"}
	case "ru", "uk", "be":
		return quoteMarks{"«", "»", "„", "“"}
	case "pt":
		if region != "br" {
			return quoteMarks{"«", "»", "“", "”"}
		}
	case "sv", "fi":
		return quoteMarks{"”", "”", "’", "’"}
	case "da":
		return quoteMarks{"»", "«", "›", "‹"}
	}
	return quoteMarks{"“", "”", "‘", "’"}
}

// marker sets the quotation marks, apostrophes, primes, dashes and ellipses of one paragraph.
type marker struct {
	quoteMarks
	french, english bool
	// before is the last character set, and opened says that it was an opening quotation mark.
	before rune
	opened bool
	// doubles and singles count the quotations that are open.
	doubles, singles int
	// inFeet is set in the digits after "6′".
	inFeet bool
}

func setMarks(pieces []piece, tag string) {
	language, region, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	m := marker{quoteMarks: quoteMarksFor(language, region), french: language == "fr", english: language == "en" || language == "", before: ' '}
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.Kind == doc.LineBreak:
			m.before, m.opened = ' ', false
		case p.Kind == doc.NoteMark:
		case p.Kind != doc.Words:
			m.before, m.opened = 'x', false
		case p.literal || !m.french && !strings.ContainsAny(p.Text, `"'“”‘’`) && !strings.Contains(p.Text, "--") && !strings.Contains(p.Text, "..."):
			m.before, _ = utf8.DecodeLastRuneInString(p.Text)
			m.opened, m.inFeet = false, false
		default:
			following := " "
			if i+1 < len(pieces) && pieces[i+1].Kind != doc.LineBreak && pieces[i+1].Kind != doc.NoteMark {
				following = pieces[i+1].Text + "x"
			}
			p.Text = m.set(p.Text, following)
		}
	}
}

// set returns text with its marks set. The text of the next piece is only looked at.
func (m *marker) set(text, following string) string {
	const lookAhead = 8
	whole := text + following[:min(len(following), lookAhead)]
	var out strings.Builder
	out.Grow(len(text) + lookAhead)
	for i := 0; i < len(text); {
		c, size := utf8.DecodeRuneInString(text[i:])
		mark, opens := text[i:i+size], false
		switch rest := whole[i+size:]; c {
		case '"':
			mark, opens = m.double(rest)
		case '\'':
			mark, opens = m.single(rest)
		case '“', '‘':
			if opens = m.mayOpen(); opens && c == '“' {
				m.doubles++
			}
		case '”':
			m.doubles = max(m.doubles-1, 0)
		case '-', '.':
			size = runLength(text[i:])
			mark = m.run(text[i:i+size], whole[i+size:])
		case ' ':
			if m.french && (m.before == '«' || strings.IndexAny(rest[:min(len(rest), 2)], ";:!?»") == 0 || m.doubles > 0 && strings.HasPrefix(rest, `"`)) {
				mark = noBreakSpace
			}
		}
		out.WriteString(mark)
		m.inFeet = mark == "′" || m.inFeet && (unicode.IsNumber(c) || c == ' ')
		m.before, _ = utf8.DecodeLastRuneInString(mark)
		m.opened = opens
		i += size
	}
	return out.String()
}

// run sets a run of hyphens or of dots. "--flag" and rows of four or more stay.
func (m *marker) run(marks, rest string) string {
	switch next, _ := utf8.DecodeRuneInString(rest); {
	case marks == "...":
		return "…"
	case marks == "---":
		return "—"
	case marks == "--" && next != '>' && m.before != '<' && (m.before != ' ' || !unicode.IsLetter(next)):
		return "–"
	}
	return marks
}

// mayOpen reports whether a quotation could begin after the last character.
func (m *marker) mayOpen() bool {
	return m.opened || unicode.IsSpace(m.before) || unicode.In(m.before, unicode.Ps, unicode.Pd) || strings.ContainsRune("/¿¡", m.before)
}

func (m *marker) double(rest string) (mark string, opens bool) {
	next, _ := utf8.DecodeRuneInString(rest)
	spaced := unicode.IsSpace(m.before)
	switch {
	case unicode.IsNumber(m.before) && (m.doubles == 0 || m.inFeet):
		return "″", false
	case m.mayOpen() && !unicode.IsSpace(next) && (m.doubles == 0 || spaced || isWordRune(next)),
		m.doubles == 0 && (spaced || isWordRune(next)):
		m.doubles++
		if m.french && !unicode.IsSpace(next) {
			return m.open + noBreakSpace, true
		}
		return m.open, true
	}
	m.doubles = max(m.doubles-1, 0)
	if m.french && !spaced {
		return noBreakSpace + m.close, false
	}
	return m.close, false
}

func (m *marker) single(rest string) (mark string, opens bool) {
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case unicode.IsNumber(m.before) && (unicode.IsNumber(next) || m.singles == 0 && !unicode.IsLetter(next)):
		return "′", false
	case m.mayOpen() && !unicode.IsSpace(next) && (m.singles == 0 || m.before == ' ' || isWordRune(next)):
		if m.isElision(rest) {
			return "’", false
		}
		m.singles++
		return m.openSingle, true
	case m.singles > 0 && !isWordRune(next):
		m.singles--
		return m.closeSingle, false
	}
	return "’", false
}

// isElision reports whether an apostrophe before rest stands for dropped letters or digits: ’90s, ’tis, rock ’n’ roll.
func (m *marker) isElision(rest string) bool {
	after := strings.TrimLeftFunc(rest, isWordRune)
	word := strings.ToLower(rest[:len(rest)-len(after)])
	quoted := strings.HasPrefix(after, "'")
	if year := strings.TrimSuffix(word, "s"); len(year) == 2 && strings.Trim(year, "0123456789") == "" {
		return !quoted
	}
	switch word {
	case "n":
		return true
	case "tis", "twas", "em", "til", "till", "cause", "bout":
		return m.english && !quoted
	case "s", "t", "ne", "nen":
		return !m.english && !quoted
	}
	return false
}

func isWordRune(c rune) bool { return unicode.IsLetter(c) || unicode.IsNumber(c) }
