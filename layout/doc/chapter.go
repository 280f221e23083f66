// Package doc is the document: chapters as plain data, free of Markdown and of layout.
package doc

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// Chapter is one Markdown file.
type Chapter struct {
	// File names the chapter in messages.
	File string
	// Name is the file's name without folder or extension.
	Name string
	// Title comes from front matter, else the first heading, else Name.
	Title string
	// TitleAt is where the front matter gives the title, if it does. TitleWords is that title with its lookups.
	TitleAt    diag.Span
	TitleWords Text
	// Aliases are other names by which links may find the chapter.
	Aliases []string
	// Kicker is a short label above the first heading.
	Kicker Text
	Start  Side
	Layout Layout
	// Columns is how many columns its text flows in.
	Columns Setting
	// Background is a colour, and Art a picture, that fills each page into the bleed.
	Background Setting
	Art        *Picture
	// Band is a colour that bleeds behind each title, or "none".
	Band Setting
	// TextColor is that of its headings and running text.
	TextColor Setting
	// Size is that of its running text, and TableSize that of its tables' cells. Each is 0 for the theme's.
	Size, TableSize geom.Length
	// Footless leaves the number and the running title off its pages.
	Footless bool
	// Unlisted keeps the chapter out of the table of contents.
	Unlisted bool
	Blocks   []Block
	// Comments are in the order of the file.
	Comments []Comment
	// Follows names the sections of the designer's own document that it was written from.
	Follows []Setting
	// Illustrations are its pictures that say which row or section they show.
	Illustrations []Illustration
}

// Illustration is "![[picture]]{table for key}" or "![[picture]]{follows: Section}".
type Illustration struct {
	// Picture is the name as written.
	Picture string
	// Lookup names a row, and Section a part of the designer's own document. One of them is "".
	Lookup, Section string
	Source          diag.Span
}

// Comment is a designer's note to themself, which is not printed.
type Comment struct {
	// Text is as typed, without the marks around it or spaces at either end.
	Text string
	// Source is the opening mark.
	Source diag.Span
}

// Setting is a front-matter value that only layout can judge.
type Setting struct {
	Value  string
	Source diag.Span
}

// Side is the page of a spread on which a chapter starts.
type Side uint8

// The values of "start" in front matter.
const (
	AnySide Side = iota
	LeftSide
	RightSide
	// RunOn follows the chapter before on the same page, and NewPage never does.
	RunOn
	NewPage
)

// Layout is the kind of page that a chapter is set on.
type Layout uint8

// The values of "layout" in front matter.
const (
	TextLayout Layout = iota
	// CoverLayout is centred on a ground that bleeds, with no running foot.
	CoverLayout
	// BackLayout is set like text on a ground that bleeds, with no running foot.
	BackLayout
)
