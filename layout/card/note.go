package card

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/resolve"
	"zinedeck/layout/typeset"
)

// The project's styles for a note on a card. Every heading is bold. Those below the highest take the second, if there is one.
const (
	headingStyle    = "card-heading"
	subheadingStyle = "card-subheading"
)

// untitledEnd closes the name of a note whose first heading is not to be printed.
const untitledEnd = "|no-title]]"

// noteName returns the name between the brackets, if the phrase is only "![[note#heading]]". One lookup alone names an icon.
func (ph *phrase) noteName() (name string, isNote bool) {
	name, isOpened := strings.CutPrefix(strings.TrimSpace(ph.marked), "![[")
	name, isClosed := strings.CutSuffix(strings.Replace(name, untitledEnd, "]]", 1), "]]")
	if !isOpened || !isClosed || strings.ContainsAny(name, "[]|\n") || strings.TrimFunc(name, isMark) == "" {
		return "", false
	}
	file, _, _ := strings.Cut(name, "#")
	return name, slices.Contains([]string{"", ".md", ".markdown", ".txt"}, strings.ToLower(path.Ext(file)))
}

// note returns the note that a phrase names, or a section of it, as a card's lines.
// Its headings take headingColor in place of their style's, unless that is "".
func (w *writer) note(ph *phrase, answers []answer, headingColor string) noteText {
	if slices.ContainsFunc(answers, func(a answer) bool { return a.failed }) {
		return noteText{}
	}
	if w.in.Notes == nil {
		w.problems.Add(diag.Errorf(codeBadElement, ph.at, "these cards are made without a project, so they can have no note"))
		return noteText{}
	}
	name, _ := ph.noteName()
	file, fragment, _ := strings.Cut(name, "#")
	filled := func(words string) string {
		for i, a := range answers {
			words = strings.ReplaceAll(words, markOf(i), a.Text.String())
		}
		return strings.TrimSpace(words)
	}
	embed := &doc.Embed{At: doc.At{Source: ph.at}, Name: filled(file), Fragment: filled(fragment)}
	block, problems := resolve.Note(resolve.Input{Files: w.in.Notes, Facts: w.in.Facts}, embed)
	w.problems.Add(problems...)
	if block == nil {
		return noteText{}
	}
	if inclusion, isNote := block.(*doc.Inclusion); isNote {
		if strings.Contains(ph.marked, untitledEnd) {
			inclusion = withoutTitle(inclusion)
			block = inclusion
		}
		w.use.Notes = append(w.use.Notes, inclusion)
	}
	n := noteLines{writer: w, topLevel: topLevelOf(block), headingColor: headingColor}
	n.add([]doc.Block{block})
	if w.withinLimit(n.text.words) == nil {
		return noteText{}
	}
	return n.text
}

func withoutTitle(note *doc.Inclusion) *doc.Inclusion {
	if len(note.Blocks) == 0 {
		return note
	}
	if _, isTitled := note.Blocks[0].(*doc.Heading); !isTitled {
		return note
	}
	rest := *note
	rest.Blocks, rest.IsExcerpt = note.Blocks[1:], true
	return &rest
}

// noteText is a note as a card's lines.
type noteText struct {
	words doc.Text
	// starts has one for each of the typed lines of words.
	starts []lineStart
}

// noteLines makes one text of a note's blocks, so that all of it shrinks alike. An empty line stands for the space between them.
type noteLines struct {
	*writer
	text noteText
	// within has the markers of the items that the next line is in, outermost first, and a quoteStep for each quotation.
	within []string
	// marker waits for the first line of the item at markerDepth in within.
	marker      doc.Text
	markerDepth int
	// isClose says that the next line follows with no space, as under a heading or within a list.
	isClose bool
	// lists counts those that the next line is within.
	lists int
	// topLevel is that of the note's highest heading.
	topLevel     int
	headingColor string
}

func (n *noteLines) add(blocks []doc.Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Paragraph:
			n.line(b.Text)
		case *doc.Heading:
			n.line(n.asHeading(b))
			n.isClose = true
		case *doc.List:
			n.list(b)
		case *doc.Quote:
			n.addWithin(quoteStep, b.Blocks)
		case *doc.Inclusion:
			n.add(b.Blocks)
		default:
			n.problems.Add(diag.Errorf(codeBadElement, block.Origin().Source, "the %s cards cannot print this: a card takes only a note's headings, paragraphs, lists and quotations", n.template.name).
				Hintf("move it out of what the card places; a picture or a table's rows can be a part of the card"))
		}
	}
}

func (n *noteLines) addWithin(step string, blocks []doc.Block) {
	outer := n.within
	n.within = append(slices.Clip(outer), step)
	n.add(blocks)
	n.endMarker()
	n.within = outer
}

func topLevelOf(note doc.Block) (level int) {
	for block := range doc.Walk([]doc.Block{note}) {
		if heading, isHeading := block.(*doc.Heading); isHeading {
			level = min(cmp.Or(level, heading.Level), heading.Level)
		}
	}
	return level
}

func (n *noteLines) asHeading(heading *doc.Heading) doc.Text {
	style := ""
	switch look := n.in.Setter.Theme; {
	case heading.Level > n.topLevel && look.OwnStyle(subheadingStyle) != nil:
		style = subheadingStyle
	case look.OwnStyle(headingStyle) != nil:
		style = headingStyle
	}
	text := slices.Clone(heading.Text)
	for i := range text {
		text[i].Style |= doc.Bold
		text[i].Color = cmp.Or(text[i].Color, n.headingColor)
		text[i].Classes = strings.TrimSpace(style + " " + text[i].Classes)
	}
	return text
}

func (n *noteLines) list(list *doc.List) {
	n.endMarker()
	// Bullets and dashes take turns, as they do in a chapter.
	bullet := [...]string{"•", "–"}[n.lists%2]
	n.lists++
	for i, item := range list.Items {
		marker := bullet
		if list.Ordered {
			marker = cmp.Or(item.Number, strconv.Itoa(list.Start+i)) + "."
		}
		box := [...]string{doc.OpenTask: "☐ ", doc.DoneTask: "☑ "}[item.Task]
		n.marker = doc.Plain(marker+" "+box, item.Source)
		n.markerDepth = len(n.within)
		n.addWithin(marker, item.Blocks)
	}
	n.lists--
	n.isClose = n.lists > 0
}

// endMarker gives a line of its own to the marker of an item that has no words to start with.
func (n *noteLines) endMarker() {
	if n.marker != nil {
		n.line(nil)
	}
}

func (n *noteLines) line(words doc.Text) {
	first := lineStart{within: n.within}
	if n.marker != nil {
		first = lineStart{within: n.within[:n.markerDepth], marker: n.within[n.markerDepth]}
	}
	isQuoted := slices.Contains(n.within, quoteStep)
	pieces := slices.Concat(n.marker, words)
	if len(pieces) == 0 {
		return
	}
	text := &n.text
	end := doc.Inline{Kind: doc.LineBreak, Source: pieces[0].Source}
	if len(text.words) > 0 {
		text.words = append(text.words, end)
	}
	if len(text.words) > 0 && !n.isClose {
		text.words = append(text.words, end)
		text.starts = append(text.starts, lineStart{})
	}
	text.starts = append(text.starts, first)
	for i, piece := range pieces {
		if isQuoted && i >= len(n.marker) {
			piece.Style ^= doc.Italic
		}
		if piece.Kind == doc.LineBreak {
			text.starts = append(text.starts, lineStart{within: n.within})
		}
		text.words = n.appendPiece(text.words, piece)
	}
	n.marker = nil
	n.isClose = n.lists > 0
}

// closeUp makes the empty lines between a note's blocks into a little space.
func closeUp(lines []typeset.Line, leading geom.Length) {
	const percentOfLine = 40
	for i := range lines {
		if lines[i].Width == 0 {
			lines[i].Height = leading * percentOfLine / 100
		}
	}
}
