package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
	"zinedeck/layout/source"
)

// reader holds the state of one file's conversion.
type reader struct {
	options  Options
	locator  *source.Locator
	problems diag.List
	// origin, if it names a file, is where the text begins within that file.
	origin diag.Span
	// inlineOnly text has no blocks, and so no block marks or footnotes.
	inlineOnly bool
	// text is what goldmark parses.
	text *edited
	// seams are the offsets in the file at which comments of several lines end.
	seams []int

	parseState

	// website reads the marks that are not our own.
	website *website.Marks

	// root, frontMatter and tables are what an Outline is made of.
	root        ast.Node
	frontMatter FrontMatter
	tables      []*tableNode

	properties    []Property
	anchors       anchors
	comments      []doc.Comment
	illustrations []doc.Illustration
	notes         footnotes
	links         links
	// depth counts the containers around the block being converted.
	depth  int
	inCell bool
	// skipTo ends the tick box at the start of the next paragraph.
	skipTo int
}

// parseState is what our parsers note during one parse of the text.
type parseState struct {
	brackets brackets
	lineRun  lineRun
	// cells counts the table cells parsed so far.
	cells int
	// closedFence is the last code block that had a closing fence.
	closedFence ast.Node
}

func newReader(f *source.File, o Options) *reader {
	r := &reader{options: o, locator: f.Locator(), text: &edited{text: f.Text}}
	r.website = website.New(websiteFile{r}, website.Options{Enabled: o.Website, Colors: o.DesignMarks})
	return r
}

// at locates an offset into the text that goldmark parses.
func (r *reader) at(offset int) diag.Span {
	span := r.locator.At(r.text.original(offset))
	switch {
	case r.origin == diag.Span{}:
		return span
	case r.origin.Line == 0:
		return r.origin
	case span.Line == 1:
		return diag.Span{File: r.origin.File, Line: r.origin.Line, Column: r.origin.Column + (span.Column-1)*min(r.origin.Column, 1)}
	}
	return diag.Span{File: r.origin.File, Line: r.origin.Line + span.Line - 1, Column: span.Column}
}

var readerKey = parser.NewContextKey()

// readerOf gives our goldmark parsers the state of the file.
func readerOf(pc parser.Context) *reader { return pc.Get(readerKey).(*reader) }

// document converts a whole file.
func (r *reader) document() ([]Property, []doc.Block) {
	r.unwrap()
	r.properties = r.cutFrontMatter()
	for _, p := range r.properties {
		if p.Name == "repairs" && p.Value() != "" {
			r.options.NoRepairs = r.choice(p, "true", "false") == 1
		}
	}
	r.checkMarks()
	r.root = r.parse(blockGrammar())
	r.collectDefinitions(r.root)
	blocks := r.blocks(r.root)
	r.reportUnusedNotes()
	r.bindAnchors()
	r.reportUnusedLinks()
	slices.SortStableFunc(r.comments, func(a, b doc.Comment) int { return a.Source.Line - b.Source.Line })
	return r.properties, blocks
}

// report returns the problems of a whole file. An unfinished merge stands alone, as the cause of any others.
func (r *reader) report(f *source.File) diag.List {
	if conflicts := f.Conflicts(); conflicts != nil {
		return conflicts
	}
	return abridged(r.problems)
}

// leaveOut warns that some words are not printed, and says what they are.
func (r *reader) leaveOut(words, what string, at diag.Span) {
	if !isBlank(words) {
		r.problems.Add(diag.Warningf(codeLeftOut, at, "%s is %s, and is not printed", parsing.Quoted(words), what).
			Hintf("delete it, or move its words into the text"))
	}
}
