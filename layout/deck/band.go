package deck

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
)

// band is one entry of a dice key, as it was typed: "4", "01–05", "10+".
type band struct {
	low, high string
	// orLess and orMore leave an end open. The band then has one number.
	orLess, orMore bool
}

func (b band) String() string {
	minus := func(number string) string { return strings.ReplaceAll(number, "-", "−") }
	switch {
	case b.orLess:
		return minus(b.low) + "−"
	case b.orMore:
		return minus(b.low) + "+"
	case b.low == b.high:
		return minus(b.low)
	case strings.HasPrefix(b.low, "-"):
		return minus(b.low) + " to " + minus(b.high)
	}
	return b.low + "–" + b.high
}

// rollSigns turns the ways of writing a band into four signs: - for a dash, ~ for "to", < for "or less" and > for "or more".
var rollSigns = []string{
	"or less", "<", "or lower", "<", "or under", "<", "or fewer", "<", "or below", "<", "and under", "<", "and below", "<", "up to", "<", "<=", "<", "≤", "<",
	"or more", ">", "or higher", ">", "or over", ">", "or above", ">", "or greater", ">", "and up", ">", "and over", ">", "and above", ">", ">=", ">", "≥", ">",
	"<", "<!", ">", ">!", "through", "~", "thru", "~", "to", "~", "...", "~", "..", "~", "…", "~",
	"and", ",", "or", ",", ";", ",", "/", ",", "&", ",", "⚀", "1", "⚁", "2", "⚂", "3", "⚃", "4", "⚄", "5", "⚅", "6",
}

var rollReplacer = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(rollSigns...) })

var errNoRoll = errors.New("a roll is a number or a band of numbers")

// parseBands reads a dice key before its dice are known.
func parseBands(text string) (bands []band, _ error) {
	if len(text) > longestKey || !strings.ContainsAny(text, "0123456789⚀⚁⚂⚃⚄⚅") {
		return nil, errNoRoll
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Dash, r):
			return '-'
		case strings.ContainsRune("*_`'’\"“”():%", r):
			return -1
		}
		return r
	}, rollReplacer().Replace(strings.ToLower(text)))
	for entry := range strings.SplitSeq(strings.TrimRight(text, ". "), ",") {
		if entry = strings.TrimSpace(entry); entry == "" {
			continue
		}
		b, ok := parseBand(entry)
		if !ok {
			return nil, errNoRoll
		}
		bands = append(bands, b)
	}
	return bands, nil
}

func parseBand(entry string) (b band, ok bool) {
	before, number, rest := cutNumber(entry)
	between, second, after := cutNumber(rest)
	b.low, b.high = number, number
	// A dash before a number is its sign, unless it is all that parts two numbers.
	if sign, negative := strings.CutSuffix(before, "-"); negative {
		before, b.low, b.high = sign, "-"+number, "-"+number
	}
	if second != "" {
		b.high = second
		if len(between) == 2 && between[1] == '-' {
			between, b.high = between[:1], "-"+second
		}
		return b, before == "" && after == "" && (between == "-" || between == "~") && len(number) <= 6 && len(second) <= 6
	}
	switch value, _ := strconv.Atoi(b.low); before + "#" + between {
	case "#":
	case "#-", "#<", "<#":
		b.orLess = true
	case "#+", "#>", ">#":
		b.orMore = true
	case "<!#":
		b = band{low: strconv.Itoa(value - 1), high: strconv.Itoa(value - 1), orLess: true}
	case ">!#":
		b = band{low: strconv.Itoa(value + 1), high: strconv.Itoa(value + 1), orMore: true}
	default:
		return b, false
	}
	return b, number != "" && len(number) <= 6
}

// cutNumber finds the first digits of a text. What comes before them is returned without spaces.
func cutNumber(text string) (before, digits, rest string) {
	start := strings.IndexAny(text, "0123456789")
	if start < 0 {
		start = len(text)
	}
	rest = strings.TrimLeft(text[start:], "0123456789")
	return strings.Join(strings.Fields(text[:start]), ""), text[start : len(text)-len(rest)], rest
}

// IsRoll reports whether text is a key that some dice could have, and whether it is more than one plain number.
func IsRoll(text string) (isRoll, isBand bool) {
	bands, err := parseBands(text)
	return err == nil, slices.ContainsFunc(bands, func(b band) bool { return b.low != b.high || b.orLess || b.orMore })
}
