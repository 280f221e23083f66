package doc

import "zinedeck/layout/diag"

// IndexMark lists some words in the index: "[words]{.index}" or `[words]{index="Entry"}`.
type IndexMark struct {
	// Entry is a main entry, and then any sub-entries. It is nil where the words are their own entry, until package resolve fills it in.
	Entry []string
	// Source is the opening bracket.
	Source diag.Span
	// Next is another mark on the same words, or nil.
	Next *IndexMark
}
