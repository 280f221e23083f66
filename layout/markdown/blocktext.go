package markdown

import (
	"cmp"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// flatten appends the words of blocks to a Text, each block on a line of its own.
func (c *converter) flatten(text doc.Text, blocks []doc.Block) doc.Text {
	for _, block := range blocks {
		at := block.Origin().Source
		switch b := block.(type) {
		case *doc.List:
			for i, item := range b.Items {
				marker := [...]string{doc.NoTask: "• ", doc.OpenTask: "☐ ", doc.DoneTask: "☑ "}[item.Task]
				if b.Ordered {
					marker = cmp.Or(item.Number, strconv.Itoa(b.Start+i)) + ". "
				}
				text = addLine(text, append(doc.Plain(marker, item.Source), c.flatten(nil, item.Blocks)...))
			}
		case *doc.Table:
			for _, row := range append([]doc.Row{b.Head}, b.Rows...) {
				var line doc.Text
				for _, cell := range row.Cells {
					if len(line) > 0 && len(cell) > 0 {
						line = append(line, doc.Plain(" · ", row.Source)...)
					}
					line = append(line, cell...)
				}
				text = addLine(text, line)
			}
		case *doc.Figure:
			text = addLine(addLine(text, doc.Text{{Kind: doc.InlinePicture, Picture: &b.Picture, Source: at}}), b.Caption)
		case *doc.Embed:
			text = addLine(text, c.finishText([]piece{{Inline: doc.Inline{Source: at}, block: b}}))
		case *doc.Command, *doc.Lines, *doc.QRCode:
			c.problems.Add(diag.Errorf(codeEmbedPlace, at, "a command cannot stand inside a heading, cell or other single line").Hintf("move it out"))
		default:
			// Copy visits whatever words and blocks a block holds. The copy itself is not needed.
			doc.Copy(block,
				func(words doc.Text) doc.Text {
					text = addLine(text, words)
					return words
				},
				func(inner []doc.Block) []doc.Block {
					text = c.flatten(text, inner)
					return inner
				})
		}
	}
	return text
}

func addLine(text, line doc.Text) doc.Text {
	if len(text) > 0 && len(line) > 0 {
		text = append(text, doc.Inline{Kind: doc.LineBreak, Source: line[0].Source})
	}
	return append(text, line...)
}
