// Package numbers reads numbers as designers type them, and writes them as their language does.
package numbers

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// groupSize is the number of digits between two thousands marks.
const groupSize = 3

// Marks are the signs with which a language divides a number.
type Marks struct {
	// Decimal is a point or a comma.
	Decimal   rune
	Thousands rune
}

// English has the marks of 1,234.5.
var English = Marks{Decimal: '.', Thousands: ','}

// MarksOf returns the marks for a language tag such as "de-CH". A language that has neither a
// decimal point nor a decimal comma, or is unknown, takes those of English.
func MarksOf(tag string) Marks {
	sample := message.NewPrinter(language.Make(tag)).Sprintf("%.1f", 1234567.5)
	marks := strings.FieldsFunc(sample, unicode.IsDigit)
	if len(marks) < 2 {
		return English
	}
	thousands := []rune(marks[0])[0]
	decimal := []rune(marks[len(marks)-1])[0]
	if decimal != '.' && decimal != ',' {
		return English
	}
	return Marks{Decimal: decimal, Thousands: thousands}
}

// Write gives a number in plain form, such as "-1200.5", the language's decimal mark.
func (m Marks) Write(plain string) string {
	return strings.Replace(plain, ".", string(m.Decimal), 1)
}

// Group puts thousands marks among the digits of a whole number.
func (m Marks) Group(digits string) string {
	var grouped strings.Builder
	for i, digit := range digits {
		if i > 0 && (len(digits)-i)%groupSize == 0 {
			grouped.WriteRune(m.Thousands)
		}
		grouped.WriteRune(digit)
	}
	return grouped.String()
}
