package collect

import (
	"slices"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// group is blocks that change their form together: a table, picture, callout or list with the heading
// and the few lines that lead up to it, or a paragraph by itself.
type group struct {
	blocks []doc.Block
	// main is the index of the block that has the forms.
	main int
	// forms are those worth asking for.
	forms []strip.Form
	// pinned asks for the form that the designer chose.
	pinned request
	shape  strip.Shape
}

func (g group) isParagraph() bool {
	return len(g.blocks) == 1 && isParagraph(g.blocks[0])
}

func isParagraph(block doc.Block) bool {
	_, isProse := block.(*doc.Paragraph)
	return isProse
}

const (
	// mostLeadIn is the most lines that go across the columns with what they lead up to.
	mostLeadIn = 9
	// mostBeside is the most lines before a table that may be set beside it.
	mostBeside = 24
)

// groupOf finds the group that blocks start with. It has no blocks if there is none.
func (c *collector) groupOf(blocks []doc.Block, a house.Area) group {
	if end := c.entries.preamble(blocks, a); end > 0 {
		return group{blocks: blocks[:end], forms: []strip.Form{strip.Folded, strip.TwoColumns}, shape: strip.Shape{Kind: strip.ListBlock}}
	}
	_, inColumns := c.Across(a)
	main := leadUpTo(blocks, mostLeadIn, a)
	// A longer text can still run beside a table.
	if main == 0 && !inColumns {
		further := slices.IndexFunc(blocks[:min(len(blocks), mostBeside)], func(block doc.Block) bool { return !isParagraph(block) })
		if further > 0 && isTable(blocks[further]) && leadUpTo(blocks, mostBeside, a) > 0 && c.tables.isSmall(blocks[further], a) {
			main = further
		}
	}
	// What leads up to a whole entry is no part of its first table's group.
	for i := 1; i < main; i++ {
		if c.entries.wholeEntryAt(blocks[i:], a) != nil {
			main = 0
		}
	}
	g := group{blocks: blocks[:main+1], main: main}
	switch block := blocks[main].(type) {
	case *doc.Table, *resolve.Table:
		g = c.tables.groupOf(blocks, main, a)
	case *doc.Figure:
		g.forms = formsOfFigure(block, inColumns)
		g.shape.Kind = strip.FigureBlock
	case *doc.Callout:
		g.forms = []strip.Form{strip.Divided}
		if inColumns && maySpan(block) {
			g.forms = append(g.forms, strip.Wide, strip.InColumn)
		}
	case *doc.List:
		if c.lists.blankBeside(block, a) > 0 && main == 0 {
			g.forms = []strip.Form{strip.Folded}
			g.shape.Kind = strip.ListBlock
		}
	}
	if len(g.forms) > 0 || g.pinned.isAsked {
		if g.shape.IsInSeries() {
			g.shape.Level, g.shape.Headings = c.headings.after(blocks[:main])
		}
		return g
	}
	if isParagraph(blocks[0]) && !c.Galley.UnderTitle && !c.leadsToWide(blocks, main, a) {
		return group{blocks: blocks[:1]}
	}
	return group{}
}

// leadsToWide reports whether blocks lead up to one that has no forms but may span the columns, and take them with it.
func (c *collector) leadsToWide(blocks []doc.Block, main int, a house.Area) bool {
	_, inColumns := c.Across(a)
	_, isList := blocks[main].(*doc.List)
	return inColumns && main > 0 && !isList
}

// leadUpTo is the index of the first block that is no heading or paragraph, if no more than so many lines come before it. Otherwise it is 0.
func leadUpTo(blocks []doc.Block, mostLines int, a house.Area) int {
	lines := 0
	for i, block := range blocks {
		switch block := block.(type) {
		case *doc.Heading:
			if block.Level == 1 {
				return 0
			}
			lines += linesOf(block.Text, a)
		case *doc.Paragraph:
			lines += linesOf(block.Text, a)
		default:
			return i
		}
		if lines > mostLines {
			return 0
		}
	}
	return 0
}

// lettersPerLine is about how many fill a line of an area: a letter is a little under half an em wide.
func lettersPerLine(a house.Area) int {
	const percentOfAnEm = 46
	return max(int(a.Width*100/(a.Body.Size*percentOfAnEm)), 1)
}

func lettersOf(text doc.Text) (letters int) {
	for _, piece := range text {
		letters += utf8.RuneCountInString(piece.Text)
	}
	return letters
}

// linesOf estimates the lines that text takes in an area.
func linesOf(text doc.Text, a house.Area) int { return 1 + lettersOf(text)/lettersPerLine(a) }

// maySpan reports whether a box is long, or holds a table. A short one that spanned the columns unasked would look like a mistake.
func maySpan(callout *doc.Callout) bool {
	const mostWordsOfShort = 100
	words := 0
	for text := range doc.Texts(callout.Blocks) {
		words += text.WordCount()
	}
	return words > mostWordsOfShort || slices.ContainsFunc(callout.Blocks, isTable)
}
