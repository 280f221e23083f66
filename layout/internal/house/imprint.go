package house

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/tomlfile"
)

// Imprint is the words that the settings give pages to print.
type Imprint struct {
	Info frame.Info
	// Edition and Date are stamped on the colophon; either may be empty.
	Edition, Date string
	// TitleAt and EditionAt are where the settings give those, and Keys tells where they give the rest.
	TitleAt, EditionAt diag.Span
	Keys               tomlfile.Keys
}

// Setting makes Text of the words of a setting, such as "author", that are printed for a place.
func (i *Imprint) Setting(key, words string, at diag.Span) doc.Text {
	if !i.Keys.Has(key) {
		return doc.Plain(words, at)
	}
	return doc.From(i.Keys.At(key), words, at)
}

// ThemeLabel makes Text of one of the theme's labels, which the settings may have replaced.
func (i *Imprint) ThemeLabel(name, words string, at diag.Span) doc.Text {
	if key := "labels." + name; i.Keys.Has(key) {
		return i.Setting(key, words, at)
	}
	return doc.Made(diag.ThemeLabel, words, at)
}

// Stamp is the edition and the date, as far as the designer gave them.
func (i *Imprint) Stamp(at diag.Span) doc.Text {
	const separator = " · "
	edition := strings.Trim(i.Edition, " ·")
	date := strings.Trim(i.Date, " ·")
	if edition != "" && date != "" {
		edition += separator
	}
	return append(i.Setting("edition", edition, at), i.Setting("date", date, at)...)
}
