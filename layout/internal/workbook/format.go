package workbook

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/nfp"
)

// format is a spreadsheet's code for showing a number, such as "+0;-0;0", as excelize's parser divides it.
//
// We set plain numbers from it ourselves, since excelize 2.11 gets everyday ones wrong. It ignores the section
// for zero and all conditions, shows -0.4 as "-0" and a quarter as "0 1/4", rounds 1.005 down, writes 200% as
// "2,00%", drops the unit from General" gp", and knows only English marks.
type format struct {
	code     string
	sections []section
}

// builtIn has the formats that a workbook may name by number alone. Its other dates stand here as otherDate.
var builtIn = map[int]string{
	1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00",
	5: `"$"#,##0;("$"#,##0)`, 6: `"$"#,##0;("$"#,##0)`, 7: `"$"#,##0.00;("$"#,##0.00)`, 8: `"$"#,##0.00;("$"#,##0.00)`,
	9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??", 16: "d-mmm", 17: "mmm-yy",
	37: "#,##0;(#,##0)", 38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)",
	41: `#,##0;(#,##0);"-"`, 42: `"$"#,##0;"$"(#,##0);"$-"`,
	43: `#,##0.00;(#,##0.00);"-"`, 44: `"$"#,##0.00;"$"(#,##0.00);"$-"`,
	48: "##0.0E+0", 49: "@",
}

const otherDate = "yyyy-mm-dd"

func builtInCode(id int) string {
	// These are the numbers of dates and times in ECMA-376, those of East Asian languages included.
	isDate := 14 <= id && id <= 22 || 27 <= id && id <= 36 || 45 <= id && id <= 58
	if isDate {
		return cmp.Or(builtIn[id], otherDate)
	}
	return cmp.Or(builtIn[id], "General")
}

// formatOf returns the number format of a cell style.
func (b *Book) formatOf(style int) format {
	if _, found := b.formats[style]; !found {
		b.formats[style] = parseFormat(b.codeOf(style))
	}
	return b.formats[style]
}

// codeOf looks in the styles themselves, since GetStyle passes over a workbook's own version of a built-in format, such as 44 in euros.
func (b *Book) codeOf(style int) string {
	styles := b.file.Styles
	if styles.CellXfs == nil || style < 0 || style >= len(styles.CellXfs.Xf) || styles.CellXfs.Xf[style].NumFmtID == nil {
		return builtInCode(0)
	}
	id := *styles.CellXfs.Xf[style].NumFmtID
	if styles.NumFmts != nil {
		for _, own := range styles.NumFmts.NumFmt {
			if own.NumFmtID == id {
				return own.FormatCode
			}
		}
	}
	return builtInCode(id)
}

func parseFormat(code string) format {
	f := format{code: code}
	parser := nfp.NumberFormatParser()
	for _, parsed := range parser.Parse(code) {
		if parsed.Type != nfp.TokenSectionText {
			f.sections = append(f.sections, parseSection(parsed.Items))
		}
	}
	if f.sections == nil {
		f.sections = []section{{kind: Number, isGeneral: true}}
	}
	return f
}

// sectionFor chooses among the sections for positive numbers, negative ones and zero, or by their conditions.
// A section that is only for negative numbers has a sign of its own, or means to have none.
func (f format) sectionFor(value float64) (s section, needsMinus bool) {
	if slices.ContainsFunc(f.sections, func(s section) bool { return s.operator != "" }) {
		for _, s := range f.sections {
			if s.admits(value) {
				return s, s.admits(0) || s.admits(-value)
			}
		}
		return section{kind: Number, isGeneral: true}, true
	}
	switch {
	case value < 0 && len(f.sections) > 1:
		return f.sections[1], false
	case value == 0 && len(f.sections) > 2:
		return f.sections[2], false
	}
	return f.sections[0], true
}

// Each % multiplies a number by a hundred, and each comma after its digits divides it by a thousand.
const (
	percentShift   = 2
	thousandsShift = -3
)

// section is the part of a format that serves some numbers.
type section struct {
	kind Kind
	// operator and limit are a condition, as in [>=100].
	operator string
	limit    float64
	// before and after are the text round the digits.
	before, after string
	// whole, decimals, numerator and denominator are placeholders such as "###0". A denominator may be a number.
	whole, decimals, numerator, denominator string
	// shift is the power of ten by which the number is multiplied to be shown.
	shift                          int
	isGeneral, isGrouped, hasPoint bool
	// isExotic is set for an exponent, or for text among the digits.
	isExotic bool
}

func (s section) admits(value float64) bool {
	switch order := cmp.Compare(value, s.limit); {
	case s.operator == "":
		return true
	case order < 0:
		return strings.Contains(s.operator, "<")
	case order > 0:
		return strings.Contains(s.operator, ">")
	}
	return strings.Contains(s.operator, "=")
}

func isPlaceholder(token nfp.Token) bool {
	return slices.Contains([]string{nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder}, token.TType)
}

func parseSection(tokens []nfp.Token) section {
	s := section{kind: kindOf(tokens)}
	// text and digits point at the parts that the next token of each sort belongs to.
	text, digits := &s.before, &s.whole
	for i, token := range tokens {
		next := nfp.Token{}
		if i+1 < len(tokens) {
			next = tokens[i+1]
		}
		switch {
		case isPlaceholder(token) && next.TType == nfp.TokenTypeFraction:
			s.numerator = token.TValue
			s.after = "" // the space after the whole number
			text, digits = &s.after, &s.denominator
		case isPlaceholder(token), token.TType == nfp.TokenTypeDenominator:
			s.isExotic = s.isExotic || s.after != ""
			*digits += token.TValue
			text = &s.after
		case token.TType == nfp.TokenTypeDecimalPoint:
			s.hasPoint = true
			text, digits = &s.after, &s.decimals
		case token.TType == nfp.TokenTypeGeneral:
			s.isGeneral = true
			text = &s.after
		case token.TType == nfp.TokenTypeThousandsSeparator && isPlaceholder(next):
			s.isGrouped = true
		default:
			*text += s.take(token)
		}
	}
	return s
}

// take notes what a token other than a digit does to the number, and returns the text that it shows.
func (s *section) take(token nfp.Token) string {
	switch token.TType {
	case nfp.TokenTypeLiteral:
		return token.TValue
	case nfp.TokenTypePercent:
		s.shift += percentShift * len(token.TValue)
		return token.TValue
	case nfp.TokenTypeThousandsSeparator:
		s.shift += thousandsShift * len(token.TValue)
	case nfp.TokenTypeCurrencyLanguage:
		return partOf(token, nfp.TokenSubTypeCurrencyString)
	case nfp.TokenTypeCondition:
		s.operator = partOf(token, nfp.TokenTypeOperator)
		s.limit, _ = strconv.ParseFloat(partOf(token, nfp.TokenTypeOperand), 64)
	case nfp.TokenTypeExponential, nfp.TokenTypeSwitchArgument:
		s.isExotic = true
	}
	return ""
}

func partOf(token nfp.Token, tokenType string) string {
	for _, part := range token.Parts {
		if part.Token.TType == tokenType {
			return part.Token.TValue
		}
	}
	return ""
}

func kindOf(tokens []nfp.Token) Kind {
	var fields []string
	for _, token := range tokens {
		if token.TType == nfp.TokenTypeDateTimes || token.TType == nfp.TokenTypeElapsedDateTimes {
			fields = append(fields, strings.ToLower(token.TValue))
		}
	}
	switch {
	case len(fields) == 0:
		return Number
	case len(fields) == 2 && slices.Contains(fields, "mmm") && !slices.Contains(fields, "yyyy"):
		return ShortenedDate
	}
	return Date
}
