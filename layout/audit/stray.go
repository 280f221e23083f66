package audit

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// codeStrayMark is print that looks like markup.
const codeStrayMark diag.Code = "stray-mark"

// lookalike is one way in which print can look like markup. No dialect is named: these are the shapes that they share.
type lookalike struct {
	// sign is in both the print and the source. It saves trying the pattern, and finds the mark's place.
	sign string
	// pattern is matched against the print of a line, and compiled when it is first needed.
	pattern func() *regexp.Regexp
	what    string
}

func looksLike(what, sign, pattern string) lookalike {
	return lookalike{sign, sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) }), what}
}

var lookalikes = []lookalike{
	looksLike("a row of a table that has come apart", "|", `^\|.*\||\| ?:?[-–—]+:? ?\||\S.* \|$`),
	looksLike("a mark for bold", "**", `(?:^|[\s(“"])\*\*\pL[^*]{0,30}|\*\*[^*]{1,40}\*\*`),
	looksLike("a mark for struck words", "~~", `~~\pL[^~]{0,30}`),
	looksLike("another program's settings", "{", `\{[.#:]\pL[^{}]*\}|\{[a-z][a-z-]+ ?[=:][^\s{}][^{}]*\}|\{\{[^{}]*\}\}`),
	looksLike("a link or picture", "](", `\[[^\[\]]*\]\([^()]*[./][^()]*\)`),
	looksLike("a link or picture", "[[", `!?\[\[[^\[\]]*\pL[^\[\]]*\]\]`),
	looksLike("a link or style", "]{", `\[[^\[\]]+\]\{[^{}]*\}`),
	looksLike("the head of a callout", "[!", `\[!\pL+[^\[\]]*\]`),
	looksLike("a tag", "[/", `\[/[a-z]+\]`),
	looksLike("a tag", "<", `</\pL+>|<\pL+ [^<>]*=[^<>]*>`),
	looksLike("a character's name in HTML", "&", `&[a-z]{2,8};`),
	looksLike("a command", `\`, `\\[a-z]+\{[^{}]*\}`),
	looksLike("the edge of a box", ":::", `^:::.{0,30}`),
	looksLike("the name of an icon", ":", `(?:^|\s):[a-z][a-z_-]+:(?:$|[\s.,])`),
	looksLike("a block's name", "^", `(?:^|\s)\^[a-z][a-z0-9-]+(?:$|\s)`),
	looksLike("a heading", "##", `^#{2,6} \S.{0,30}`),
}

// strayMark returns a warning if the print of a unit of text looks like markup. A mark in code, or
// after a backslash, is printed on purpose.
func strayMark(text string, within extent, printed string, code []extent, locator *source.Locator) diag.List {
	report := func(offset int, mark, what, hint string) diag.List {
		return diag.List{diag.Warningf(codeStrayMark, locator.At(offset), "%s looks like %s, and is printed as typed", quote(mark), what).
			Hintf("%s", hint).NewIn(diag.Format3)}
	}
	printed = strings.TrimSpace(printed)
	for _, kind := range lookalikes {
		if !strings.Contains(printed, kind.sign) {
			continue
		}
		offset, isTyped := findTyped(text, within, kind.sign, code)
		if mark := kind.pattern().FindString(printed); isTyped && mark != "" {
			return report(offset, mark, kind.what, "mend it or delete it; to print it as it is, put a backslash before its marks")
		}
	}
	if offset, isTyped := findTyped(text, within, "^|", code); isTyped && strings.Contains(printed, "^") {
		return report(offset, "^", "a mark that joins two cells", `delete it, or write the table in HTML with rowspan; \^ prints it`)
	}
	if offset, mark, found := programIn(text, within, code); found {
		return report(offset, mark, "an instruction for another program", "delete it, or write what it stands for")
	}
	return nil
}

// findTyped finds a sign that is outside code, and has no backslash before it.
func findTyped(text string, within extent, sign string, code []extent) (offset int, found bool) {
	for offset = within.start; ; offset += len(sign) {
		next := strings.Index(text[offset:within.end], sign)
		if next < 0 {
			return 0, false
		}
		offset += next
		if strings.HasSuffix(text[:offset], `\`) {
			// Whoever has escaped one such sign means the line to print as it does.
			return 0, false
		}
		if _, isCode := codeAt(code, offset); !isCode {
			return offset, true
		}
	}
}

// codeAt returns the index of the code that holds an offset, or else of the first after it.
func codeAt(code []extent, offset int) (index int, found bool) {
	index, _ = slices.BinarySearchFunc(code, offset+1, func(e extent, end int) int { return e.end - end })
	return index, index < len(code) && code[index].start <= offset
}

// programs are the starts of code that a website or a plugin would run, and that we can only print.
var programs = []string{"`dice: ", "`dice-mod: ", "`= ", "`$= ", "```statblock\n", "```ad-", "```leaflet\n"}

// programIn finds such code: a span within a unit, or a block whose first line the unit is.
func programIn(text string, within extent, code []extent) (offset int, mark string, found bool) {
	first, _ := codeAt(code, within.start)
	for _, c := range code[first:] {
		if c.start >= within.end {
			break
		}
		mark, _, _ = strings.Cut(text[c.start:c.end], "\n")
		isHere := c.start >= within.start || c.start+len(mark)+1 == within.start
		starts := func(start string) bool { return strings.HasPrefix(text[c.start:], start) }
		// A style sheet is an example anywhere but at the top of a file.
		if isHere && (slices.ContainsFunc(programs, starts) || c.start == 0 && starts("```css\n")) {
			return c.start, mark, true
		}
	}
	return 0, "", false
}

// strayMarksInSettings looks at the words that a card file or the settings give.
func (s *survey) strayMarksInSettings(name string) diag.List {
	file := s.File(name)
	if file == nil {
		return nil
	}
	return s.once(&fileAudit{name: name, file: file}, func(shown filePrint, messages diag.List) diag.List {
		return strayMarksIn(file, shown, messages)
	})
}

func strayMarksIn(file *source.File, shown filePrint, messages diag.List) (problems diag.List) {
	words, locator := strip(file.Text, stripOptions{isLink: func(int) bool { return true }}), file.Locator()
	codes := codesByLine(messages)
	offset, number := 0, 0
	for line := range strings.Lines(file.Text) {
		number++
		typed := extent{offset, offset + len(line)}
		offset += len(line)
		printed := shown.line(number).texts()
		if printed == nil || codes.hasTypedMark(unit{lineRange: lineRange{number, number}}) {
			continue
		}
		problems.Add(strayMark(file.Text, typed, strings.Join(printed, ""), words.code, locator)...)
	}
	return problems
}
