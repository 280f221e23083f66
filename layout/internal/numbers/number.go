package numbers

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
)

// CodeDoubtful is a number that can be read in two ways.
const CodeDoubtful diag.Code = "doubtful-number"

// Number is a number in some text.
type Number struct {
	Value float64
	// Plain has the digits as they were typed, with a decimal point and no thousands marks: "-1200.50", or "1½".
	Plain string
	// Before and After are the rest of the text.
	Before, After string
	// Doubt is nil if the number can be read in only one way.
	Doubt *Doubt

	// provenMark is the decimal mark that the number shows its writer to use, or 0.
	provenMark rune
}

// Doubt says how some digits were read, and how to type them so that there is no choice.
type Doubt struct{ typed, reading, advice string }

// Warning reports the doubt.
func (d *Doubt) Warning(at diag.Span) diag.Diagnostic {
	return diag.Warningf(CodeDoubtful, at, "%q is read as %s", d.typed, d.reading).
		Hintf("%s", d.advice).
		Hintf("numbers follow the language in zine.toml, and a sheet with semicolons may have decimal commas").NewIn(diag.Format3)
}

// FromPlain makes a Number of digits that are in plain form, as a program stores them.
func FromPlain(plain string) Number {
	value, _ := strconv.ParseFloat(plain, 64) // Digits past the range give an infinity.
	return Number{Value: value, Plain: plain}
}

// IsBare reports whether the number is all of its text.
func (n Number) IsBare() bool {
	return strings.TrimSpace(n.After) == "" && strings.TrimSuffix(strings.TrimSpace(n.Before), "+") == ""
}

// IsBareOrMoney reports whether the text has nothing beside the number but a currency's sign.
func (n Number) IsBareOrMoney() bool {
	isDecoration := func(r rune) bool { return unicode.Is(unicode.Sc, r) || unicode.IsSpace(r) || isMinus(r) || r == '+' }
	return strings.TrimFunc(n.Before, isDecoration) == "" && strings.TrimFunc(n.After, isDecoration) == ""
}

// Whole returns the value if it has no fraction. One that is too large for any use is held at the largest int32.
func (n Number) Whole() (int, bool) {
	return int(max(min(n.Value, math.MaxInt32), -math.MaxInt32)), n.Value == math.Trunc(n.Value)
}

// PlainSum writes a total in plain form, without the noise of binary fractions.
func PlainSum(sum float64) string {
	const significantDigits = 12
	wholeDigits := len(strings.TrimLeft(strconv.FormatFloat(math.Trunc(math.Abs(sum)), 'f', 0, 64), "0"))
	plain := strconv.FormatFloat(sum, 'f', max(significantDigits-wholeDigits, 0), 64)
	if strings.Contains(plain, ".") {
		plain = strings.TrimSuffix(strings.TrimRight(plain, "0"), ".")
	}
	if plain == "-0" {
		return "0"
	}
	return plain
}

// Quantity reads how many there are of a card, from a cell and the numbers in it: "3", "3.0", "×3", "3x" or "3 copies". Blank is one.
func Quantity(cell string, found []Number) (int, bool) {
	if strings.TrimSpace(cell) == "" {
		return 1, true
	}
	if len(found) != 1 {
		return 0, false
	}
	const times = "xX×=+ "
	n := found[0]
	unit := strings.TrimRight(n.After, times+".")
	isWord := strings.HasPrefix(unit, " ") && strings.TrimFunc(unit[1:], unicode.IsLetter) == ""
	count, isWhole := n.Whole()
	isCount := isWhole && count >= 0 && !strings.Contains(n.After, "+")
	return count, isCount && strings.Trim(n.Before, times) == "" && (unit == "" || isWord)
}
