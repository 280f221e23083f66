package typeset

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// capitals follows each language's custom: ß becomes SS, Greek drops its accents, and Turkish keeps the dot on its İ.
func capitals(text, tag string) string {
	switch {
	case strings.ContainsFunc(text, isGreek):
		tag = "el"
	case strings.HasPrefix(tag, "en") && utf8.RuneCountInString(text) == len(text):
		return strings.ToUpper(text)
	}
	return cases.Upper(language.Make(tag)).String(text)
}
