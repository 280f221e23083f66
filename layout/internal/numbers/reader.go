package numbers

import (
	"strings"
)

// Reader finds the numbers in text. Most can be read in only one way. Its fields decide the
// others, such as "1.200", "1,5" and "1 200". The zero Reader is English.
type Reader struct {
	// prefersComma reads "1,200" as a fraction and "1.200" as a whole number, and not the other way round.
	prefersComma bool
	// unsure is set if there are signs of both decimal marks, which makes those two doubtful.
	unsure bool
	// continental reads "1,5" and "1 200" each as one number. Without it, each is two, with a doubt.
	continental bool
}

// NewReader returns the reader for what is typed in a language.
func NewReader(language string) Reader { return ForSheet(language, 0, nil) }

// ForSheet returns the reader for a sheet's cells. The separator is that of a CSV file, or 0.
//
// Three things tell the decimal mark: the language; the separator, since spreadsheets write semicolons where
// the comma is decimal; and any cell such as "2.5" or "1.200,50". If the first two differ, the cells may
// decide. After any other disagreement the language decides, with a doubt.
func ForSheet(language string, separator byte, cells []string) Reader {
	languageHasComma := MarksOf(language).Decimal == ','
	r := Reader{prefersComma: languageHasComma, continental: languageHasComma || separator == ';'}
	separatorDiffers := separator == ';' && !languageHasComma || separator == ',' && languageHasComma
	showsPoint, showsComma := r.marksProvedBy(cells)
	switch {
	case separatorDiffers && showsPoint != showsComma:
		r.prefersComma = showsComma
	case languageHasComma:
		r.unsure = separatorDiffers || showsPoint
	default:
		r.unsure = separatorDiffers || showsComma
	}
	return r
}

// marksProvedBy looks only at cells that are an amount, since a sentence may cite "rule 1.2" in any language.
func (r Reader) marksProvedBy(cells []string) (point, comma bool) {
	const longestAmount = 30 // bytes
	for _, cell := range cells {
		if len(cell) > longestAmount || !strings.ContainsAny(cell, ".,") {
			continue
		}
		found := r.All(cell)
		if len(found) == 1 && (found[0].IsBareOrMoney() || found[0].Before == "") {
			point = point || found[0].provenMark == '.'
			comma = comma || found[0].provenMark == ','
		}
	}
	return point, comma
}

// All returns the numbers in some text, whatever stands round them: 2 and 5 in "2-5 days", and -4.5 in "−$4.50".
func (r Reader) All(text string) (found []Number) {
	for start := 0; ; {
		offset := strings.IndexFunc(text[start:], func(r rune) bool { return isDigit(r) || strings.ContainsRune(fractionSigns, r) })
		if offset < 0 {
			return found
		}
		start += offset
		n := r.unsigned(text[:start], text[start:]).withSign()
		found = append(found, n)
		start = len(text) - len(n.After)
	}
}
