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
	// codeBadKey is a first cell that names no card or roll.
	codeBadKey diag.Code = "bad-key"
	// codeDate is a band or other text that a spreadsheet has turned into a date.
	codeDate diag.Code = "turned-into-date"
	// codeEmptyRow is a row with a key and nothing else.
	codeEmptyRow diag.Code = "empty-row"
)

const keepAsText = "format the column as Text and type it again; for a band, 4 to 6 is also safe"

// typedKey undoes the forms in which spreadsheets export a key: 7.0 and ="4-6".
func typedKey(text string) string {
	text = strings.TrimPrefix(strings.TrimSpace(text), "=")
	return strings.TrimSuffix(strings.TrimSuffix(text, ".00"), ".0")
}

func isKeyOf(d *deck.Domain, text string) bool {
	if len(text) > longestKey {
		return false
	}
	_, err := d.Parse(typedKey(text))
	return err == nil
}

// longestKey, in bytes, spares a sheet's paragraphs from being tried as keys of every kind.
const longestKey = 200

func isRoll(text string) bool {
	is, _ := deck.IsRoll(typedKey(text))
	return is
}

// isFace reports whether text names playing cards, and is not a mere number.
func isFace(text string) bool { return isKeyOf(deck.WithJokers, text) && !isRoll(text) }

// isKey reports whether text is a key of any deck or dice.
func isKey(text string) bool {
	return isRoll(text) || isKeyOf(deck.WithJokers, text) || isKeyOf(deck.FullTarot, text)
}

// keyedRow reads a row's key.
func keyedRow(d *deck.Domain, from gridRow) (Row, diag.List) {
	typed, at := from.cells[0].words, from.at(0)
	outcomes, err := d.Parse(typedKey(typed))
	switch {
	case err != nil && looksLikeDate(typed):
		return Row{}, diag.List{diag.Errorf(codeDate, at, "the key %q is a date: a spreadsheet has probably made it out of a band such as 4-6", typed).
			Hintf(keepAsText)}
	case err != nil:
		return Row{}, diag.List{diag.Errorf(codeBadKey, at, "%v", err).Hintf("%s", d.Example())}
	}
	return Row{Key: outcomes.Show(typedKey(typed)), Cards: outcomes.Cards(), outcomes: outcomes, Source: at}, nil
}

// moreThanKey warns of a picture or a footnote in a key's cell, since a key prints in its usual form and no more.
func moreThanKey(cell doc.Text) diag.List {
	for _, piece := range cell {
		if piece.Kind == doc.InlinePicture || piece.Kind == doc.NoteMark {
			return diag.List{diag.Warningf(codeOutsideTable, piece.Source, "a picture or a footnote beside a key is not printed").
				Hintf("move it to another cell of the row").NewIn(diag.Format3)}
		}
	}
	return nil
}

// datePattern matches 6-Apr, Apr-06, 06. Mär, 4/6/26, 2026-04-06 with or without a time, and a date's serial number.
var datePattern = sync.OnceValue(func() *regexp.Regexp {
	const month = `(jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yig]|mei|ju[nli]|giu|lug|aug|ao[uû]|ago|se[pt]|o[ckut]t|nov|d[eéi][cz])\pL*\.?`
	return regexp.MustCompile(`(?i)^(\d\d?[-./ ]+` + month + `([-./ ]+\d+)?|` + month + `[-./ ]+\d+(, \d+)?|\d+[-./]\d+[-./]\d+([ T][\d:]+.*)?|\d\d\.\d\d\.?|[345]\d{4}(\.0+)?)$`)
})

func looksLikeDate(key string) bool {
	return len(key) < 40 && strings.ContainsAny(key, "0123456789") && datePattern().MatchString(key)
}
