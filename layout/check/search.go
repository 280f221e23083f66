package check

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// ban is a phrase to search for, with the warning that each use of it gets.
type ban struct {
	phrase, folded string
	warning        diag.Diagnostic
}

func newBan(phrase string, warning diag.Diagnostic) ban {
	return ban{phrase, foldAll(strings.Join(strings.Fields(phrase), " ")), warning}
}

func newSearch(w Writing) *search {
	return &search{Writing: w, reported: map[bannedUse]bool{}, perFile: map[string]int{}}
}

type bannedUse struct {
	file, phrase string
	line         int
}

// search looks for phrases in a project's writing.
type search struct {
	Writing
	bans []ban
	// skipQuotations passes over "[words]{lookup}", which is checked where it is filled.
	skipQuotations bool
	problems       diag.List
	reported       map[bannedUse]bool
	perFile        map[string]int
	// matches counts the uses that were found, reported or not. phrases joins the bans, once they are all known.
	matches int
	phrases string
}

// searched is a chapter, or a table with the lock that exempts its rows.
type searched struct {
	chapter *doc.Chapter
	table   *table.Table
	lock    *table.Lock
}

type searchKey struct {
	searched
	phrases        string
	skipQuotations bool
}

// unlessClean searches a chapter or a table, unless an earlier search found none of the same phrases in it.
func (s *search) unlessClean(in searched, look func()) {
	if s.phrases == "" {
		var joined strings.Builder
		for _, b := range s.bans {
			joined.WriteString(b.folded + "\n")
		}
		s.phrases = joined.String()
	}
	hasLooked := false
	isClean := reuse.Get(s.Kept, searchKey{in, s.phrases, s.skipQuotations}, func() bool {
		before := s.matches
		look()
		hasLooked = true
		return s.matches == before
	})
	if !isClean && !hasLooked {
		look()
	}
}

func (s *search) chapter(c *doc.Chapter) {
	s.check(c.Kicker)
	titled := c.Title == c.Name
	for text := range doc.Texts(c.Blocks) {
		s.check(text)
		titled = titled || text.String() == c.Title
	}
	if !titled {
		s.check(doc.Plain(c.Title, s.property(c.File, "title")))
	}
}

func (s *search) table(t *table.Table) {
	locked := s.Lock != nil && s.Lock.Has(t.Name)
	if !locked {
		s.check(t.Head...)
	}
	for _, row := range t.Rows {
		if !locked || !s.Lock.Holds(t.Name, row) {
			s.check(row.First)
			s.check(row.Cells...)
		}
	}
	for _, p := range [...]struct{ name, value string }{{"title", t.Title}, {"red", t.Red}, {"black", t.Black}} {
		if at := s.property(t.Source.File, p.name); at.Line > 0 {
			s.check(doc.Plain(p.value, at))
		}
	}
}

func (s *search) line(at diag.Span) string {
	if s.File == nil {
		return ""
	}
	if f := s.File(at.File); f != nil {
		return f.Line(at.Line)
	}
	return ""
}

// property finds the line of a front-matter property.
func (s *search) property(file, name string) diag.Span {
	const deepest = 40 // lines, which is more than any front matter has
	for at := (diag.Span{File: file, Line: 1, Column: 1}); at.Line < deepest; at.Line++ {
		if line := s.line(at); len(line) > len(name) && strings.EqualFold(line[:len(name)+1], name+":") {
			return at
		}
	}
	return diag.Span{File: file}
}

// fold evens out what a rule should not tell apart: case, kinds of space, and curly and straight quotes.
func fold(r rune) rune {
	switch r {
	case '’', '‘':
		return '\''
	case '“', '”':
		return '"'
	case '\u00a0':
		return ' '
	case '\u00ad':
		return -1
	}
	return unicode.ToLower(r)
}

func foldAll(text string) string { return strings.Map(fold, text) }

// check searches each text as a whole, so that a phrase is found across styles and line ends.
func (s *search) check(texts ...doc.Text) {
	for _, text := range texts {
		var joined strings.Builder
		starts := make([]int, len(text))
		for i, piece := range text {
			starts[i] = joined.Len()
			if piece.Kind == doc.LineBreak {
				joined.WriteByte(' ')
			}
			if piece.Kind == doc.Lookup || piece.Quotes != nil && s.skipQuotations {
				joined.WriteString("{}")
			} else {
				joined.WriteString(foldAll(piece.Text))
			}
		}
		words := joined.String()
		for _, b := range s.bans {
			for at := find(words, b.folded, 0); at >= 0; at = find(words, b.folded, at+len(b.folded)) {
				s.report(b, text[sort.SearchInts(starts, at+1)-1].Source)
			}
		}
	}
}

// find returns where phrase next occurs as whole words, perhaps in the plural, or -1.
func find(words, phrase string, from int) int {
	isWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for phrase != "" {
		n := strings.Index(words[from:], phrase)
		if n < 0 {
			break
		}
		at := from + n
		after := strings.TrimPrefix(words[at+len(phrase):], "s")
		startsWord := !isWord(utf8.DecodeRuneInString(phrase)) || !isWord(utf8.DecodeLastRuneInString(words[:at]))
		endsWord := !isWord(utf8.DecodeLastRuneInString(phrase)) || !isWord(utf8.DecodeRuneInString(after))
		if startsWord && endsWord {
			return at
		}
		from = at + 1
	}
	return -1
}

// report warns once for each phrase and line, and at most a hundred times a file.
func (s *search) report(b ban, at diag.Span) {
	const most = 100
	s.matches++
	key := bannedUse{at.File, b.folded, at.Line}
	if s.reported[key] || s.perFile[at.File] == most {
		return
	}
	s.reported[key] = true
	line := foldAll(s.line(at))
	above := strings.TrimLeft(foldAll(s.line(diag.Span{File: at.File, Line: at.Line - 1})), "> \t")
	comments := []comment{{"%%", "%%"}, {"<!--", "-->"}}
	if strings.HasSuffix(at.File, ".toml") {
		comments = append([]comment{{"#", ""}}, comments...)
	}
	if waives(line, comments, b.folded, false) || waives(above, comments, b.folded, true) {
		return
	}
	// The piece gives the earliest column; the line as typed gives the very one.
	if typed := []rune(line); at.Column > 0 && at.Column <= len(typed) {
		rest := string(typed[at.Column-1:])
		n := find(rest, b.folded, 0)
		if n < 0 {
			firstWord, _, _ := strings.Cut(b.folded, " ")
			n = find(rest, firstWord, 0)
		}
		if n >= 0 {
			at.Column += utf8.RuneCountInString(rest[:n])
		}
	}
	waiver := strings.TrimSpace(comments[0].open + " allow " + b.phrase + " " + comments[0].close)
	s.perFile[at.File]++
	problem := b.warning
	problem.Span = at
	if line != "" {
		problem = problem.Hintf("to keep it here, end the line with: %s", waiver)
	}
	if s.perFile[at.File] == most {
		problem = problem.Hintf("there may be more: only the first %d of a file are listed", most)
	}
	s.problems.Add(problem)
}
