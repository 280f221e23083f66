package numbers

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	fractionSigns = "½⅓⅔¼¾⅛"
	// thousandsMarks has, after the plain space, the no-break, narrow and thin ones.
	thousandsMarks = ".,'’ \u00a0\u202f\u2009"
)

// fractions are those that games use for weights and levels. Any other pair, such as "3/3", is two numbers.
var fractions = map[string]float64{
	"½": 1.0 / 2, "⅓": 1.0 / 3, "⅔": 2.0 / 3, "¼": 1.0 / 4, "¾": 3.0 / 4, "⅛": 1.0 / 8,
	"1/2": 1.0 / 2, "1/3": 1.0 / 3, "2/3": 2.0 / 3, "1/4": 1.0 / 4, "3/4": 3.0 / 4, "1/8": 1.0 / 8,
}

// fractionPattern has a whole number and a fraction as its groups, once for a sign and once for a slash.
var fractionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:(\d+) ?)?([` + fractionSigns + `])|(?:(\d+) )?(1/[2348]|2/3|3/4)\b)`)
})

// powerPattern is a spreadsheet's way with very large and very small numbers. Its one mark is always decimal.
var powerPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d(?:[.,]\d+)?E[+-]\d\d\b`) })

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isMinus(r rune) bool { return r == '-' || r == '−' || r == '–' }

func leadingDigits(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, isDigit))]
}

// nextPart returns the mark with which text starts and the digits after it. The mark is 0 if there are none.
func nextPart(text string) (mark rune, digits, rest string) {
	mark, size := utf8.DecodeRuneInString(text)
	digits = leadingDigits(text[size:])
	if digits == "" || !strings.ContainsRune(thousandsMarks, mark) {
		return 0, "", text
	}
	return mark, digits, text[size+len(digits):]
}

func isDecimalMark(mark rune) bool { return mark == '.' || mark == ',' }

func otherMark(mark rune) rune {
	if mark == '.' {
		return ','
	}
	return '.'
}

// isAtWordStart reports whether a sign after this text would begin a word.
func isAtWordStart(before string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	return before == "" || unicode.IsSpace(last) || last == '('
}

func withoutCurrency(before string) string {
	return strings.TrimRightFunc(before, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

// withSign takes a hyphen for a minus only where it begins a word: "2-5" is two and five. A currency's sign may be on either side of it.
func (n Number) withSign() Number {
	rest := withoutCurrency(n.Before)
	sign, size := utf8.DecodeLastRuneInString(rest)
	if !isMinus(sign) || !isAtWordStart(withoutCurrency(rest[:len(rest)-size])) {
		return n
	}
	if rest == n.Before {
		n.Before = rest[:len(rest)-size]
	}
	n.Value = -n.Value
	n.Plain = "-" + n.Plain
	return n
}

// unsigned reads the number with which text starts.
func (r Reader) unsigned(before, text string) Number {
	made := func(plain, after string, provenMark rune) Number {
		n := FromPlain(plain)
		n.Before, n.After, n.provenMark = before, after, provenMark
		return n
	}
	if groups := fractionPattern().FindStringSubmatch(text); groups != nil {
		// Only one of the two pairs of groups has matched.
		whole, fraction := groups[1]+groups[3], groups[2]+groups[4]
		value := FromPlain(whole).Value + fractions[fraction]
		return Number{Value: value, Plain: groups[0], Before: before, After: text[len(groups[0]):]}
	}
	if power := powerPattern().FindString(text); power != "" {
		value := FromPlain(strings.Replace(power, ",", ".", 1)).Value
		return made(strconv.FormatFloat(value, 'f', -1, 64), text[len(power):], 0)
	}
	whole := leadingDigits(text)
	rest := text[len(whole):]
	if lead := r.leadingMark(before); lead != 0 {
		before = before[:len(before)-1]
		return made("0."+whole, rest, lead)
	}
	if n, isGrouped := r.grouped(whole, rest); isGrouped {
		n.Before = before
		return n
	}
	mark, decimals, after := nextPart(rest)
	following, _, _ := nextPart(after)
	isList := following == mark || endsInDigitAnd(before, mark) // as "1,2,3" is
	switch {
	case !isDecimalMark(mark) || isList:
		return made(whole, rest, 0)
	case mark == '.' || r.continental:
		return made(whole+"."+decimals, after, mark)
	}
	return twoNumbers(made(whole, rest, 0), ",", decimals, fmt.Sprintf(`write "%s.%s" for one number, or "%[1]s, %[2]s" for two`, whole, decimals))
}

func endsInDigitAnd(text string, mark rune) bool {
	rest, found := strings.CutSuffix(text, string(mark))
	last, _ := utf8.DecodeLastRuneInString(rest)
	return found && isDigit(last)
}

// leadingMark returns the decimal mark of a number such as ".5", or 0. That of "No.5" or "...5" is none.
func (r Reader) leadingMark(before string) rune {
	mark, size := utf8.DecodeLastRuneInString(before)
	if mark != '.' && (mark != ',' || !r.continental) {
		return 0
	}
	beforeMark := before[:len(before)-size]
	rest := strings.TrimRightFunc(withoutCurrency(beforeMark), func(r rune) bool { return isMinus(r) || r == '+' })
	last, _ := utf8.DecodeLastRuneInString(rest)
	endsRange := rest != beforeMark && isDigit(last) // as in ".25-.5"
	if isAtWordStart(rest) || endsRange {
		return mark
	}
	return 0
}

// twoNumbers gives the first of two numbers the doubt that they may be one.
func twoNumbers(first Number, mark, second, advice string) Number {
	first.Doubt = &Doubt{typed: first.Plain + mark + second, reading: fmt.Sprintf("two numbers, %s and %s", first.Plain, second), advice: advice}
	return first
}

// grouped reads a number whose first digits are followed by groups of three, if they are.
func (r Reader) grouped(first, rest string) (n Number, isGrouped bool) {
	mark, second, afterSecond := nextPart(rest)
	if len(first) > groupSize || first[0] == '0' || len(second) != groupSize {
		return Number{}, false
	}
	if mark == ' ' && !r.continental {
		n = FromPlain(first)
		n.After = rest
		return twoNumbers(n, " ", second, fmt.Sprintf(`write "%s%s" for one number, or "%[1]s, %[2]s" for two`, first, second)), true
	}
	digits := []string{first, second}
	rest = afterSecond
	next, part, after := nextPart(rest)
	for next == mark && len(part) == groupSize {
		digits = append(digits, part)
		rest = after
		next, part, after = nextPart(rest)
	}
	whole := strings.Join(digits, "")
	switch {
	case isDecimalMark(next) && next != mark:
		n = FromPlain(whole + "." + part)
		n.After, n.provenMark = after, next
	case isDecimalMark(mark) && len(digits) == 2:
		n = r.ambiguous(first, mark, second)
		n.After = rest
	default:
		n = FromPlain(whole)
		n.After = rest
		if isDecimalMark(mark) {
			n.provenMark = otherMark(mark)
		}
	}
	return n, true
}

// ambiguous reads a number such as "1.200", whose one mark may be either.
func (r Reader) ambiguous(first string, mark rune, second string) Number {
	n, reading := FromPlain(first+second), "the whole number "+first+second
	if isDecimal := (mark == ',') == r.prefersComma; isDecimal {
		n, reading = FromPlain(first+"."+second), fmt.Sprintf("%s and %s thousandths", first, second)
	}
	if r.unsure {
		advice := fmt.Sprintf(`write "%s%s" for the whole number, or "%[1]s.%[2]s0" for the fraction`, first, second)
		n.Doubt = &Doubt{typed: first + string(mark) + second, reading: reading, advice: advice}
	}
	return n
}
