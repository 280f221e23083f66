package impose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
)

// Piece is one file of a download, as its guide tells of it. It has either Pages or Cards.
type Piece struct {
	File string
	// Sheets holds the piece on each of the guide's papers.
	Sheets []Sheets
	Pages  []*frame.Page
	Cards  *frame.CardSet
	// HasWideMargins says that, on some paper, it also comes in WideMarginsFolder.
	HasWideMargins bool
}

// table lists as many pieces as fit in room, and sums up the rest.
func (g *guide) table(pieces []Piece, room geom.Length) {
	words := &g.words().Guide
	edges := []geom.Length{0, 134 * geom.Pt, 320 * geom.Pt, 384 * geom.Pt, guideWidth}
	row := func(firstWeight, weight int, cells ...string) {
		for i, cell := range cells {
			style, width := g.style(9, weight), edges[i+1]-edges[i]-6*geom.Pt
			if i == 0 {
				style.Weight = firstWeight
			}
			if len(cells) == 1 {
				width = guideWidth
			}
			g.add(startAt(g.fitted(cell, style, width), guideLeft+edges[i], g.y+19*geom.Pt/2))
		}
		g.y += rowHeight
		g.add(frame.Line(guideLeft, g.y, guideLeft+guideWidth, g.y).Stroked(frame.Gray(190), geom.Pt/3))
	}
	g.heading(words.FilesHeading, guideLeft, guideWidth)
	g.y += 14 * geom.Pt
	row(700, 700, words.File.Text, words.Makes.Text, words.Sheets.Text, words.Setting.Text)
	shown := pieces
	if fits := max(int((room-24*geom.Pt)/rowHeight)-1, 2); len(pieces) > fits {
		shown = pieces[:fits-1]
	}
	for i, piece := range shown {
		if piece.Cards != nil {
			g.vet(piece.File+" "+piece.Cards.Title, piece.Cards.TitleAt)
		}
		what := makes(g.words(), piece)
		if i > 0 && piece.Cards != nil && piece.Cards == shown[i-1].Cards && !piece.Sheets[0].isBox {
			what = words.WithBacks.Text
		}
		row(600, 400, piece.File, what,
			g.byPaper(piece, func(s Sheets) string { return strconv.Itoa(s.Count()) }), g.setting(piece))
	}
	if rest := len(pieces) - len(shown); rest > 0 {
		row(400, 400, words.MoreFiles.Fill(labels.Gaps{"count": strconv.Itoa(rest)}).Text)
	}
	g.y += 10 * geom.Pt
}

// setting says how a piece goes through the printer. Where papers differ, there is room only for their edges.
func (g *guide) setting(piece Piece) string {
	if first := piece.Sheets[0]; first.Edge != "" && slices.ContainsFunc(piece.Sheets, func(s Sheets) bool { return s.Setting() != first.Setting() }) {
		edges := g.byPaper(piece, func(s Sheets) string { return s.Edge.in(g.words()) })
		return g.words().Printer.Flip.Fill(labels.Gaps{"edges": edges}).Text
	}
	return g.byPaper(piece, func(s Sheets) string { return s.settingIn(g.words()) })
}

// byPaper gives one answer if it holds for every paper, and otherwise one for each.
func (g *guide) byPaper(piece Piece, answer func(Sheets) string) string {
	var answers, named []string
	for i, sheets := range piece.Sheets {
		answers, named = append(answers, answer(sheets)), append(named, g.papers[i]+": "+answer(sheets))
	}
	if len(slices.Compact(answers)) == 1 {
		return answers[0]
	}
	return strings.Join(named, "; ")
}

func makes(c *labels.Catalogue, piece Piece) string {
	set, sheets := piece.Cards, piece.Sheets[0]
	switch {
	case sheets.isMini():
		return c.Guide.Mini.Text
	case sheets.Binding == binding.TriFold:
		return c.Guide.TriFold.Text
	case set == nil:
		return c.Guide.Zine.Fill(labels.Gaps{"pages": labels.Count(len(piece.Pages), c.Unit.Page, c.Unit.Pages)}).Text
	case sheets.isBox:
		return c.Guide.Box.Text
	}
	gaps := labels.Gaps{"set": cmp.Or(set.Title, set.Name), "cards": cardsIn(c, len(set.Cards)), "size": sizeIn(c, set.Size)}
	if len(set.Cards) == 1 {
		return c.Guide.Card.Fill(gaps).Text
	}
	return c.Guide.Cards.Fill(gaps).Text
}
