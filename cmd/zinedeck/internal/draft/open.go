package draft

import (
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// Reading is how a project reads one of its files.
type Reading struct {
	// Role tells the Markdown of a table or of the page budget from that of a chapter.
	Role     project.Role
	Markdown markdown.Options
	Tables   table.Options
	// Table is the one whose rows are in the file, if any. Its front matter may be in another.
	Table *table.Table
}

// file is a text that is open at a place. The readers' offsets are into its File, and forms are cut from its Verbatim.
type file struct {
	*source.Trace
	reading Reading
	// chosen is the place, as an offset into File, and line is its line.
	chosen, line int
}

func openFile(text string, at Place, reading Reading) file {
	f := file{Trace: source.NewTrace(at.File, text), reading: reading}
	// The end of the last line is the last place there is.
	f.chosen = min(f.File.Offset(at.Line, at.Column), max(len(f.File.Text)-1, 0))
	f.line = lineAt(f.File.Text, f.chosen)
	return f
}

// Open returns the form for a place in a file's text. The same arguments always give the same form.
func Open(text string, at Place, reading Reading) Form {
	f := openFile(text, at, reading)
	extension := strings.ToLower(path.Ext(at.File))
	if at.Scope == Block || at.Scope == Chapter {
		if form, isProse := f.blocksForm(at); isProse {
			return form
		}
		at.Scope = Part
	}
	switch {
	case at.Scope == File, at.Scope == Part && at.Line == 0:
		return f.wholeForm()
	case extension == ".toml":
		return f.settingForm()
	case extension == ".csv", extension == ".tsv":
		return f.sheetForm(at.Scope)
	case f.isInList(at.Scope):
		return f.listGrid().form(at.Scope)
	case at.Scope == Table:
		return f.markdownTableForm(at.Line > 0)
	}
	return f.markdownForm()
}

func (f file) wholeForm() Form {
	return f.linesForm(FileKind, "Whole file", source.Extent{End: len(strings.TrimSuffix(f.Verbatim, "\n"))})
}

// lineForm holds the chosen line.
func (f file) lineForm(title string) Form {
	return f.linesForm(LineKind, title, f.Extent(source.LineAround(f.File.Text, f.chosen)))
}

// linesForm holds some lines of the verbatim text, without the last one's end. Emptied, it takes that end along,
// and a blank line beside it.
func (f file) linesForm(kind Kind, title string, held source.Extent) Form {
	before, after := f.Verbatim[:held.Start], f.Verbatim[held.End:]
	return f.verbatimForm(kind, title, held, func(typed string) string {
		if typed != "" {
			return before + typed + after
		}
		below := strings.TrimPrefix(after, "\n")
		if before == "" || strings.HasSuffix(before, "\n\n") {
			below = strings.TrimPrefix(below, "\n")
		}
		return before + below
	})
}

// verbatimForm is a textForm that shows the very bytes that it holds.
func (f file) verbatimForm(kind Kind, title string, held source.Extent, fill func(typed string) string) Form {
	form := f.textForm(kind, title, held, held.Of(f.Verbatim), fill)
	form.Caret = caretAfter(upTo(f.Verbatim, held, f.Offset(f.chosen)))
	return form
}

// textForm has one field, for the words that some bytes of the verbatim text stand for. Fill is asked only for other words.
func (f file) textForm(kind Kind, title string, held source.Extent, words string, fill func(typed string) string) Form {
	return Form{
		Shape: TextShape, Kind: kind, Title: title, Rows: []Row{{Cells: []string{words}}},
		First: lineAt(f.Verbatim, held.Start), Last: lineAt(f.Verbatim, held.End),
		fill: func(rows []Row) string {
			if typed := rows[0].Cells[0]; typed != words {
				return fill(typed)
			}
			return f.Verbatim
		},
	}
}

// replace returns the verbatim text with other bytes in place of some.
func (f file) replace(old source.Extent, with string) string {
	return f.Verbatim[:old.Start] + with + f.Verbatim[old.End:]
}

// upTo returns those bytes of an extent that are before an offset.
func upTo(text string, e source.Extent, offset int) string {
	return text[e.Start:min(max(offset, e.Start), e.End)]
}

// holds reports whether an offset is within an extent, or at its end.
func holds(e source.Extent, offset int) bool { return e.Start <= offset && offset <= e.End }

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }
