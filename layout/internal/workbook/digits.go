package workbook

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"zinedeck/layout/internal/numbers"
)

const (
	// significantDigits is as many as a spreadsheet keeps, which hides the noise of binary fractions.
	significantDigits = 15
	// mostDenominatorDigits bounds the search for the nearest fraction.
	mostDenominatorDigits = 3
)

// general writes a number that has no format.
func general(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', significantDigits-1, 64), 64)
	if rounded == 0 {
		return "0"
	}
	const tiniest, largest = 1e-9, 1e15
	if size := math.Abs(rounded); size < tiniest || size >= largest {
		return strconv.FormatFloat(rounded, 'E', -1, 64)
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// digits fills the section's placeholders with a number that is not negative. It also returns that in plain form, as far as it is shown.
func (s section) digits(size float64, marks numbers.Marks) (shown, plain string) {
	scaled := size * math.Pow10(s.shift)
	switch {
	case s.isGeneral || math.IsInf(scaled, 0):
		return marks.Write(general(size)), general(size)
	case s.numerator != "":
		return s.fraction(size)
	case s.whole == "" && !s.hasPoint: // Text alone, such as a dash for zero.
		return "", general(size)
	}
	// Rounding the decimal digits, and not the binary value, takes 1.005 up. FloatString rounds halves away from zero.
	exact, _ := new(big.Rat).SetString(general(scaled))
	whole, decimals, _ := strings.Cut(exact.FloatString(len(s.decimals)), ".")
	leastDecimals := strings.LastIndex(s.decimals, "0") + 1
	decimals = decimals[:max(leastDecimals, len(strings.TrimRight(decimals, "0")))]
	plain = strings.TrimSuffix(whole+"."+decimals, ".")
	if s.shift < 0 { // "1.5k" is still fifteen hundred.
		plain = general(size)
	}

	whole = strings.TrimLeft(whole, "0")
	leastWhole := len(strings.TrimLeft(s.whole, "#?"))
	shown = strings.Repeat("0", max(leastWhole-len(whole), 0)) + whole
	if s.isGrouped {
		shown = marks.Group(shown)
	}
	switch {
	case decimals != "":
		shown += string(marks.Decimal) + decimals
	case s.hasPoint && s.decimals == "": // The format "0." numbers a list.
		shown += "."
	}
	return shown, plain
}

// fraction writes "1 1/2", or "3/2" if the section has no place for a whole number.
func (s section) fraction(size float64) (shown, plain string) {
	denominator, err := strconv.ParseFloat(s.denominator, 64)
	if err != nil || denominator < 1 {
		denominator = nearestDenominator(size, min(len(s.denominator), mostDenominatorDigits))
	}
	numerator := math.Round(size * denominator)
	plain = general(numerator / denominator)
	whole := math.Floor(numerator / denominator)
	rest := numerator - whole*denominator
	switch {
	case s.whole != "" && rest == 0:
		return fmt.Sprintf("%.0f", whole), plain
	case s.whole == "" || whole == 0 && !strings.Contains(s.whole, "0"):
		return fmt.Sprintf("%.0f/%.0f", numerator, denominator), plain
	}
	return fmt.Sprintf("%.0f %.0f/%.0f", whole, rest, denominator), plain
}

// nearestDenominator returns the least one, of so many digits at most, that comes nearest to the number.
func nearestDenominator(size float64, digits int) float64 {
	const noise = 1e-12
	best, leastError := 1.0, math.Inf(1)
	for denominator := 1.0; denominator < math.Pow10(digits); denominator++ {
		if off := math.Abs(size - math.Round(size*denominator)/denominator); off < leastError-noise {
			best, leastError = denominator, off
		}
	}
	return best
}
