package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/parser"
)

// CommonMark lets any star within a word open or close emphasis, so "5*STR or 10*STR" would lose both its signs.
// Here a lone star between two operands is a times sign, unless the stars round it show that it is one of a pair.

// starRole is what a lone star between two operands does.
type starRole uint8

const (
	timesSign starRole = iota
	opensEmphasis
	closesEmphasis
)

// starReach is how many bytes, and how many marks, a star's partner is looked for in. It keeps reading linear.
const starReach = 300

// star is a place in a text at which a run of stars starts.
type star struct {
	text   string
	offset int
}

func (s star) length() int  { return runLength(s.text[s.offset:]) }
func (s star) rest() string { return s.text[s.offset+s.length():] }

func (s star) before() rune {
	c, _ := utf8.DecodeLastRuneInString(s.text[:s.offset])
	return c
}

// after is a space at the end of the text.
func (s star) after() rune {
	if s.rest() == "" {
		return ' '
	}
	c, _ := utf8.DecodeRuneInString(s.rest())
	return c
}

// mayMultiply reports whether this is a lone star between two operands.
func (s star) mayMultiply() bool {
	before, after := s.before(), s.after()
	endsOperand := isOperandRune(before) || strings.ContainsRune(")]}%", before)
	startsOperand := isOperandRune(after) || strings.ContainsRune("([{", after) || unicode.Is(unicode.Sc, after)
	// Chinese and Japanese have no spaces, so all their emphasis starts and ends between letters.
	unspaced := unicode.Is(unicode.Lo, before) || unicode.Is(unicode.Lo, after)
	return s.length() == 1 && endsOperand && startsOperand && (!unspaced || s.touchesNumber())
}

// isOperandRune includes the private-use characters that stand for the lookups in a card's text.
func isOperandRune(c rune) bool { return isWordRune(c) || unicode.Is(unicode.Co, c) }

func (s star) touchesNumber() bool {
	return unicode.IsNumber(s.before()) || unicode.IsNumber(s.after())
}

// role judges a star that may multiply. The last of the marks before it in its block may be nil.
func (s star) role(last *parser.Delimiter) starRole {
	if unicode.IsNumber(s.before()) && unicode.IsNumber(s.after()) {
		return timesSign
	}
	opener, inItalics := s.italicsOpener(last)
	switch {
	case inItalics && s.closes(opener):
		return closesEmphasis
	case inItalics || s.touchesNumber():
		return timesSign
	case s.opensPartOfWord() || s.isClosedLater():
		return opensEmphasis
	}
	return timesSign
}

// italicsOpener finds the stars that began the italics in which this one stands.
func (s star) italicsOpener(last *parser.Delimiter) (opener star, found bool) {
	for passed := 0; last != nil && passed < starReach; passed++ {
		if last.Char == '*' && last.OriginalLength%2 == 1 {
			return star{s.text, last.Value.Index().Start}, last.CanOpen && !last.CanClose
		}
		last = last.PreviousDelimiter
	}
	return star{}, false
}

// closes tells the second star of "un*believ*able" and "*d6*s" from that of "*carry 5*STR pounds*".
func (s star) closes(opener star) bool {
	lastSpace := strings.LastIndexAny(s.text[max(opener.offset, s.offset-starReach):s.offset], " \t\n")
	inOneWord := lastSpace < 0
	if inOneWord && opener.mayMultiply() {
		return true
	}
	return !s.isClosedLater() && (inOneWord || !s.touchesNumber())
}

// opensPartOfWord tells the first star of "un*believ*able" from that of "STR*DEX*CON".
func (s star) opensPartOfWord() bool {
	afterLetters := strings.TrimLeftFunc(s.rest(), unicode.IsLetter)
	if !unicode.IsLetter(s.before()) || !strings.HasPrefix(afterLetters, "*") {
		return false
	}
	closer := star{s.text, len(s.text) - len(afterLetters)}
	return closer.length() == 1 && unicode.IsLower(closer.after())
}

// isClosedLater reports whether the next mark of italics, times signs aside, can only close them.
func (s star) isClosedLater() bool {
	stop := min(s.offset+starReach, len(s.text))
	for i := s.offset + 1; i < stop; i++ {
		if s.text[i] != '*' || s.text[i-1] == '*' || s.text[i-1] == '\\' {
			continue
		}
		next := star{s.text, i}
		closes := parser.IsRightFlankingDelimiterRun(next.before(), next.after())
		opens := parser.IsLeftFlankingDelimiterRun(next.before(), next.after())
		if next.length()%2 == 1 && !next.mayMultiply() && (opens || closes) {
			return !opens
		}
	}
	return false
}
