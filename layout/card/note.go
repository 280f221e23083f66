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

// headingStyle is the project's style for the highest headings of a note on a card. All headings are bold.
const headingStyle = "card-heading"

// noteName returns what stands between the brackets, if the phrase is only "![[note#heading]]". One lookup alone names an icon.
func (ph *phrase) noteName() (name string, isNote bool) {
	name, isOpened := strings.CutPrefix(strings.TrimSpace(ph.marked), "![[")
	name, isClosed := strings.CutSuffix(name, "]]")
	if !isOpened || !isClosed || strings.ContainsAny(name, "[]|\n") || strings.TrimFunc(name, isMark) == "" {
		return "", false
	}
	file, _, _ := strings.Cut(name, "#")
	return name, slices.Contains([]string{"", ".md", ".markdown", ".txt"}, strings.ToLower(path.Ext(file)))
}

// noteWords returns the note that a phrase names, or a section of it, as a card's lines.
func (w *writer) noteWords(ph *phrase, answers []answer) doc.Text {
	if slices.ContainsFunc(answers, func(a answer) bool { return a.failed }) {
		return nil
	}
	if w.in.Notes == nil {
		w.problems.Add(diag.Errorf(codeBadElement, ph.at, "these cards are made without a project, so they can have no note"))
		return nil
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
		return nil
	}
	if inclusion, isNote := block.(*doc.Inclusion); isNote {
		w.use.Notes = append(w.use.Notes, inclusion)
	}
	n := noteLines{writer: w}
	n.add([]doc.Block{block})
	return w.withinLimit(n.text)
}

// noteLines makes one text of a note's blocks, so that all of it shrinks alike. An empty line stands for the space between them.
type noteLines struct {
	*writer
	text doc.Text
	// marker waits for the first line of a list's item.
	marker doc.Text
	// isClose says that the next line follows with no space, as under a heading or within a list.
	isClose bool
	// lists counts those that the next line is within.
	lists int
	// topLevel is that of its highest heading so far, or 0.
	topLevel int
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
			n.add(b.Blocks)
		case *doc.Inclusion:
			n.add(b.Blocks)
		default:
			n.problems.Add(diag.Errorf(codeBadElement, block.Origin().Source, "the %s cards cannot print this: a card takes only a note's headings, paragraphs and lists", n.template.name).
				Hintf("move it out of what the card places; a picture or a table's rows can be a part of the card"))
		}
	}
}

func (n *noteLines) asHeading(heading *doc.Heading) doc.Text {
	n.topLevel = min(cmp.Or(n.topLevel, heading.Level), heading.Level)
	text := slices.Clone(heading.Text)
	for i := range text {
		text[i].Style |= doc.Bold
		if heading.Level == n.topLevel && n.in.Setter.Theme.OwnStyle(headingStyle) != nil {
			text[i].Classes = strings.TrimSpace(headingStyle + " " + text[i].Classes)
		}
	}
	return text
}

func (n *noteLines) list(list *doc.List) {
	n.lists++
	for i, item := range list.Items {
		marker := "•"
		switch {
		case list.Ordered:
			marker = cmp.Or(item.Number, strconv.Itoa(list.Start+i)) + "."
		case item.Task == doc.OpenTask:
			marker = "• ☐"
		case item.Task == doc.DoneTask:
			marker = "• ☑"
		}
		n.marker = doc.Plain(marker+" ", item.Source)
		n.add(item.Blocks)
		if n.marker != nil {
			n.line(nil)
		}
	}
	n.lists--
	n.isClose = n.lists > 0
}

func (n *noteLines) line(words doc.Text) {
	words = slices.Concat(n.marker, words)
	if len(words) == 0 {
		return
	}
	end := doc.Inline{Kind: doc.LineBreak, Source: words[0].Source}
	if len(n.text) > 0 {
		n.text = append(n.text, end)
	}
	if len(n.text) > 0 && !n.isClose {
		n.text = append(n.text, end)
	}
	for _, piece := range words {
		n.text = n.appendPiece(n.text, piece)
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
