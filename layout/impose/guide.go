package impose

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
	"zinedeck/layout/theme"
)

// Piece is one file of a download, as its guide tells of it. It has either Pages or Cards.
type Piece struct {
	File string
	// Sheets holds the piece on each of the guide's papers.
	Sheets []Sheets
	Pages  []*frame.Page
	Cards  *frame.CardSet
}

// The guide sends players to these folders, which are inside one named for each paper.
const (
	FullInkFolder = "colour"
	LowInkFolder  = "low-ink"
)

// The guide is a Letter page whose margins also suit A4.
const (
	guideLeft   = 48 * geom.Pt
	guideWidth  = 516 * geom.Pt
	guideTop    = 40 * geom.Pt
	guideBottom = 756 * geom.Pt
	rowHeight   = 13 * geom.Pt
	// A method takes its diagrams' height and methodExtra more.
	methodExtra            = 62 * geom.Pt
	leastDiagram           = 36 * geom.Pt
	mostDiagram            = 88 * geom.Pt
	stepsAcross, stepSpace = 4, 14 * geom.Pt
)

// Guide makes the page that tells a player how to print, fold and cut the pieces.
// It shows only the methods that they need, with their own pages in the diagrams.
func Guide(papers []paper.Size, pieces []Piece, caption Caption) (*frame.Page, diag.List) {
	g := guide{letterer: letterer{Caption: caption}, y: guideTop}
	g.accent, _ = caption.Setter.Theme.Color("accent") // every theme has both roles
	g.secondary, _ = caption.Setter.Theme.Color("secondary")
	for _, size := range papers {
		g.papers = append(g.papers, PaperName(size))
	}
	g.title()
	g.basics()
	methods := methodsFor(pieces, pen{g.accent})
	count := geom.Length(max(len(methods), 1))
	g.table(pieces, guideBottom-g.y-count*(methodExtra+leastDiagram))
	height := min((guideBottom-g.y)/count-methodExtra, mostDiagram)
	for _, method := range methods {
		g.method(method, height)
	}
	return &frame.Page{Size: Letter().Size, Label: "1", Items: g.items}, g.problems.Sorted()
}

// guide fills a page from the top down.
type guide struct {
	letterer
	papers            []string
	accent, secondary frame.Color
	items             []frame.Item
	y                 geom.Length
}

func (g *guide) add(items ...frame.Item) { g.items = append(g.items, items...) }

func (g *guide) title() {
	kicker := g.style(11, 700)
	kicker.Color, kicker.Caps, kicker.Tracking = g.secondary, theme.UpperCaps, 0.1
	g.add(startAt(g.fitted(g.Title, kicker, guideWidth*2/3), guideLeft, g.y+9*geom.Pt))
	if g.Edition != "" {
		stamp := endAt(g.fitted(g.Edition, g.style(9, 400), guideWidth*3/10), guideLeft+guideWidth, g.y+9*geom.Pt)
		stamp.Purpose = frame.Stamp
		g.add(stamp)
	}
	display := g.style(27, 400)
	display.Family, _ = g.Setter.Theme.Family("display")
	display.Color = g.accent
	g.add(startAt(g.fitted("How to print, fold and cut", display, guideWidth), guideLeft, g.y+41*geom.Pt))
	g.y += 58 * geom.Pt
}

// heading sets a title with a rule that runs on from it to x + width.
func (g *guide) heading(words string, x, width geom.Length) {
	style := g.style(9.5, 700)
	style.Color, style.Caps, style.Tracking = g.secondary, theme.UpperCaps, 0.08
	line := g.label(words, style)
	g.add(startAt(line, x, g.y+10*geom.Pt))
	if from := x + line.Width + 6*geom.Pt; from < x+width {
		g.add(frame.Line(from, g.y+7*geom.Pt, x+width, g.y+7*geom.Pt).Stroked(g.secondary, geom.Pt*3/4))
	}
}

func (g *guide) basics() {
	const width = (guideWidth - stepSpace) / 2
	var tallest geom.Length
	for i, column := range [][2]string{
		{"Pick a folder", "Open **" + strings.ToLower(strings.Join(g.papers, "** or **")) + "** to match your paper, then **" + FullInkFolder + "** or **" + LowInkFolder + "**. " +
			"The low-ink files have the same pages without the large areas of colour. To read on a screen, open **zine.pdf**."},
		{"Print at actual size", "Choose **100%** or **Actual size**, never “Fit to page”. Try one sheet first, and check these bars with a ruler:"},
	} {
		x := guideLeft + geom.Length(i)*(width+stepSpace)
		g.heading(column[0], x, width)
		words, height := g.paragraph(column[1], g.style(9, 400), x, g.y+15*geom.Pt, width)
		if i == 1 {
			height += 12 * geom.Pt
			words = append(words, startAt(g.scaleBars(g.style(8, 400)), x, g.y+13*geom.Pt+height))
		}
		g.add(words...)
		tallest = max(tallest, height)
	}
	g.y += tallest + 24*geom.Pt
}

// table lists as many pieces as fit in room, and sums up the rest.
func (g *guide) table(pieces []Piece, room geom.Length) {
	edges := []geom.Length{0, 150 * geom.Pt, 304 * geom.Pt, 374 * geom.Pt, guideWidth}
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
	g.heading("What to print", guideLeft, guideWidth)
	g.y += 14 * geom.Pt
	row(700, 700, "File", "Makes", "Sheets", "Printer setting")
	shown := pieces
	if fits := max(int((room-24*geom.Pt)/rowHeight)-1, 2); len(pieces) > fits {
		shown = pieces[:fits-1]
	}
	for _, piece := range shown {
		row(600, 400, piece.File, makes(piece),
			g.byPaper(piece, func(s Sheets) string { return strconv.Itoa(s.Count()) }), g.byPaper(piece, Sheets.Setting))
	}
	if rest := len(pieces) - len(shown); rest > 0 {
		row(400, 400, "And "+diag.Count(rest, "more file")+" of cards. Each sheet says in its margin how to print it.")
	}
	g.y += 10 * geom.Pt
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
	return strings.Join(named, ", ")
}

func makes(piece Piece) string {
	switch {
	case piece.Cards == nil && piece.Sheets[0].Edge == "":
		return "the zine, folded from one sheet"
	case piece.Cards == nil:
		return "the zine, " + diag.Count(len(piece.Pages), "page")
	case len(piece.Cards.Cards) == 1:
		return "cards of " + describe(piece.Cards.Size)
	}
	return diag.Count(len(piece.Cards.Cards), "card") + " of " + describe(piece.Cards.Size)
}

// Setting says in a few words how the sheets go through the printer.
func (s Sheets) Setting() string {
	words := "one-sided"
	if s.Edge != "" {
		words = "two-sided, flip on " + string(s.Edge) + " edge"
	}
	switch {
	case s.Layout == Avery5388:
		return words + ", Avery 5388"
	case s.Layout == Single:
		return words + ", on single cards"
	case s.Sides == GutterFold:
		return words + ", to fold"
	}
	return words
}

func (g *guide) method(m method, height geom.Length) {
	const width = (guideWidth - (stepsAcross-1)*stepSpace) / stepsAcross
	g.heading(m.title, guideLeft, guideWidth)
	top := g.y + 17*geom.Pt
	for i, step := range m.steps {
		x := guideLeft + geom.Length(i)*(width+stepSpace)
		box := geom.Rect{X: x, Y: top, W: width, H: height}.Fit(canvas().Size())
		scale := box.W.In(canvas().W)
		g.add(&frame.Group{Transform: geom.Scale(scale, scale).Then(geom.Translate(box.X, box.Y)), Items: step.diagram})
		number := g.style(12, 700)
		number.Color = g.accent
		g.add(startAt(g.label(strconv.Itoa(i+1), number), x, top+height+13*geom.Pt))
		words, _ := g.paragraph(step.words, g.style(8.5, 400), x+10*geom.Pt, top+height+4*geom.Pt, width-10*geom.Pt)
		g.add(words...)
	}
	g.y += height + methodExtra
}
