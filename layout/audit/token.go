package audit

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// token is a word, a number or one sign.
type token struct {
	// form is the same for all the ways in which the token may be set: in capitals, or with typographic marks.
	form string
	// start and end are its bytes in the text that it was cut from.
	start, end int
}

// nothing stands in for a byte that is taken out of a word without parting it.
const nothing = '\x00'

// tokens cuts text into runs of letters and digits, and single signs.
func tokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for start := 0; start < len(text); {
			r, size := utf8.DecodeRuneInString(text[start:])
			end := start + size
			form := ""
			switch {
			case isInWord(r):
				end = skip(text, end, func(r rune) bool { return isInWord(r) || isInvisible(r) })
				form = wordForm(text[start:end])
			case unicode.IsSpace(r), isInvisible(r):
			case isDash(r):
				end, form = skip(text, end, isDash), "-"
			case r == '.' || r == '…':
				end, form = skip(text, end, func(r rune) bool { return r == '.' || r == '…' }), "."
			case strings.ContainsRune(`"'“”‘’„‚«»‹›′″`, r):
				form = `"`
			default:
				form = text[start:end]
			}
			if form != "" && !yield(token{form, start, end}) {
				return
			}
			start = end
		}
	}
}

// skip returns the offset of the first character from an offset on that fails a test.
func skip(text string, offset int, passes func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text[offset:], passes))
}

func isInWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9'
	}
	return unicode.IsLetter(r) || unicode.IsNumber(r)
}

// isInvisible is true of soft hyphens, joiners and loose accents.
func isInvisible(r rune) bool {
	return r == nothing || r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.M)
}

// isDash includes the bullet, which a hyphen becomes at the start of an item.
func isDash(r rune) bool { return r == '-' || r == '–' || r == '—' || r == '•' }

// wordForm undoes what setting a word in capitals may do: ß becomes SS, and Greek loses its accents.
func wordForm(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return r >= utf8.RuneSelf || r == nothing }) {
		return strings.ToLower(word)
	}
	return strings.Map(func(r rune) rune {
		if isInvisible(r) {
			return -1
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFKD.String(strings.ReplaceAll(strings.ToLower(word), "ß", "ss")))
}
