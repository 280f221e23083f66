package impose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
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
	// Purpose is the project's own line on what the piece adds to the game, if it has one.
	Purpose labels.Label
	// WideMargins holds the piece as it comes in WideMarginsFolder, for each paper. It has no pages where it does not.
	WideMargins []Sheets
	// HasWideMargins says that, on some paper, it also comes in WideMarginsFolder.
	//
	// Deprecated: set WideMargins, which tells on which papers.
	HasWideMargins bool
}

const (
	// purposeHeight is the room for a piece's purpose: two lines.
	purposeHeight = 22 * geom.Pt
	// makesLeft is where the table's second column starts, and each purpose under it.
	makesLeft = 134 * geom.Pt
	// tableFoot is the space under the table.
	tableFoot = 10 * geom.Pt
)

// table lists as many pieces as fit in room, and sums up the rest.
func (g *guide) table(pieces []Piece, room geom.Length) {
	words := &g.words().Guide
	bottom := g.y + room - tableFoot
	g.heading(words.FilesHeading, guideLeft, guideWidth)
	g.y += 14 * geom.Pt
	g.row(bold, bold, words.File.Text, words.Makes.Text, words.Sheets.Text, words.Setting.Text)
	g.rule()
	shown := g.piecesThatFit(pieces, bottom-g.y)
	for i, piece := range pieces[:shown] {
		if piece.Cards != nil {
			g.vet(piece.File+" "+piece.Cards.Title, piece.Cards.TitleAt)
		}
		what := g.makes(piece)
		if i > 0 && piece.Cards != nil && piece.Cards == pieces[i-1].Cards && !piece.Sheets[0].isBox {
			what = words.WithBacks.Text
		}
		g.row(semibold, regular, piece.File, what,
			g.byPaper(piece, func(s Sheets) string { return strconv.Itoa(s.Count()) }), g.setting(piece))
		purpose, height := g.purpose(piece)
		g.add(purpose...)
		g.y += height
		g.rule()
	}
	if rest := pieces[shown:]; len(rest) > 0 {
		g.row(regular, regular, words.MoreFiles.Fill(labels.Gaps{"count": strconv.Itoa(len(rest))}).Text)
		g.rule()
		g.reportUnlisted(rest)
	}
	g.y += tableFoot
}

// piecesThatFit counts the pieces to list in room: all, or at least one with a row left to sum up the rest.
func (g *guide) piecesThatFit(pieces []Piece, room geom.Length) int {
	var used geom.Length
	// aboveSummary counts those that fit with the summary's row below them.
	aboveSummary := 1
	for i, piece := range pieces {
		_, height := g.purpose(piece)
		used += rowHeight + height
		if used+rowHeight <= room {
			aboveSummary = i + 1
		}
	}
	if used <= room || len(pieces) <= 2 {
		return len(pieces)
	}
	return aboveSummary
}

// reportUnlisted warns of each purpose that is lost with its piece's row.
func (g *guide) reportUnlisted(pieces []Piece) {
	for _, piece := range pieces {
		if piece.Purpose.Text != "" {
			g.problems.Add(diag.Warningf(codeLongLabel, piece.Purpose.At, "how-to-print.pdf has no room to list %s, so this line is not printed", piece.File).
				Hintf("shorten or remove some of the lines under [download]").NewIn(diag.Format3))
		}
	}
}

// row sets one line of the table. A lone cell has the whole width.
func (g *guide) row(firstWeight, weight int, cells ...string) {
	const gutter, baseline = 6 * geom.Pt, 19 * geom.Pt / 2
	edges := []geom.Length{0, makesLeft, 320 * geom.Pt, 384 * geom.Pt, guideWidth}
	for i, cell := range cells {
		style, width := g.style(guideTextSize, weight), edges[i+1]-edges[i]-gutter
		if i == 0 {
			style.Weight = firstWeight
		}
		if len(cells) == 1 {
			width = guideWidth
		}
		g.add(startAt(g.fitted(cell, style, width), guideLeft+edges[i], g.y+baseline))
	}
	g.y += rowHeight
}

func (g *guide) rule() {
	g.add(frame.Line(guideLeft, g.y, guideLeft+guideWidth, g.y).Stroked(frame.Gray(190), geom.Pt/3))
}

// purpose sets a piece's purpose close under the row just made, and returns it with its height.
func (g *guide) purpose(piece Piece) ([]frame.Item, geom.Length) {
	if piece.Purpose.Text == "" {
		return nil, 0
	}
	g.vet(piece.Purpose.Text, piece.Purpose.At)
	style := g.style(guideNoteSize, regular)
	style.Color = g.secondary
	return g.block(piece.Purpose, style, geom.Rect{X: guideLeft + makesLeft, Y: g.y - 3*geom.Pt/2, W: guideWidth - makesLeft, H: purposeHeight})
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

// makes says what a piece is. Cards are counted as they are printed, spares and all.
func (g *guide) makes(piece Piece) string {
	c := g.words()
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
	gaps := labels.Gaps{"set": cmp.Or(set.Title, set.Name), "cards": g.cardCounts(piece), "size": sizeIn(c, set.Size)}
	if !slices.ContainsFunc(piece.Sheets, func(s Sheets) bool { return s.cardCount > 1 }) {
		return c.Guide.Card.Fill(gaps).Text
	}
	return c.Guide.Cards.Fill(gaps).Text
}

// cardCounts gives the number of cards on the first paper, and in brackets that on any paper which differs.
func (g *guide) cardCounts(piece Piece) string {
	first := piece.Sheets[0].cardCount
	counts := cardsIn(g.words(), first)
	for i, sheets := range piece.Sheets {
		if sheets.cardCount != first {
			counts += " (" + g.papers[i] + ": " + strconv.Itoa(sheets.cardCount) + ")"
		}
	}
	return counts
}
