package check

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// codeVoice is a character or phrase that the project's own rules ban.
const codeVoice diag.Code = "voice"

// VoiceRule is one [[voice]] of zine.toml.
type VoiceRule struct {
	Ban    []string `toml:"ban"`
	Reason string   `toml:"reason"`
}

// Writing is all the text of a project.
type Writing struct {
	Chapters []*doc.Chapter
	Tables   []*table.Table
	// Lock, which may be nil, exempts the rows that it holds.
	Lock *table.Lock
	// Cards is the card templates' own text.
	Cards []doc.Text
	// File returns a text file by its path in messages, or nil. Waivers are read from it.
	File func(path string) *source.File
}

// Voice warns of each banned character and phrase. The keys are those of the file that holds the rules.
func Voice(rules []VoiceRule, keys tomlfile.Keys, w Writing) diag.List {
	v := voice{Writing: w, reported: map[bannedUse]bool{}, perFile: map[string]int{}}
	for i, rule := range rules {
		if len(rule.Ban) == 0 || slices.ContainsFunc(rule.Ban, func(phrase string) bool { return strings.TrimSpace(phrase) == "" }) {
			v.problems.Add(diag.Errorf(diag.BadSetting, keys.At(fmt.Sprintf("voice[%d].ban", i)), "this voice rule has nothing to ban, or a blank among it").
				Hintf(`write it as ban = ["utilise", "in order to"]`))
			continue
		}
		for _, phrase := range rule.Ban {
			v.bans = append(v.bans, ban{phrase: phrase, folded: foldAll(strings.Join(strings.Fields(phrase), " ")), reason: rule.Reason})
		}
	}
	if len(v.bans) == 0 {
		return v.problems
	}
	for _, chapter := range w.Chapters {
		v.chapter(chapter)
	}
	for _, t := range w.Tables {
		v.table(t)
	}
	v.check(w.Cards...)
	return v.problems
}

type ban struct{ phrase, folded, reason string }

type bannedUse struct {
	file, phrase string
	line         int
}

type voice struct {
	Writing
	bans     []ban
	problems diag.List
	reported map[bannedUse]bool
	perFile  map[string]int
}

func (v *voice) chapter(c *doc.Chapter) {
	v.check(c.Kicker)
	titled := c.Title == c.Name
	for text := range doc.Texts(c.Blocks) {
		v.check(text)
		titled = titled || text.String() == c.Title
	}
	if !titled {
		v.check(doc.Plain(c.Title, v.property(c.File, "title")))
	}
}

func (v *voice) table(t *table.Table) {
	locked := v.Lock != nil && v.Lock.Has(t.Name)
	if !locked {
		v.check(t.Head...)
	}
	for _, row := range t.Rows {
		if !locked || !v.Lock.Holds(t.Name, row) {
			v.check(row.Cells...)
		}
	}
	for _, p := range [...]struct{ name, value string }{{"title", t.Title}, {"red", t.Red}, {"black", t.Black}} {
		if at := v.property(t.Source.File, p.name); at.Line > 0 {
			v.check(doc.Plain(p.value, at))
		}
	}
}

func (v *voice) line(at diag.Span) string {
	if v.File == nil {
		return ""
	}
	if f := v.File(at.File); f != nil {
		return f.Line(at.Line)
	}
	return ""
}

// property finds the line of a front-matter property.
func (v *voice) property(file, name string) diag.Span {
	const deepest = 40
	for at := (diag.Span{File: file, Line: 1, Column: 1}); at.Line < deepest; at.Line++ {
		if line := v.line(at); len(line) > len(name) && strings.EqualFold(line[:len(name)+1], name+":") {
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
func (v *voice) check(texts ...doc.Text) {
	for _, text := range texts {
		var joined strings.Builder
		starts := make([]int, len(text))
		for i, piece := range text {
			if starts[i] = joined.Len(); piece.Kind == doc.LineBreak {
				joined.WriteByte(' ')
			}
			joined.WriteString(foldAll(piece.Text))
		}
		words := joined.String()
		for _, b := range v.bans {
			for at := find(words, b.folded, 0); at >= 0; at = find(words, b.folded, at+len(b.folded)) {
				v.report(b, text[sort.SearchInts(starts, at+1)-1].Source)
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
func (v *voice) report(b ban, at diag.Span) {
	const most = 100
	key := bannedUse{at.File, b.folded, at.Line}
	if v.reported[key] || v.perFile[at.File] == most {
		return
	}
	v.reported[key] = true
	line := foldAll(v.line(at))
	above := strings.TrimLeft(foldAll(v.line(diag.Span{File: at.File, Line: at.Line - 1})), "> \t")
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
		if firstWord, _, _ := strings.Cut(b.folded, " "); n < 0 {
			n = find(rest, firstWord, 0)
		}
		if n >= 0 {
			at.Column += utf8.RuneCountInString(rest[:n])
		}
	}
	waiver := strings.TrimSpace(comments[0].open + " allow " + b.phrase + " " + comments[0].close)
	v.perFile[at.File]++
	problem := diag.Warningf(codeVoice, at, "%q is against this project's voice", b.phrase).Hintf("%s", b.reason)
	if line != "" {
		problem = problem.Hintf("to keep it here, end the line with: %s", waiver)
	}
	if v.perFile[at.File] == most {
		problem = problem.Hintf("there may be more: only the first %d of a file are listed", most)
	}
	v.problems.Add(problem)
}

// comment is the marks around a kind of comment. With no close, it runs to the end of the line.
type comment struct{ open, close string }

// waives reports whether a line has the comment "allow", bare or naming the phrase.
// With alone, the comment has to be all that is on the line.
func waives(line string, comments []comment, phrase string, alone bool) bool {
	for _, marks := range comments {
		for before, rest, found := strings.Cut(line, marks.open); found; _, rest, found = strings.Cut(rest, marks.open) {
			words, allows := strings.CutPrefix(strings.TrimLeft(rest[:min(len(rest), 200)], " "), "allow")
			if !allows {
				continue
			}
			words, after, _ := strings.Cut(words, cmp.Or(marks.close, "\n"))
			named := strings.TrimSpace(words) == "" || find(words, phrase, 0) >= 0
			if named && (!alone || before == "" && strings.TrimSpace(after) == "") {
				return true
			}
		}
	}
	return false
}
