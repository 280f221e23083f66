package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
)

// noHead is the value of "head" for a table that starts with its rows.
const noHead = "none"

// headRule is how a grid's head is known.
type headRule uint8

const (
	// headToFind leaves it to the cells.
	headToFind headRule = iota
	// headIsFirst and headIsAbsent are what "head" has said. The grid then has no rows above the head or the body.
	headIsFirst
	headIsAbsent
)

// isHeadValue tells the setting from a row such as "Head: a helmet".
func isHeadValue(value string) bool {
	_, err := strconv.Atoi(value)
	return err == nil || strings.EqualFold(value, noHead)
}

// followHead obeys the setting "head". Above counts the rows that were found to be above the table.
// A value that is not the line of a row only warns, since it may be another program's property.
func (g *grid) followHead(above int) diag.List {
	head := g.setting("head")
	if head.value == "" {
		return nil
	}
	if strings.EqualFold(head.value, noHead) {
		g.head = headIsAbsent
		var rows []gridRow
		for i, row := range g.rows {
			if i < above && row.isProperty() {
				g.setAside = append(g.setAside, typedTexts(row.cells...)...)
			} else {
				rows = append(rows, row)
			}
		}
		g.rows = rows
		return nil
	}
	line, _ := strconv.Atoi(head.value)
	at := g.indexOfLine(line)
	if at < 0 || g.listed || g.rows[at].isProperty() {
		return diag.List{g.noSuchHead(head, above)}
	}
	for _, row := range g.rows[:at] {
		g.setAside = append(g.setAside, typedTexts(row.cells...)...)
	}
	if g.place.shift > 0 {
		g.place.words += fmt.Sprintf(`, and change "head: %d" to "head: %d"`, line, line+g.place.shift)
	}
	g.head = headIsFirst
	g.rows = g.rows[at:]
	return nil
}

func (g *grid) noSuchHead(head setting, likely int) diag.Diagnostic {
	problem := diag.Warningf(diag.BadSetting, head.at, "%q is not the line of a row of this table, and has no effect", head.value).NewIn(diag.Format3)
	if g.listed || likely >= len(g.rows) {
		return problem.Hintf(`write "head: none", or take this line out`)
	}
	return problem.Hintf(`write "head: %d" if the head is the row that starts with %q, or "head: none" if there is none`,
		g.rows[likely].source.Line, g.rows[likely].lead())
}

// indexOfLine returns the index of the row that starts on a line, or -1.
func (g *grid) indexOfLine(line int) int {
	return slices.IndexFunc(g.rows, func(r gridRow) bool { return r.source.Line == line })
}

// statedHead returns the index of the head, or -1 for none, if "head" has settled that.
func (g *grid) statedHead() (at int, stated bool) {
	if g.head == headIsAbsent {
		return -1, true
	}
	return 0, g.head == headIsFirst
}

// rowsAboveStatedHead looks for a row such as "head: 3" above the line that it names, and counts the rows above
// that line. It is 0 if there is no such row.
func (g *grid) rowsAboveStatedHead() int {
	for i, row := range g.rows[:min(len(g.rows), mostAboveBody)] {
		property, isProperty := asProperty(row)
		if !isProperty || property.Name != "head" {
			continue
		}
		line, _ := strconv.Atoi(property.Value())
		if at := g.indexOfLine(line); at > i {
			return at
		}
	}
	return 0
}

// settingsPlace is where a designer would write one more setting.
type settingsPlace struct {
	// words end a hint, as in `write "keys: names" in the front matter`.
	words string
	// shift is the number of lines by which writing it moves the table's rows down.
	shift int
}

var (
	inNewRow         = settingsPlace{"in a new row above the table", 1}
	inSecondRow      = settingsPlace{"on a new line under the first", 1}
	inFrontMatter    = settingsPlace{"on a new line of the front matter", 1}
	inNewFrontMatter = settingsPlace{"at the top of the file, between two lines of ---", 3}
)

// inFrontMatterOf is the file that names a spreadsheet with "from".
func inFrontMatterOf(file string) settingsPlace {
	return settingsPlace{words: "in the front matter of " + file}
}

// writeHead proposes the setting that makes a row the head.
func (p settingsPlace) writeHead(row gridRow) diag.Phrase {
	// A page's control is told the row's present line, since it moves the rows down itself.
	return p.write("head: " + strconv.Itoa(row.source.Line+p.shift)).About("head: " + strconv.Itoa(row.source.Line))
}

func (p settingsPlace) write(setting string) diag.Phrase {
	return diag.Advice(fmt.Sprintf("write %q %s", setting, p.words), "say so", diag.SetTableProperty).About(setting)
}
