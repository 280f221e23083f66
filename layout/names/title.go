package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capitalised gives the first letter of some words a capital, and leaves the rest.
func Capitalised(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + words[size:]
}

// AsTitle makes a title of a file's name: "lost-luggage" is "Lost luggage".
func AsTitle(name string) string {
	_, size := utf8.DecodeRuneInString(name)
	return Capitalised(name[:size]) + strings.NewReplacer("-", " ", "_", " ").Replace(name[size:])
}

// WithoutOrder drops the number that puts a file in its place, as in "05-letter", "9b_sheet" or "1. Setup".
// It keeps one that is a part of a word, as in "2d6 tables", or that is all of the name.
func WithoutOrder(name string) string {
	const digits, separators = "0123456789", "-_. "
	rest := strings.TrimLeft(name, digits)
	if rest == name {
		return name
	}
	if len(rest) > 1 && 'a' <= rest[0] && rest[0] <= 'z' {
		rest = rest[1:]
	}
	words := strings.TrimLeft(rest, separators)
	if words == rest || words == "" {
		return name
	}
	return words
}
