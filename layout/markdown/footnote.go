package markdown

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeFootnote is a footnote mark with no note, or in a place where a note cannot be set.
const codeFootnote diag.Code = "footnote"

// footnotes are the "[^label]: words" of a file.
type footnotes struct {
	input    *input
	problems *diag.List

	inOrder []*footnote
	byLabel map[string]*footnote
	// inside is set while a note's own text is converted.
	inside bool
}

type footnote struct {
	label string
	node  *gfm.FootnoteDefinition
	// note is made when the footnote is first cited.
	note *doc.Note
}

func (f *footnotes) define(n *gfm.FootnoteDefinition) {
	defined := &footnote{label: strings.ToLower(n.Label.Str(util.StringToReadOnlyBytes(f.input.text))), node: n}
	if earlier := f.byLabel[defined.label]; earlier != nil {
		f.problems.Add(diag.Errorf(codeFootnote, f.input.at(n.Pos()), "there are two notes for [^%s]", defined.label).
			Hintf("the other is on %s", diag.Line(f.input.at(earlier.node.Pos()))))
		return
	}
	if f.byLabel == nil {
		f.byLabel = map[string]*footnote{}
	}
	f.byLabel[defined.label] = defined
	f.inOrder = append(f.inOrder, defined)
}

func (f *footnotes) reportUnused() {
	for _, defined := range f.inOrder {
		if defined.note == nil {
			f.problems.Add(diag.Warningf(codeUnused, f.input.at(defined.node.Pos()), "this footnote is not printed, because the text has no [^%s]", defined.label).
				Hintf("put the mark where the note belongs, or delete the note"))
		}
	}
}

// noteMark is "[^label]". goldmark's own parser would pass over one that has no note.
type noteMark struct {
	parsing.Inline
	label string
}

type noteMarkParser struct{}

func (noteMarkParser) Trigger() []byte { return []byte{'!', '['} }

func (noteMarkParser) Parse(_ ast.Node, lines text.Reader, _ parser.Context) ast.Node {
	line, segment := lines.PeekLine()
	if bytes.HasPrefix(line, []byte("![^")) { // an exclamation with a note, not a picture
		lines.Advance(1)
		return ast.NewText(text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+1), lines.Decoder()))
	}
	rest, marked := strings.CutPrefix(util.BytesToReadOnlyString(line), "[^")
	if !marked {
		return nil
	}
	n := strings.IndexAny(rest, "[]")
	if n <= 0 || rest[n] != ']' {
		return nil
	}
	lines.Advance(len("[^]") + n)
	return parsing.Ready(&noteMark{label: rest[:n]})
}

func (f *flattener) noteMark(n *noteMark) {
	at, typed := f.input.at(n.Pos()), "[^"+n.label+"]"
	defined := f.notes.byLabel[strings.ToLower(n.label)]
	switch {
	case defined == nil:
		f.problems.Add(diag.Warningf(codeFootnote, at, "%s has no note, so it is printed as typed", typed).
			Hintf("add a line that starts with %s: and goes on with the note", typed))
		f.addWords(typed, n.Pos(), true)
	case f.notes.inside:
		f.problems.Add(diag.Warningf(codeFootnote, at, "a footnote cannot have a footnote, so %s is printed as typed", typed).
			Hintf("join the two notes"))
		f.addWords(typed, n.Pos(), true)
	default:
		if defined.note == nil {
			// The note is read apart from the cell or the ticked item that cites it.
			inCell, skipTo := f.inCell, f.skipTo
			f.notes.inside, f.inCell, f.skipTo = true, false, 0
			defined.note = &doc.Note{Source: f.input.at(defined.node.Pos()), Blocks: f.blocks(defined.node)}
			f.notes.inside, f.inCell, f.skipTo = false, inCell, skipTo
		}
		f.add(piece{Inline: doc.Inline{Kind: doc.NoteMark, Note: defined.note}}, n.Pos())
	}
}

// finishInlineNote moves the pieces of a "^[note]" into a footnote.
func (f *flattener) finishInlineNote(s scope) {
	f.notes.inside = false
	at := f.input.at(s.offset)
	text := f.finishText(f.out[s.first:])
	f.out = f.out[:s.first]
	if len(text) > 0 {
		note := &doc.Note{Source: at, Blocks: []doc.Block{&doc.Paragraph{At: doc.At{Source: text[0].Source}, Text: text}}}
		f.add(piece{Inline: doc.Inline{Kind: doc.NoteMark, Note: note}}, s.offset)
	}
}
