package audit

import (
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// fileAudit compares one file with what was printed from it.
type fileAudit struct {
	name string
	file *source.File
	// print is set only while the audit runs.
	print filePrint
	// isTable is set for a table's file, and isSheet too if that is not Markdown.
	isTable, isSheet bool
	// isWorkbook is set if the text stands for a workbook, whose places count columns in cells.
	isWorkbook bool
	// excused has, by line, the words that are left out on purpose.
	excused map[int][]doc.Text
	// placed has the lines that place a table, a note or a card.
	placed map[int]bool
	// icons are the signs that print as pictures.
	icons []string
	// excerpts are the ranges of lines that are asked for, unless the whole file is.
	excerpts []lineRange
	isWhole  bool
}

// lineRange is some lines of a file, the last included.
type lineRange struct{ firstLine, lastLine int }

// unit is the lines whose print is compared together. It is one line, unless a cell or some code goes on over its end.
type unit struct {
	extent
	lineRange
}

// mostReports, for each kind in one file, is enough to show what is wrong.
const mostReports = 50

// run reports what did not reach print, and the print that looks like markup. Messages are the build's about this file.
func (a *fileAudit) run(messages diag.List) diag.List {
	locator := a.file.Locator()
	linked := a.print.linkedLines()
	words := strip(a.withoutIcons(), stripOptions{
		isSheet:      a.isSheet,
		isRenumbered: slices.ContainsFunc(messages, func(d diag.Diagnostic) bool { return d.Code == "renumbered" }),
		isLink: func(offset int) bool {
			// In a chapter, a link that leads nowhere has a message of its own.
			return !a.isTable || linked[locator.At(offset).Line]
		},
	})
	text, codes := string(words.text), codesByLine(messages)
	var lost, strays diag.List
	// A message that says words are left out covers its own line, and those below it up to the next that prints.
	isReported := false
	for _, u := range a.units(words.code) {
		printed := a.printedIn(u)
		if hasMessage := codes.hasOmission(u); hasMessage || len(printed) > 0 {
			isReported = hasMessage
		}
		if !a.isAskedFor(u) {
			continue
		}
		if missing := a.missingFrom(u, text, printed, words.placements); missing != nil && !isReported && len(lost) < mostReports {
			lost.Add(unprinted(a.file.Text, missing, locator))
		}
		if len(printed) > 0 && !codes.hasTypedMark(u) && len(strays) < mostReports {
			strays.Add(strayMark(a.file.Text, u.extent, strings.Join(printed, ""), words.code, locator)...)
		}
	}
	return a.inCells(append(lost, strays...))
}

// inCells changes the columns of a workbook's problems, which count characters, to the numbers of their cells.
func (a *fileAudit) inCells(problems diag.List) diag.List {
	if !a.isWorkbook {
		return problems
	}
	for i := range problems {
		at := &problems[i].Span
		before := []rune(a.file.Line(at.Line))[:at.Column-1]
		at.Column = strings.Count(string(before), "\t") + 1
	}
	return problems
}

func (a *fileAudit) withoutIcons() string {
	text := a.file.Text
	for _, sign := range a.icons {
		text = strings.ReplaceAll(text, sign, strings.Repeat(" ", len(sign)))
	}
	return text
}

func (a *fileAudit) isAskedFor(u unit) bool {
	return a.isWhole || slices.ContainsFunc(a.excerpts, func(lines lineRange) bool {
		return lines.firstLine <= u.firstLine && u.firstLine <= lines.lastLine
	})
}

// units cuts the file at each line end that is not within a quoted cell or a span of code.
func (a *fileAudit) units(code []extent) []unit {
	text := a.file.Text
	units := make([]unit, 0, strings.Count(text, "\n"))
	current := unit{lineRange: lineRange{1, 1}}
	for i := 0; i < len(text); i++ {
		if !a.isSheet {
			// Only the ends of lines matter.
			i += max(strings.IndexByte(text[i:], '\n'), 0)
		}
		for len(code) > 0 && code[0].end <= i {
			code = code[1:]
		}
		switch {
		case text[i] == '"' && a.isSheet && startsCell(text[:i]):
			cell := quotedCell(text[i:])
			current.lastLine += strings.Count(cell, "\n")
			i += len(cell) - 1
		case text[i] != '\n':
		case len(code) > 0 && code[0].start < i && !isFenced(text, code[0]):
			current.lastLine++
		default:
			current.end = i
			units = append(units, current)
			next := current.lastLine + 1
			current = unit{extent{start: i + 1}, lineRange{next, next}}
		}
	}
	return units
}

func isFenced(text string, code extent) bool { return runLength(text[code.start:]) >= len("```") }

func startsCell(before string) bool {
	before = strings.TrimRight(before, " ")
	return before == "" || strings.ContainsAny(before[len(before)-1:], ",;|\t\n")
}

// quotedCell returns the cell that text starts with, or just its quotation mark if that is never closed.
func quotedCell(text string) string {
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return text[:i+1]
		}
	}
	return text[:1]
}

func (a *fileAudit) printedIn(u unit) (texts []string) {
	for line := u.firstLine; line <= u.lastLine; line++ {
		texts = append(texts, a.print.line(line).texts(a.excused[line]...)...)
	}
	return texts
}

// missingFrom returns the places of a unit's words, signs and pictures that are neither printed nor excused.
func (a *fileAudit) missingFrom(u unit, text string, printed []string, placements []extent) (missing []extent) {
	accounted := slices.Clip(printed)
	isPlaced := false
	for line := u.firstLine; line <= u.lastLine; line++ {
		for _, words := range a.excused[line] {
			accounted = append(accounted, pieceTexts(words)...)
			isPlaced = isPlaced || slices.ContainsFunc(words, func(piece doc.Inline) bool { return piece.Picture != nil })
		}
		isPlaced = isPlaced || a.placed[line] || a.print.line(line).hasPicture()
	}
	for _, t := range subtract(text[u.start:u.end], accounted) {
		missing = append(missing, extent{u.start + t.start, u.start + t.end})
	}
	first, _ := slices.BinarySearchFunc(placements, u.start, func(e extent, start int) int { return e.start - start })
	if missing == nil && !isPlaced && first < len(placements) && placements[first].start < u.end {
		return placements[first : first+1]
	}
	return missing
}

// pieceTexts keeps the pieces of a text apart, as they would be in print.
func pieceTexts(words doc.Text) (texts []string) {
	for i := range words {
		texts = append(texts, words[i:i+1].String())
		if note := words[i].Note; note != nil {
			for inner := range doc.Texts(note.Blocks) {
				texts = append(texts, inner.String())
			}
		}
	}
	return texts
}

// asksTheSame reports whether two audits of one file, neither of which has run, ask the same of it.
func (a *fileAudit) asksTheSame(other *fileAudit) bool {
	if a == other {
		return true
	}
	isSameText := func(a, b []doc.Text) bool { return slices.EqualFunc(a, b, doc.Text.IsSame) }
	isSameKind := a.isTable == other.isTable && a.isSheet == other.isSheet && a.isWorkbook == other.isWorkbook
	isSamePart := a.isWhole == other.isWhole && slices.Equal(a.excerpts, other.excerpts) && maps.Equal(a.placed, other.placed)
	return isSameKind && isSamePart && slices.Equal(a.icons, other.icons) && maps.EqualFunc(a.excused, other.excused, isSameText)
}
