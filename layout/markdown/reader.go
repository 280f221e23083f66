package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/website"
	"zinedeck/layout/source"
)

// reader takes one file through its steps, and holds what outlasts any one of them.
type reader struct {
	input    input
	options  Options
	problems diag.List
	comments comments
	// website reads the marks that are not our own. It may count cells, name anchors and ask for properties.
	website    *website.Marks
	cells      cellCounter
	anchors    anchors
	properties []Property
}

func newReader(f *source.File, o Options) *reader {
	r := &reader{options: o, input: input{edited: &edited{text: f.Text}, locator: f.Locator()}}
	r.website = website.New(websiteFile{r}, website.Options{Enabled: o.Website, Colors: o.DesignMarks})
	return r
}

// document is what a whole file is made into.
type document struct {
	blocks        []doc.Block
	illustrations []doc.Illustration
	// root, frontMatter and tables are what an Outline is made of.
	root        ast.Node
	frontMatter FrontMatter
	tables      []*tableNode
}

// read converts a whole file.
func (r *reader) read() document {
	r.input.unwrap()
	front := frontMatterReader{input: &r.input, readsHugo: r.options.Website, problems: &r.problems, comments: &r.comments}
	r.properties = front.cutFrontMatter()
	for _, p := range r.properties {
		if p.Name == "repairs" && p.Value() != "" {
			r.options.NoRepairs = p.isOff(&r.problems)
		}
	}
	r.checkMarks()
	root := r.parse(blockGrammar())

	c := r.newConverter()
	c.collectDefinitions(root)
	blocks := c.blocks(root)
	c.notes.reportUnused()
	c.bindAnchors()
	c.links.reportUnused(&r.comments)
	slices.SortStableFunc(r.comments, func(a, b doc.Comment) int { return a.Source.Line - b.Source.Line })
	return document{blocks: blocks, illustrations: c.illustrations, root: root, frontMatter: front.written, tables: c.tables}
}

func (r *reader) newConverter() *converter {
	in, problems := &r.input, &r.problems
	return &converter{
		input: in, options: r.options, problems: problems, website: r.website, anchors: &r.anchors,
		figures: figureReader{options: r.options, problems: problems},
		slips:   slipChecker{input: in, options: r.options, problems: problems},
		notes:   footnotes{input: in, problems: problems},
		links:   links{input: in, isWebsite: r.options.Website, problems: problems},
	}
}

// report returns the problems of a whole file. An unfinished merge stands alone, as the cause of any others.
func (r *reader) report(f *source.File) diag.List {
	if conflicts := f.Conflicts(); conflicts != nil {
		return conflicts
	}
	return abridged(r.problems)
}

// property returns a value from the front matter, or "".
func (r *reader) property(name string) string {
	for _, p := range r.properties {
		if p.Name == name {
			return p.Value()
		}
	}
	return ""
}
