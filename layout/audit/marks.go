package audit

import (
	"html"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"
)

// wording is a file's text without its marks: what has to be found in print.
//
// It is made without the Markdown reader, whose mistakes it is there to catch. It knows only what a
// mark looks like, and not what one means. Where it is in doubt it takes a sign for a mark.
type wording struct {
	// text has every byte in its place in the file. Marks are spaces, and comments are nothing.
	text []byte
	// placements are the marks that ask for a picture, a table or a note.
	placements []extent
	// code is the spans and blocks of code, in order.
	code []extent
}

// extent is some bytes of a file.
type extent struct{ start, end int }

// stripper takes the marks out of a file, from its start to its end.
type stripper struct {
	wording
	source string
	stripOptions
	// fence is the marks that opened the block of code in hand, or "".
	fence string
	// numbers has the number of the last list item at each indent.
	numbers map[int]string
	// lacks remembers the closing marks that the rest of the file lacks, so that none is searched for twice.
	lacks map[string]bool
}

// stripOptions is what the marks alone cannot tell.
type stripOptions struct {
	// isLink reports whether the brackets at an offset are known to have made a link.
	isLink func(offset int) bool
	// isSheet is set for text whose cells are parted by commas, semicolons or tabs.
	isSheet bool
	// isRenumbered is set if a message says that a list's numbers are not printed as typed.
	isRenumbered bool
}

func strip(source string, o stripOptions) wording {
	s := &stripper{wording: wording{text: []byte(source)}, source: source, stripOptions: o, numbers: map[int]string{}, lacks: map[string]bool{}}
	for i := s.frontMatter(); i < len(source); i++ {
		for i = s.lineMarks(i); i < len(source) && source[i] != '\n'; {
			// No mark starts with a small letter or a space, and those are most of any text.
			if b := source[i]; b == ' ' || 'a' <= b && b <= 'z' {
				i++
			} else {
				i = s.inlineMark(i)
			}
		}
	}
	return s.wording
}

// blank takes a mark out, and returns the offset after it.
func (s *stripper) blank(start, end int) int { return s.fill(start, end, ' ') }

func (s *stripper) fill(start, end int, with byte) int {
	for i := start; i < end; i++ {
		if s.text[i] != '\n' {
			s.text[i] = with
		}
	}
	return end
}

// longestMark, in bytes, bounds the search for the end of a mark, so that unclosed ones take linear time.
const longestMark = 1000

// through returns the offset after the next closing mark, if that is near and in the same paragraph.
func (s *stripper) through(from int, closing string) (end int, found bool) {
	near := s.source[from:min(from+longestMark, len(s.source))]
	length := strings.Index(near, closing)
	if length < 0 || strings.Contains(near[:length], "\n\n") {
		return from, false
	}
	return from + length + len(closing), true
}

// inlineMark takes out the mark at an offset, if there is one, and returns where to go on.
func (s *stripper) inlineMark(i int) int {
	rest := s.source[i:]
	switch rest[0] {
	case '\\':
		// Google Docs exports a line to write on as escaped underscores.
		if strings.HasPrefix(rest, `\_\_\_`) {
			length := len(rest) - len(strings.TrimLeft(rest, `\_`))
			return s.blank(i, i+length)
		}
		return s.escape(i)
	case '&':
		return s.entity(i)
	case '`':
		return s.backticks(i)
	case '*', '_':
		return s.emphasis(i)
	case '~', '=':
		if length := runLength(rest); length > 1 {
			return s.blank(i, i+length)
		}
	case '%':
		return max(s.comment(i), i+1)
	case '<':
		return s.angleBracket(i)
	case '{':
		return s.braces(i)
	case '!':
		return s.picture(i)
	case '[':
		return s.openingBracket(i)
	case ']':
		return s.closingBracket(i)
	case '^':
		return s.caret(i)
	case '|', '}':
		return s.blank(i, i+1)
	case ':':
		if strings.HasPrefix(rest, ":: ") {
			return s.blank(i, i+len("::"))
		}
	case ',', ';', '"':
		if s.isSheet {
			return s.blank(i, i+1)
		}
	}
	return i + 1
}

func runLength(text string) int { return len(text) - len(strings.TrimLeft(text, text[:1])) }

// escape keeps the sign after a backslash from being taken for a mark.
func (s *stripper) escape(i int) int {
	s.text[i] = nothing
	next, _ := utf8.DecodeRuneInString(s.source[i+1:])
	isSign := next < utf8.RuneSelf && (unicode.IsPunct(next) || unicode.IsSymbol(next))
	if isSign && !s.isInCode(i) && (next != '"' || !s.isSheet) {
		return i + 2
	}
	s.text[i] = ' '
	return i + 1
}

func (s *stripper) entity(i int) int {
	const longestEntity = 34
	name, _, closed := strings.Cut(s.source[i:min(i+longestEntity, len(s.source))], ";")
	typed := name + ";"
	meaning := html.UnescapeString(typed)
	if !closed || meaning == typed || strings.ContainsAny(name[1:], "& \n") {
		return i + 1
	}
	if len(meaning) > len(typed) || strings.ContainsFunc(meaning, unicode.IsControl) {
		meaning = " "
	}
	s.fill(i, i+len(typed), nothing)
	copy(s.text[i:], meaning)
	return i + len(typed)
}

func (s *stripper) backticks(i int) int {
	marks := s.source[i : i+runLength(s.source[i:])]
	if end, closed := s.through(i+len(marks), marks); closed && !s.isInCode(i) {
		s.code = append(s.code, extent{i, end})
	}
	return s.blank(i, i+len(marks))
}

func (s *stripper) isInCode(i int) bool {
	return s.fence != "" || len(s.code) > 0 && i < s.code[len(s.code)-1].end
}

// emphasis keeps a lone star or underscore within a word, as in "5*STR". One of a pair in the same word is a mark.
func (s *stripper) emphasis(i int) int {
	const separators = " \t\n|"
	const longestWord = 60 // bytes
	sign, end := s.source[i:i+1], i+runLength(s.source[i:])
	before, after := s.source[max(i-longestWord, 0):i], s.source[end:min(end+longestWord, len(s.source))]
	before = before[strings.LastIndexAny(before, separators)+1:]
	after = after[:strings.IndexAny(after+" ", separators)]

	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	isLone := end == i+1 && !strings.Contains(before, sign) && !strings.Contains(after, sign)
	// Chinese and Japanese have no spaces, so there every mark is within a word.
	if isLone && last < utf8.RuneSelf && isInWord(last) && next < utf8.RuneSelf && isInWord(next) {
		return end
	}
	return s.blank(i, end)
}

// comments gives the marks around what is not for print. A style sheet and a script have a warning of their own.
var comments = [...]struct{ opening, closing string }{
	{"%%", "%%"}, {"<!--", "-->"}, {"<!—", "—>"}, {"<style", "</style>"}, {"<script", "</script>"},
	{"{% comment %}", "{% endcomment %}"}, {"{%- comment -%}", "{%- endcomment -%}"},
	{"{::comment}", "{:/comment}"}, {"{::comment}", "{:/}"}, {"{/*", "*/}"},
}

// comment takes out the comment at an offset. If there is none, it returns that offset.
func (s *stripper) comment(i int) int {
	if s.isInCode(i) || s.isPercentile(i) {
		return i
	}
	for _, marks := range comments {
		if !strings.HasPrefix(s.source[i:], marks.opening) || s.lacks[marks.closing] {
			continue
		}
		// The search starts within the longer opening marks, since "<!-->" is a whole comment.
		const shortestOpening = len("%%")
		if end := s.endOfComment(i+shortestOpening, marks.closing); end > 0 {
			return s.fill(i, end, nothing)
		}
		s.lacks[marks.closing] = true
	}
	return i
}

// endOfComment returns the offset after a closing mark, or 0. A "d%%" within a long comment does not close it.
func (s *stripper) endOfComment(start int, closing string) int {
	isLong := strings.HasPrefix(s.source[start:], " ") || strings.HasPrefix(s.source[start:], "\n")
	for from := start; ; {
		length := strings.Index(s.source[from:], closing)
		if length < 0 {
			return 0
		}
		isLong = isLong || strings.Contains(s.source[from:from+length], "\n")
		from += length + len(closing)
		if closing != "%%" || !isLong || !endsWithDie(s.source[:from-len(closing)]) {
			return from
		}
	}
}

// isPercentile reports whether the signs at an offset are those of "d%%" or "50%%".
func (s *stripper) isPercentile(i int) bool {
	after, isDoubled := strings.CutPrefix(s.source[i:], "%%")
	last, _ := utf8.DecodeLastRuneInString(s.source[:i])
	next, _ := utf8.DecodeRuneInString(after)
	return isDoubled && (endsWithDie(s.source[:i]) || unicode.IsDigit(last) && !isInWord(next))
}

func endsWithDie(text string) bool {
	word := text[len(strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '\'' || r == '’' })):]
	return word == "d" || word == "D" || word == "W"
}

// angleBracket takes out a comment, a tag of HTML, or the brackets around an address.
func (s *stripper) angleBracket(i int) int {
	if end := s.comment(i); end > i {
		return end
	}
	end, closed := s.through(i, ">")
	if !closed {
		return i + 1
	}
	switch inside := s.source[i+1 : end-1]; {
	case isTag(inside):
		if strings.HasPrefix(inside, "img ") {
			s.placements = append(s.placements, extent{i, end})
		}
		return s.blank(i, end)
	case strings.ContainsAny(inside, ":@") && !strings.Contains(inside, " "):
		s.blank(end-1, end)
		return s.blank(i, i+1)
	}
	return i + 1
}

// tagWords stand in tags, and are unknown to package atom.
var tagWords = []string{"o:p", "markdown", "closed", "compact", "noshade", "nowrap", "border"}

// isTag tells HTML from a blank for a player to fill in, such as "<your name>".
func isTag(inside string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(inside, "/"))
	if !unicode.IsLetter(first) {
		return false
	}
	if inside[0] == '/' || strings.HasSuffix(inside, "/") || strings.Contains(inside, "=") {
		return true
	}
	for word := range strings.FieldsSeq(strings.ToLower(inside)) {
		if atom.Lookup([]byte(word)) == 0 && !slices.Contains(tagWords, word) {
			return false
		}
	}
	return true
}

// braces takes out a lookup, a span's style or a website's instruction. Of Homebrewery's "{{kind words}}" the words stay.
func (s *stripper) braces(i int) int {
	if end := s.comment(i); end > i {
		return end
	}
	rest := s.source[i:]
	if !strings.HasPrefix(rest, "{{") {
		end, _ := s.through(i, "}")
		return s.blank(i, max(end, i+1))
	}
	end, closed := s.through(i, "}}")
	if inside := s.source[i:end]; closed && (isVariable(inside) || strings.HasPrefix(strings.ToLower(inside), "{{pagenumber")) {
		return s.blank(i, end)
	}
	return s.blank(i, i+itemLength(rest, " \t\n}"))
}

// isVariable is true of "{{ page.title }}", with any filters, and of Hugo's "{{< instruction >}}".
func isVariable(braced string) bool {
	inside := strings.TrimSpace(strings.Trim(braced, "{}"))
	return !strings.Contains(inside, " ") || strings.ContainsAny(inside, "|<%")
}

// itemLength measures up to the first of some separators that is not within quotation marks.
func itemLength(text, separators string) int {
	isQuoted := false
	for i := range min(len(text), longestMark) {
		isQuoted = isQuoted != (text[i] == '"')
		if text[i] == '\n' || !isQuoted && strings.IndexByte(separators, text[i]) >= 0 {
			return i
		}
	}
	return min(len(text), longestMark)
}

// caret takes out the start of "^[a footnote]", or the "^id" at the end of a line.
func (s *stripper) caret(i int) int {
	if strings.HasPrefix(s.source[i:], "^[") {
		return s.blank(i, i+1)
	}
	end := skip(s.source, i+1, func(r rune) bool { return r == '-' || isInWord(r) })
	after := strings.TrimLeft(s.source[end:], " \t")
	if end > i+1 && (strings.HasPrefix(after, "\n") || strings.HasPrefix(after, "%%")) {
		return s.blank(i, end)
	}
	return i + 1
}
