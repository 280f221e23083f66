// Package names is the one rule by which a name that a designer wrote finds a chapter,
// heading, table or file.
package names

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Match says how closely a written name fits a known one. Less is closer.
type Match uint8

// The degrees of fit. Each forgives what those before it do.
const (
	// Exact forgives case, spacing, the curl of an apostrophe and how accents are stored.
	Exact Match = iota
	// SameWords forgives punctuation: "build-a-job" is "Build a Job".
	SameWords
	// SameLetters forgives where words part: "session0" is "Session 0".
	SameLetters
	// Unnumbered forgives the known name's leading number: "setup" is "01-setup".
	Unnumbered
	None
)

// Fold writes a name so that those that are an Exact match are equal.
func Fold(name string) string {
	if isFolded(name) {
		return name
	}
	return strings.ReplaceAll(strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(name)), " ")), "’", "'")
}

// isFolded spares most names, which are those of files, the work of folding.
func isFolded(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r > '~' || 'A' <= r && r <= 'Z' })
}

// Words writes a name so that those with the SameWords are equal. A caret marks a block's id, and is kept.
func Words(name string) string { return wordsOf(Fold(name)) }

func wordsOf(folded string) string {
	parts := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '^' }
	return strings.Join(strings.FieldsFunc(strings.ReplaceAll(folded, "'", ""), parts), " ")
}

func keys(name string) [None]string {
	folded := Fold(name)
	words := wordsOf(folded)
	letters := strings.ReplaceAll(words, " ", "")
	return [None]string{folded, words, letters, letters}
}

// Index finds things by name. The zero value is empty.
type Index[T comparable] struct {
	byKey [None]map[string][]T
}

// Add gives a thing one more name. Things that share a name stay in the order in which they took it.
func (x *Index[T]) Add(name string, thing T) {
	all := keys(name)
	all[Unnumbered] = strings.TrimLeft(all[Unnumbered], "0123456789")
	for match, key := range all {
		if x.byKey[match] == nil {
			x.byKey[match] = map[string][]T{}
		}
		// Looking only at the latest keeps a thousand headings of one name cheap.
		if known := x.byKey[match][key]; key != "" && !slices.Contains(known[max(len(known)-8, 0):], thing) {
			x.byKey[match][key] = append(known, thing)
		}
	}
}

// AddFile names a thing by each tail of its file's path, less the extension.
func (x *Index[T]) AddFile(file string, thing T) {
	for tail := strings.TrimSuffix(file, path.Ext(file)); tail != ""; _, tail, _ = strings.Cut(tail, "/") {
		x.Add(tail, thing)
	}
}

// Find returns the things that fit a name most closely. The caller judges whether several are a fault.
func (x *Index[T]) Find(name string) ([]T, Match) {
	for match, key := range keys(name) {
		if found := x.byKey[match][key]; found != nil {
			return found, Match(match)
		}
	}
	return nil, None
}

// FindFile is Find for a name that may also be written as the path of a Markdown file, in any folder.
func (x *Index[T]) FindFile(name string) (found []T, match Match) {
	file := strings.TrimPrefix(path.Clean("/"+WithoutExtension(strings.ReplaceAll(name, `\`, "/"))), "/")
	spellings := []string{name, file, path.Base(file)}
	if unescaped, err := url.PathUnescape(file); err == nil && unescaped != file {
		spellings = append(spellings, unescaped, path.Base(unescaped))
	}
	match = None
	for _, spelling := range spellings {
		if things, closeness := x.Find(spelling); closeness < match {
			found, match = things, closeness
		}
	}
	return found, match
}

// WithoutExtension removes the ending of a Markdown file. It leaves alone a name such as "1. Setup".
func WithoutExtension(name string) string {
	switch extension := path.Ext(name); strings.ToLower(extension) {
	case ".md", ".markdown", ".txt":
		return strings.TrimSuffix(name, extension)
	}
	return name
}
