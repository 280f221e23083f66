package markdown

import (
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

// MaxColumns is the most columns that a table may have.
const MaxColumns = parsing.MaxColumns

const (
	// maxCells bounds the tables of one file, whose short rows are padded to full width.
	maxCells = 1_000_000
	// maxMarks bounds the lines and marks of one file, and of all chapters, each of which may cost
	// two kilobytes to parse and lay out. A full page has about fifty.
	maxMarks = 200_000
	// maxAlike is how many problems of one kind are reported for one file.
	maxAlike = 5000
)

// TooManyColumns refuses a table that is wider than MaxColumns.
func TooManyColumns(at diag.Span) diag.Diagnostic { return parsing.TooManyColumns(at) }

// checkMarks empties a text that has more lines and marks than any zine could hold.
func (r *reader) checkMarks() {
	// No byte counts for more than two, so a short text needs no count.
	if len(r.input.text) <= maxMarks/2 {
		return
	}
	if count, end := countMarks(r.input.text); count > maxMarks {
		r.problems.Add(diag.Errorf(diag.OverLimit, r.input.at(end), "here the file passes the limit of %d lines and Markdown marks", maxMarks).
			Hintf("split it into smaller files"))
		r.input.edited = &edited{}
	}
}

// CheckTotal is CheckTotalOnce with nothing kept.
//
// Deprecated: use [CheckTotalOnce], whose store may be nil.
func CheckTotal(files []*source.File) diag.List { return CheckTotalOnce(files, nil) }

type marksKey struct{ file *source.File }

// CheckTotalOnce refuses, before any is parsed, files that together have more lines and marks than any zine could hold.
// It counts only in those that are not kept from before.
func CheckTotalOnce(files []*source.File, kept *reuse.Store) diag.List {
	total := 0
	for _, file := range files {
		count := reuse.Get(kept, marksKey{file}, func() int {
			count, _ := countMarks(file.Text)
			return count
		})
		if total += count; total > maxMarks {
			return diag.List{diag.Errorf(diag.OverLimit, diag.Span{File: file.Path}, "with this file, the chapters pass the limit of %d lines and Markdown marks", maxMarks).
				Hintf("split the zine into several projects")}
		}
	}
	return nil
}

// countMarks stops once it is past maxMarks, and returns the offset that it reached.
func countMarks(text string) (count, end int) {
	count = countContainers(text)
	for i := 1; i < len(text) && count <= maxMarks; i++ {
		if text[i-1] == '\n' {
			count += countContainers(text[i:])
		}
		end = i
		switch text[i] {
		case '[', '<', '\\', '&', '|', '\t', '@', '^', '{':
			count++
		case '\n', '*', '_', '=', '~', '`':
			if text[i-1] != text[i] {
				count++
			}
		case '.', '/':
			if strings.HasSuffix(text[:i], "www") || strings.HasSuffix(text[:i], ":/") {
				count += 2 // a bare address costs as much as the two brackets of a link
			}
		}
	}
	return count, end
}

// countContainers counts the quotation and list marks that start a line, as far as the nesting limit.
func countContainers(text string) (count int) {
	for ; count <= parsing.MaxNesting; count++ {
		text = strings.TrimLeft(text, " \t")
		length := markerLength(text)
		if strings.HasPrefix(text, ">") {
			length = 1
		} else if length == 0 && text != "" && text[0] >= utf8.RuneSelf {
			_, length = cutBullet(text)
		}
		if length == 0 {
			break
		}
		text = text[length:]
	}
	return count
}

// nestingGuard swallows the rest of a line that is already nested too deep, since goldmark
// would go on without bound. The reader reports the container that passed the limit.
type nestingGuard struct{ parsing.LineParser }

func (nestingGuard) Trigger() []byte { return []byte(">[!?" + bulletTriggers + listTriggers) }

func (nestingGuard) CanAcceptIndentedLine() bool { return true }

func (nestingGuard) Open(parent ast.Node, lines text.Reader, _ parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node.Parent() != nil; node = node.Parent() {
		if _, pushed := node.(*pushedRight); !pushed && node.Kind() != ast.KindList {
			depth++
		}
	}
	if depth <= parsing.MaxNesting {
		return nil, parser.NoChildren
	}
	lines.AdvanceToEOL()
	return parsing.Ready(&parsing.Block{}), parser.NoChildren
}

// abridged keeps the first maxAlike problems of each kind, and says on the last how many follow.
func abridged(problems diag.List) diag.List {
	if len(problems) <= maxAlike {
		return problems
	}
	type kind struct {
		code     diag.Code
		severity diag.Severity
	}
	var kept diag.List
	count, last := map[kind]int{}, map[kind]int{}
	for _, p := range problems {
		k := kind{p.Code, p.Severity}
		count[k]++
		if count[k] <= maxAlike {
			last[k] = len(kept)
			kept.Add(p)
		}
	}
	for k, i := range last {
		if count[k] > maxAlike {
			kept[i] = kept[i].Hintf("this file has %d more like it", count[k]-maxAlike)
		}
	}
	return kept
}

// cellCounter is the number of cells in a file's tables so far.
type cellCounter int

// add counts some more, and reports whether they are still within the limit. Only the cells that pass it are an error.
func (c *cellCounter) add(more int, at diag.Span, problems *diag.List) bool {
	wasWithin := *c <= maxCells
	*c += cellCounter(more)
	if wasWithin && *c > maxCells {
		problems.Add(diag.Errorf(diag.OverLimit, at, "the tables of this file are over the limit of %d cells", maxCells))
	}
	return *c <= maxCells
}
