package table

import (
	"strings"

	"zinedeck/layout/source"
)

// WrittenField is the bytes between two delimiters, spaces and quotation marks included.
type WrittenField struct {
	source.Extent
	delimiter byte
	startsRow bool
	// isQuoted is set if the quotation marks are no part of the text, and keepsQuotes if that would be so of any text.
	isQuoted, keepsQuotes bool
}

// Read returns the text in the field's bytes, or in the first few of them.
func (f WrittenField) Read(written string) string {
	if !f.isQuoted {
		return strings.TrimLeft(written, " ")
	}
	_, inside, _ := strings.Cut(written, `"`)
	// Marks within the text come in pairs, so an odd one closes it.
	if strings.Count(inside, `"`)%2 == 1 {
		inside = inside[:strings.LastIndexByte(inside, '"')]
	}
	return strings.ReplaceAll(inside, `""`, `"`)
}

// Write returns the bytes that put some text in place of the field's old ones.
func (f WrittenField) Write(text, old string) string {
	if f.keepsQuotes || f.needsQuotes(source.Cleaned(text)) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return old[:len(old)-len(strings.TrimLeft(old, " "))] + text
}

// needsQuotes is sparing with them between tabs, where one quoted first field changes how later marks are read.
func (f WrittenField) needsQuotes(text string) bool {
	lead := strings.TrimLeft(text, delimiters)
	other := strings.IndexAny(lead, delimiters)
	switch {
	case strings.ContainsAny(text, "\n"+string(f.delimiter)):
		return true
	case f.startsRow && other >= 0 && isKey(lead[:other]): // It could be guessed to be the file's delimiter.
		return true
	case f.delimiter == '\t':
		return strings.HasPrefix(strings.TrimLeft(text, " "), `"`)
	}
	return strings.Contains(text, `"`)
}

// Next returns a field that a short row could gain after this one.
func (f WrittenField) Next() WrittenField { return WrittenField{delimiter: f.delimiter} }
