package flow

import (
	"cmp"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

const (
	// keyPen is the thickness of a key's outline.
	keyPen = geom.Pt * 55 / 100
	// leastInColor is the smallest type that a press holds sharp in several inks.
	leastInColor = 8 * geom.Pt
)

// keys draws each row's key as what is drawn or thrown for it, and returns them with their greatest width.
func (b *builder) keys(view promptView, tags []*frame.Tag) (keys []typeset.Line, widest geom.Length) {
	base := b.theme.Styles.Table
	least := leastTableSize
	if b.Composition.Tight || view.Domain() != deck.Standard {
		least = leastInColor
	}
	style := base.Resized(max(base.Size*88/100, min(base.Size, least)))
	style.Weight, style.Leading, style.PlainSuits = 700, base.Size*3/2, true
	switch view.Domain().Kind() {
	case deck.Names:
	case deck.Dice:
		keys = b.diceKeys(view, style, tags)
	case deck.PlayingCards, deck.Tarot:
		keys = b.cardKeys(view, style, tags)
	}
	for _, key := range keys {
		widest = max(widest, key.Width)
	}
	return keys, widest
}

// cardKeys draws small cards, all of one width. Some have a name beside them.
func (b *builder) cardKeys(view promptView, style theme.Style, tags []*frame.Tag) []typeset.Line {
	plain := b.theme.Styles.Table
	plain.Leading = style.Leading
	faces, names, colors := make([]typeset.Line, len(view.rows)), make([]typeset.Line, len(view.rows)), make([]frame.Color, len(view.rows))
	card := plain.Size * 6 / 5
	for r, row := range view.rows {
		face, name := playingFace(row, view.cards)
		if colors[r] = b.colorOf(row.Cards); row.Cards == 0 {
			colors[r] = b.colorOf(cmp.Or(row.Outcomes().Color(), deck.All))
		}
		if view.Domain().Kind() == deck.Tarot {
			face, name = tarotFace(row)
		}
		tag := tags[r].Child(frame.RoleRowHeader)
		style.Color = colors[r]
		faces[r], names[r] = b.label(keyText(face, row.Source), style, tag), b.label(keyText(name, row.Source), plain, tag)
		card = max(card, faces[r].Width+plain.Size*4/10)
	}
	keys := make([]typeset.Line, len(view.rows))
	for r := range keys {
		outline := b.keyOutline(frame.Rounded(geom.Rect{W: card, H: style.Leading}, plain.Size/5), colors[r])
		keys[r] = typeset.Line{Width: card, Height: style.Leading, Items: []frame.Item{outline, frame.Move((card-faces[r].Width)/2, 0, faces[r].Items...)}}
		if len(faces[r].Items) == 0 { // face down
			keys[r].Items[1] = frame.Rounded(geom.Rect{W: card, H: style.Leading}.Inset(plain.Size/5), plain.Size/10).Stroked(colors[r], keyPen)
		}
		if len(names[r].Items) > 0 {
			keys[r].Items = append(keys[r].Items, frame.Move(card+plain.Size*4/10, 0, names[r].Items...))
			keys[r].Width += plain.Size*6/10 + names[r].Width
		}
	}
	return keys
}

func (b *builder) keyOutline(shape frame.Shape, color frame.Color) *frame.Path {
	return &frame.Path{Shape: shape, Fill: frame.Solid(b.theme.Colors.Paper), Stroke: frame.Pen(color, keyPen)}
}

// playingFace parts a key into what stands on its card and what stands beside it. A half does not repeat its colour.
func playingFace(row table.Row, half deck.Set) (face, name string) {
	face = row.Key
	if half != deck.All {
		face = strings.NewReplacer("red ", "", "black ", "").Replace(face)
	}
	switch {
	case row.Cards == 0:
		return row.Outcomes().Index().Suit, face
	case row.Cards.Len() == 13 && strings.Count(face, " ") == 1 && !strings.Contains(face, ","):
		face, name, _ = strings.Cut(face, " ")
	}
	return face, name
}

// tarotFace puts a card's numeral or rank on it, and its name beside it. A whole suit lies face down.
func tarotFace(row table.Row) (face, name string) {
	const numerals = "0123456789IVX–"
	index := row.Outcomes().Index()
	first, rest, _ := strings.Cut(row.Key, " ")
	switch first = strings.TrimRight(first, ".:"); {
	case index.SuitName == "major" && strings.Trim(first, numerals) == "":
		return first, strings.TrimLeft(rest, "–: ")
	case index.SuitName == "major":
		return index.Rank, row.Key
	}
	return strings.NewReplacer("Ace", "A", "Page", "P", "Knight", "Kn", "Queen", "Q", "King", "K").Replace(index.Rank), row.Key
}
