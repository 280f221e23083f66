package carddesign

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// simpleHeading can stand in a lookup as it is.
var simpleHeading = lazy.Pattern(`^\pL[\pL\pN_]*( \pL[\pL\pN_]*)*$`)

// Lookup asks a table with some headings for a column: by its heading if that is plain, and else by its number.
func Lookup(tableName string, headings []string, index int) string {
	name := strconv.Itoa(index)
	if index < len(headings) && isPlainHeading(headings, index) {
		name = headings[index]
	}
	return "{" + tableName + "." + name + "}"
}

// isPlainHeading reports whether a lookup can name a column by its heading, and be taken for nothing else.
func isPlainHeading(headings []string, index int) bool {
	heading := headings[index]
	isKeyword := func(word string) bool { return slices.Contains([]string{"key", "for", "in", "of"}, word) }
	isTwin := func(other string) bool { return names.Fold(other) == names.Fold(heading) }
	return simpleHeading().MatchString(heading) && !slices.ContainsFunc(strings.Fields(strings.ToLower(heading)), isKeyword) && slices.IndexFunc(headings, isTwin) == index
}

// Headings returns all of a table's, the hidden ones last.
func Headings(t *table.Table) []string { return table.Words(slices.Concat(t.Head, t.Hidden)) }

// column is one of a table's, as Row.Cell counts them.
type column struct {
	table *table.Table
	index int
}

func (c column) lookup() string { return Lookup(c.table.Name, Headings(c.table), c.index) }

func (c column) isHidden() bool { return c.index >= len(c.table.Head) }

// heading is "" for a column that has none.
func (c column) heading() string {
	if headings := Headings(c.table); c.index < len(headings) {
		return headings[c.index]
	}
	return ""
}

func (c column) name() string { return cmp.Or(c.heading(), fmt.Sprintf("Column %d", c.index+1)) }

// filled returns the words of its cells that have any.
func (c column) filled() (cells []string) {
	for i := range c.table.Rows {
		if words := wordsOf(c.table.Rows[i].Cell(c.index)); words != "" {
			cells = append(cells, words)
		}
	}
	return cells
}

var pictureHeading = lazy.Pattern(`(?i)^(picture|art|artwork|image|illustration|photo)s?( \d+)?$`)

// hasPictures reports whether its cells name pictures or, if all are blank, are meant to.
func (c column) hasPictures() bool {
	cells := c.filled()
	isOther := func(cell string) bool { return !project.IsPictureName(strings.TrimSuffix(cell, card.CleanSuffix)) }
	return !slices.ContainsFunc(cells, isOther) && (cells != nil || pictureHeading().MatchString(c.heading()))
}

// braces matches a lookup, or a doubled brace, which is none.
var braces = lazy.Pattern(`\{\{|\}\}|\{[^{}]+\}`)

func lookupsIn(words string) []string {
	return slices.DeleteFunc(braces().FindAllString(words, -1), func(found string) bool { return found == "{{" || found == "}}" })
}

// EscapeBraces keeps some words, or a picture's name, from being read as a lookup in a set's file.
func EscapeBraces(words string) string {
	return strings.NewReplacer("{", "{{", "}", "}}").Replace(words)
}

// EscapeWords keeps a designer's words from being read as marks on a card.
func EscapeWords(words string) string {
	marks := strings.NewReplacer("*", `\*`, "_", `\_`, "[", `\[`, "#", `\#`, "<", `\<`, `\`, `\\`)
	return EscapeBraces(marks.Replace(strings.Join(strings.Fields(words), " ")))
}

// wordsOf is a cell as a card reads it for a name: a picture in it stands for its own.
func wordsOf(cell doc.Text) string {
	if len(cell) == 1 && cell[0].Picture != nil {
		return cell[0].Picture.Name
	}
	return strings.TrimSpace(cell.String())
}

// BoldLabel writes a column's heading to stand before its cell on a card. It is "" for no heading.
func BoldLabel(heading string) string {
	if heading == "" {
		return ""
	}
	return "**" + EscapeWords(heading) + ":** "
}
