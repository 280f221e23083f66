package flow

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// setting makes Text of the words of a setting, such as "author", that are printed for a place.
func (z *zine) setting(key, words string, at diag.Span) doc.Text {
	if !z.Keys.Has(key) {
		return doc.Plain(words, at)
	}
	return doc.From(z.Keys.At(key), words, at)
}

// themeLabel makes Text of one of the theme's labels, which the settings may have replaced.
func (z *zine) themeLabel(name, words string, at diag.Span) doc.Text {
	if key := "labels." + name; z.Keys.Has(key) {
		return z.setting(key, words, at)
	}
	return doc.Made(diag.ThemeLabel, words, at)
}

// keyText makes Text of a row's key as it is drawn, which need not be as it is typed.
func keyText(words string, at diag.Span) doc.Text { return asKey(doc.Plain(words, at)) }

// asKey marks new Text as a key, or as the heading that says what the keys are.
func asKey(text doc.Text) doc.Text {
	for i := range text {
		text[i].From = &diag.Origin{Home: text[i].Source, Made: diag.RowKey}
	}
	return text
}
