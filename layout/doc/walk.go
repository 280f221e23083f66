package doc

import "iter"

// SetID gives a block its "^id" mark.
func (a *At) SetID(id string) { a.ID = id }

// Texts yields every Text of the blocks in reading order, those of nested blocks
// included. The Texts of a footnote follow the one that first cites it.
func Texts(blocks []Block) iter.Seq[Text] {
	return func(yield func(Text) bool) {
		walker := textWalker{yield: yield, seen: map[*Note]bool{}}
		walker.blocks(blocks)
	}
}

type textWalker struct {
	yield   func(Text) bool
	seen    map[*Note]bool
	stopped bool
}

func (w *textWalker) texts(texts ...Text) {
	for _, text := range texts {
		w.stopped = w.stopped || len(text) > 0 && !w.yield(text)
		for _, piece := range text {
			if piece.Note != nil && !w.seen[piece.Note] {
				w.seen[piece.Note] = true
				w.blocks(piece.Note.Blocks)
			}
		}
	}
}

func (w *textWalker) blocks(blocks []Block) {
	for _, block := range blocks {
		switch b := block.(type) {
		case *Heading:
			w.texts(b.Text)
		case *Paragraph:
			w.texts(b.Text)
		case *List:
			for _, item := range b.Items {
				w.blocks(item.Blocks)
			}
		case *Quote:
			w.blocks(b.Blocks)
		case *Listing:
			w.texts(b.Lines...)
		case *Table:
			w.texts(b.Head.Cells...)
			for _, row := range b.Rows {
				w.texts(row.Cells...)
			}
		case *Callout:
			w.texts(b.Label, b.Title)
			w.blocks(b.Blocks)
		case *Figure:
			w.texts(b.Caption)
		case *Columns:
			for _, column := range b.Columns {
				w.blocks(column)
			}
		case *QRCode:
			w.texts(b.Caption)
		}
	}
}
