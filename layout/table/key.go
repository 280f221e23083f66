package table

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

const (
	// codeBadKey is a first cell that names no cards.
	codeBadKey diag.Code = "bad-key"
	// codeDate is a band or other text that a spreadsheet has turned into a date.
	codeDate diag.Code = "turned-into-date"
	// codeEmptyRow is a row with a key and nothing else.
	codeEmptyRow diag.Code = "empty-row"
)

const keepAsText = "format the column as Text and type it again; for a band, 4 to 6 is also safe"

// parseKey also takes the forms that spreadsheets export: 7.0 and ="4-6".
func parseKey(text string) (deck.Set, error) {
	text = strings.TrimPrefix(strings.TrimSpace(text), "=")
	return deck.ParseKey(strings.TrimSuffix(strings.TrimSuffix(text, ".00"), ".0"))
}

func newRow(cells []doc.Text, line diag.Span) (Row, diag.List) {
	typed, at := cells[0].String(), line
	if !isEmpty(cells[0]) {
		at = cells[0][0].Source
	}
	cards, err := parseKey(typed)
	switch {
	case err != nil && looksLikeDate(typed):
		return Row{}, diag.List{diag.Errorf(codeDate, at, "the key %q is a date: a spreadsheet has probably made it out of a band such as 4-6", typed).
			Hintf(keepAsText)}
	case err != nil:
		return Row{}, diag.List{diag.Errorf(codeBadKey, at, "%v", err).
			Hintf("a key is a rank, band, suit, colour or card: 7, 10–K, ♥ Hearts, red, red 7, 7♥")}
	}
	key := cards.Key()
	for suit := deck.Hearts; suit <= deck.Spades; suit++ {
		if name := suit.Name(); cards == suit.Set() && strings.Contains(strings.ToLower(typed), name[:len(name)-1]) {
			key += " " + strings.ToUpper(name[:1]) + name[1:]
		}
	}
	return Row{Key: key, Cards: cards, Cells: cells[1:], Source: at}, nil
}

// datePattern matches 6-Apr, Apr-06, 06. Mär, 4/6/26, 2026-04-06 with or without a time, and a date's serial number.
var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yig]|mei|ju[nli]|giu|lug|aug|ao[uû]|ago|se[pt]|o[ckut]t|nov|d[eéi][cz])\pL*\.?`
	return regexp.MustCompile(`(?i)^(\d\d?[-./ ]+` + month + `([-./ ]+\d+)?|` + month + `[-./ ]+\d+(, \d+)?|\d+[-./]\d+[-./]\d+([ T][\d:]+.*)?|\d\d\.\d\d\.?|[345]\d{4}(\.0+)?)$`)
})

func looksLikeDate(key string) bool {
	return len(key) < 40 && strings.ContainsAny(key, "0123456789") && datePattern().MatchString(key)
}
