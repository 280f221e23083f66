package tables

import (
	"cmp"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// keyPen is the thickness of a key's outline.
const keyPen = geom.Pt * 55 / 100

// lowestKey is the least height of a key, as a share of the size of its figures.
const lowestKey hundredths = 115

// keyPainter draws the keys of a view's rows, which have the tags.
type keyPainter struct {
	pen  *house.Pen
	view promptView
	tags []*frame.Tag
}

// style is that of the keys' figures. Its Leading is the height of a card, or of a pair of dice.
func (k keyPainter) style() theme.Style {
	base := k.pen.Theme.Styles.Table
	least := house.LeastType
	if k.pen.Rules.LegibleKeys || k.view.Domain() != deck.Standard {
		least = house.LeastInColor
	}
	const ofText hundredths = 88
	style := base.Resized(max(ofText.of(base.Size), min(base.Size, least)))
	style.Weight = house.Bold
	style.Leading = base.Size * 3 / 2
	if k.pen.Theme.IsLarge() {
		// Large figures need no more room around them than small ones do.
		style.Size = base.Size
		style.Leading = lowestKey.of(base.Size)
	}
	style.PlainSuits = true
	return style
}

// styleWithin makes the keys lower if they would touch in rows of a height, as they do in a table that is closed up or shrunk.
// Their figures keep their size, which may already be the least that a press holds.
func (k keyPainter) styleWithin(row geom.Length) (style theme.Style, isLower bool) {
	const leastGap, goodGap = 2 * keyPen, 3 * keyPen
	style = k.style()
	height := max(row-goodGap, lowestKey.of(style.Size))
	if style.Leading+leastGap <= row || height >= style.Leading {
		return style, false
	}
	style.Leading = height
	return style, true
}

// keys draws each row's key as what is drawn or thrown for it, and returns them with their greatest width.
func (k keyPainter) keys(style theme.Style) (keys []typeset.Line, widest geom.Length) {
	switch k.view.Domain().Kind() {
	case deck.Names:
	case deck.Dice:
		keys = k.diceKeys(style)
	case deck.PlayingCards, deck.Tarot:
		keys = k.cardKeys(style)
	}
	for _, key := range keys {
		widest = max(widest, key.Width)
	}
	return keys, widest
}

// cardKeys draws small cards, all of one width. Some have a name beside them.
func (k keyPainter) cardKeys(style theme.Style) []typeset.Line {
	plain := k.pen.Theme.Styles.Table
	plain.Leading = style.Leading
	faces := make([]typeset.Line, len(k.view.rows))
	names := make([]typeset.Line, len(k.view.rows))
	colors := make([]frame.Color, len(k.view.rows))
	gap, radius := plain.Size*4/10, plain.Size/5
	card := plain.Size * 6 / 5
	for r, row := range k.view.rows {
		face, name := playingFace(row, k.view.cards)
		colors[r] = colorOf(k.pen.Theme, row.Cards)
		if row.Cards == 0 {
			colors[r] = colorOf(k.pen.Theme, cmp.Or(row.Outcomes().Color(), deck.All))
		}
		words := k.pen.Theme.Catalogue
		if k.view.Domain().Kind() == deck.Tarot {
			face, name = tarotFace(row)
			face = words.DeckWord(face)
		} else {
			face = row.Outcomes().Say(face, words)
		}
		name = row.Outcomes().Say(name, words)
		tag := k.tags[r].Child(frame.RoleRowHeader)
		style.Color = colors[r]
		faces[r] = k.pen.Label(keyText(face, row.Source), style, tag)
		names[r] = k.pen.Label(keyText(name, row.Source), plain, tag)
		card = max(card, faces[r].Width+gap)
	}
	keys := make([]typeset.Line, len(k.view.rows))
	for r := range keys {
		outline := k.keyOutline(frame.Rounded(geom.Rect{W: card, H: style.Leading}, radius), colors[r])
		keys[r] = typeset.Line{Width: card, Height: style.Leading, Items: []frame.Item{outline, frame.Move((card-faces[r].Width)/2, 0, faces[r].Items...)}}
		if len(faces[r].Items) == 0 { // face down
			keys[r].Items[1] = frame.Rounded(geom.Rect{W: card, H: style.Leading}.Inset(radius), radius/2).Stroked(colors[r], keyPen)
		}
		if len(names[r].Items) > 0 {
			keys[r].Items = append(keys[r].Items, frame.Move(card+gap, 0, names[r].Items...))
			keys[r].Width += plain.Size*6/10 + names[r].Width
		}
	}
	return keys
}

func (k keyPainter) keyOutline(shape frame.Shape, color frame.Color) *frame.Path {
	return &frame.Path{Shape: shape, Fill: frame.Solid(k.pen.Theme.Colors.Paper), Stroke: frame.Pen(color, keyPen)}
}

// playingFace parts a key into what stands on its card and what stands beside it. A half does not repeat its colour.
func playingFace(row table.Row, half deck.Set) (face, name string) {
	const cardsInSuit = 13
	face = row.Key
	if half != deck.All {
		face = strings.NewReplacer("red ", "", "black ", "").Replace(face)
	}
	switch {
	case row.Cards == 0:
		return row.Outcomes().Index().Suit, face
	case row.Cards.Len() == cardsInSuit && strings.Count(face, " ") == 1 && !strings.Contains(face, ","):
		face, name, _ = strings.Cut(face, " ")
	}
	return face, name
}

// tarotFace puts a card's numeral or rank on it, and its name beside it. A whole suit lies face down.
func tarotFace(row table.Row) (face, name string) {
	const numerals = "0123456789IVX–"
	index := row.Outcomes().Index()
	first, rest, _ := strings.Cut(row.Key, " ")
	first = strings.TrimRight(first, ".:")
	switch {
	case index.SuitName == "major" && strings.Trim(first, numerals) == "":
		return first, strings.TrimLeft(rest, "–: ")
	case index.SuitName == "major":
		return index.Rank, row.Key
	}
	return strings.NewReplacer("Ace", "A", "Page", "P", "Knight", "Kn", "Queen", "Q", "King", "K").Replace(index.Rank), row.Key
}
