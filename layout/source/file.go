// Package source turns the bytes of a designer's text file into clean text.
package source

import (
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

// File is a decoded text file: UTF-8 in NFC, with "\n" line ends.
// Its lines are numbered as in the file on disk.
type File struct {
	// Path names the file in messages, with forward slashes.
	Path string
	Text string

	indexed    sync.Once
	lineStarts []int
}

func (f *File) starts() []int {
	f.indexed.Do(func() {
		f.lineStarts = make([]int, 1, strings.Count(f.Text, "\n")+1)
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	})
	return f.lineStarts
}

// Line returns line n, counting from 1, without its line end. It is "" if there is no such line.
func (f *File) Line(n int) string {
	starts := f.starts()
	if n < 1 || n > len(starts) {
		return ""
	}
	line, _, _ := strings.Cut(f.Text[starts[n-1]:], "\n")
	return line
}

// Locator finds the line and column of byte offsets in a File. It counts on from its
// last answer, so that locating every word of one very long line takes linear time.
type Locator struct {
	file                 *File
	offset, line, column int
}

// Locator returns a new Locator, for one goroutine.
func (f *File) Locator() *Locator { return &Locator{file: f, line: 1, column: 1} }

// At returns the place of a byte offset into the file's Text.
func (l *Locator) At(offset int) diag.Span {
	text, starts := l.file.Text, l.file.starts()
	offset = min(max(offset, 0), len(text))
	if offset < starts[l.line-1] || l.line < len(starts) && offset >= starts[l.line] {
		l.line, _ = slices.BinarySearch(starts, offset+1)
		l.offset, l.column = starts[l.line-1], 1
	}
	for ; l.offset < offset; l.offset++ {
		if utf8.RuneStart(text[l.offset]) {
			l.column++
		}
	}
	for ; l.offset > offset; l.offset-- {
		if utf8.RuneStart(text[l.offset-1]) {
			l.column--
		}
	}
	return diag.Span{File: l.file.Path, Line: l.line, Column: l.column}
}
