package lookup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// inForm puts an answer in the form and the case that the query asks for.
func (q *Query) inForm(answer Answer, at diag.Span) (Answer, *Fault) {
	text := answer.Text
	switch q.form {
	case inWords:
		number, isWhole := q.wholeNumber(answer)
		if !isWhole {
			return Answer{}, mistaken(diag.Errorf(CodeBad, at, "{%s} gives %q, which is not a whole number", q.typed, text.String()).Hintf(`leave out "in words"`))
		}
		if number.Doubt != nil {
			answer.Doubts.Add(number.Doubt.Warning(text[0].Source))
		}
		text = doc.Text{{Text: InWords(int(number.Value), q.facts.Language), Source: at, From: text[0].From}}
	case inLowerCase:
		if !keepsItsCapital(text.String(), q.facts.Language) {
			text = withFirstLetter(text, unicode.ToLower)
		}
	}
	switch q.letters {
	case capitalised:
		text = withFirstLetter(text, unicode.ToTitle)
	case allCapitals:
		text = slices.Clone(text)
		for i := range text {
			text[i].Text = strings.ToUpper(text[i].Text)
		}
	case asStated:
	}
	answer.Text = text
	return answer, nil
}

// keepsItsCapital reports whether the first word has one even in the middle of a sentence, as "STR", "McCoy" and "I" do.
func keepsItsCapital(words, tag string) bool {
	for word := range strings.FieldsFuncSeq(words, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		_, size := utf8.DecodeRuneInString(word)
		return strings.ContainsFunc(word[size:], unicode.IsUpper) || word == "I" && languageOf(tag) == "en"
	}
	return false
}

// languageOf gives "de" for the tag "de-CH", and English for none.
func languageOf(tag string) string {
	language, _, _ := strings.Cut(strings.ToLower(tag), "-")
	return cmp.Or(language, "en")
}

// withFirstLetter passes over opening punctuation, and leaves alone words that start with a digit.
func withFirstLetter(text doc.Text, change func(rune) rune) doc.Text {
	for i, piece := range text {
		if start := strings.IndexFunc(piece.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }); start >= 0 {
			letter, size := utf8.DecodeRuneInString(piece.Text[start:])
			text = slices.Clone(text)
			text[i].Text = piece.Text[:start] + string(change(letter)) + piece.Text[start+size:]
			break
		}
	}
	return text
}

// numberWords has zero to twenty, in the languages that we hyphenate.
var numberWords = map[string]string{
	"en": "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
	"de": "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn zwanzig",
	"es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte",
	"fr": "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt",
}

// InWords writes a number in words: to ninety-nine in English, to twenty in the other languages, and past that in figures, as editors do.
func InWords(n int, tag string) string {
	language := languageOf(tag)
	words := strings.Fields(numberWords[language])
	switch {
	case n >= 0 && n < len(words):
		return words[n]
	case n < 0 || n > 99 || language != "en":
		return strconv.Itoa(n)
	}
	tens := strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")[n/10-2]
	if n%10 == 0 {
		return tens
	}
	return tens + "-" + words[n%10]
}
