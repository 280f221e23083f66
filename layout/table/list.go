package table

import (
	"cmp"
	"strconv"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
)

// listRows reads a list as rows of a key and an entry. With bullets, the keys are blank.
func listRows(list *doc.List) []gridRow {
	rows := make([]gridRow, len(list.Items))
	for i, item := range list.Items {
		key := newCell(doc.Plain(numberOf(list, i), item.Source))
		rows[i] = gridRow{source: item.Source, cells: []gridCell{key, newCell(asLines(item.Blocks))}}
	}
	return rows
}

// numberOf returns an item's number as typed, or "" if it has a bullet.
func numberOf(list *doc.List, i int) string {
	if !list.Ordered {
		return ""
	}
	return cmp.Or(list.Items[i].Number, strconv.Itoa(list.Start+i))
}

// asLines makes one cell of an item's blocks, with a line for each paragraph and inner item.
func asLines(blocks []doc.Block) (cell doc.Text) {
	add := func(line doc.Text) {
		if len(cell) > 0 && len(line) > 0 {
			cell = append(cell, doc.Inline{Kind: doc.LineBreak, Source: line[0].Source})
		}
		cell = append(cell, line...)
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case *doc.Paragraph:
			add(b.Text)
		case *doc.List:
			for i, item := range b.Items {
				marker := bullet
				if b.Ordered {
					marker = numberOf(b, i) + "."
				}
				add(append(doc.Plain(marker+" ", item.Source), asLines(item.Blocks)...))
			}
		case *doc.Figure:
			add(append(doc.Text{{Kind: doc.InlinePicture, Picture: &b.Picture, Source: b.Source}}, b.Caption...))
		default:
			for text := range doc.Texts([]doc.Block{block}) {
				add(text)
			}
		}
	}
	return cell
}

// arrangeList takes a numbered list for a table of the dice that its title names, or that its numbers suggest.
func (g *grid) arrangeList(c keyChoice) arrangement {
	a := g.split(-1)
	if c.names || len(a.head.cells) < 2 {
		return a
	}
	if throw, named := deck.FindThrow(g.setting("title").value); c == (keyChoice{}) && named {
		c.dice = throw.Name
	} else if c == (keyChoice{}) {
		c.dice = "roll"
	}
	a, _ = keysFirst(a, c)
	if a.domain != nil {
		a.head.cells[0] = derivedCell(a.domain.Throw().Name, a.head.source)
		a.diceHeading = doc.Plain(asSpelled(a.head.cells[0].words, c.dice), a.head.source)
	}
	return a
}
