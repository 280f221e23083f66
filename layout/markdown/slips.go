package markdown

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/website"
)

// slipChecker warns of running text that was probably meant as markup. It changes nothing that is printed.
type slipChecker struct {
	input    *input
	options  Options
	problems *diag.List
}

// checkCommand warns of the backslash word at an offset of running text, if it was probably meant as a command.
func (s *slipChecker) checkCommand(offset int, startsLine bool) {
	name, _ := cutCommand(s.input.text[offset:])
	names := slices.Concat(commandNames, optionalCommands(s.options))
	known := slices.Contains(names, name)
	switch {
	case known && (startsLine || s.input.text[offset-1] == ' '):
		s.problems.Add(diag.Warningf(codeUnknownCommand, s.input.at(offset), `\%s works only alone on its line, so here it is printed`, name).
			Hintf(`give it a line of its own, or write \\%s to print it`, name))
	case startsLine && len(name) > 1:
		guess := cmp.Or(map[string]string{"break": "page", "toc": "contents"}[name], website.OurCommand(name))
		s.problems.Add(diag.Warningf(codeUnknownCommand, s.input.at(offset), `\%s is not a command, so it is printed`, name).
			Hintf("%s", diag.DidYouMean(guess, names)).Hintf(`the commands are \%s`, strings.Join(names, ` \`)))
	}
}

// codeEscapedMarks is a link, callout or command that an export has disarmed with backslashes.
const codeEscapedMarks diag.Code = "escaped-marks"

// checkEscape warns if the escape at an offset begins markup with a backslash before every mark.
// Google Docs writes that for what was typed as markup; a person who wants it printed needs only the first.
func (s *slipChecker) checkEscape(offset int, startsLine bool) {
	const longest = 200
	text := s.input.text
	rest, _, _ := strings.Cut(text[offset:min(offset+longest, len(text))], "\n")
	encloses := func(open, end string) bool {
		inside, opened := strings.CutPrefix(rest, open)
		return opened && strings.Index(inside, end) > 0
	}
	what := ""
	switch {
	case encloses(`\[\[`, `\]\]`):
		what = "link, table or picture"
	case encloses(`\[\!`, `\]`):
		what = "callout"
	case encloses(`\[^`, `\]`):
		what = "footnote"
	case encloses(`\[`, `\]{.`) && !strings.Contains(rest[:strings.Index(rest, `\]{.`)], "]"):
		what = "style"
	case startsLine && strings.HasPrefix(rest, `\\`):
		name, argument := cutCommand(rest[1:])
		if isCommand(name, strings.TrimSpace(argument)) {
			s.problems.Add(diag.Warningf(codeEscapedMarks, s.input.at(offset), "with two backslashes, this command is printed as typed").
				Hintf("remove one, which Google Docs adds when it exports; to print the command, put it in `backticks`"))
		}
	}
	if what != "" {
		s.problems.Add(diag.Warningf(codeEscapedMarks, s.input.at(offset), "with backslashes before its marks, this %s is printed as typed", what).
			Hintf("remove the backslashes, which Google Docs adds when it exports; to print the marks, keep only the first"))
	}
}

// checkFormula warns of Obsidian's "$$…$$" and "$…$" mathematics. Prices have no backslash, caret or underscore.
func (s *slipChecker) checkFormula(n ast.BlockNode) {
	for i, segment := range n.Source() {
		line := s.input.text[segment.Start:segment.Stop]
		before, rest, _ := strings.Cut(line, "$")
		inside, _, closed := strings.Cut(rest, "$")
		display := i == 0 && strings.HasPrefix(line, "$$") && !strings.HasPrefix(line, "$$$") && !strings.HasPrefix(line, "$$ ")
		inline := closed && strings.ContainsAny(inside, `\^_`) && strings.Trim(inside, ` \`) == strings.TrimLeft(inside, `\`) && !strings.ContainsAny(before, "`\\")
		if display || inline {
			s.problems.Add(diag.Warningf(codeNotDrawn, s.input.at(segment.Start+len(before)), "a formula is printed as typed").
				Hintf(`write it in plain characters or place a picture of it; \$ prints a dollar sign`))
			return
		}
	}
}

// codeHeadingSpace is "#Title", which is a tag in Obsidian but was probably meant as a heading.
const codeHeadingSpace diag.Code = "heading-space"

// checkHeadingSpace warns of the lines of a paragraph that start as "#Title" does.
func (s *slipChecker) checkHeadingSpace(n ast.BlockNode) {
	for _, segment := range n.Source() {
		rest, marked := strings.CutPrefix(s.input.text[segment.Start:segment.Stop], "#")
		if first, _ := utf8.DecodeRuneInString(rest); !marked || !unicode.IsUpper(first) {
			continue
		}
		if _, startsLine := marginOf(s.input.text, segment.Start); startsLine {
			s.problems.Add(diag.Warningf(codeHeadingSpace, s.input.at(segment.Start), "with no space after it, this # is printed and makes no heading").
				Hintf(`put a space after the #, or write \# to print it`))
		}
	}
}
