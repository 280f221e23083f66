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
	cureHeight             = 66 * geom.Pt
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
	g.vetCaption()
	g.title()
	g.basics(pieces)
	methods := methodsFor(pieces, pen{g.accent})
	count := geom.Length(max(len(methods), 1))
	g.table(pieces, guideBottom-g.y-count*(methodExtra+leastDiagram))
	height := min((guideBottom-g.y)/count-methodExtra, mostDiagram)
	spare := guideBottom - g.y - count*(methodExtra+height) - cureHeight
	air := min(max(spare, 0)/(count+1), 16*geom.Pt)
	for _, method := range methods {
		g.y += air
		g.method(method, height)
	}
	if spare >= 0 {
		g.y += air
		g.cures(pieces)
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

func (g *guide) basics(pieces []Piece) {
	const width = (guideWidth - stepSpace) / 2
	var tallest geom.Length
	var wide, screen string
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.Cards == nil }) {
		screen = "To read on a screen, open **zine.pdf**."
	}
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.HasWideMargins }) {
		wide = "**If words at the paper’s end are cut off,** as many inkjets do, print that file from the **" + WideMarginsFolder + "** folder beside it. "
	}
	for i, column := range [][2]string{
		{"Pick a folder", "Open **" + strings.ToLower(strings.Join(g.papers, "** or **")) + "** to match your paper, then **" + FullInkFolder + "**, or **" + LowInkFolder + "** " +
			"for the same pages without large areas of colour. " + wide + screen},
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

// cures tells what to do about the usual mishaps.
func (g *guide) cures(pieces []Piece) {
	const width = (guideWidth - 2*stepSpace) / 3
	cures := []string{
		"**The bars are short.** The viewer shrank the page to fit. Look for its scale setting, often under “More settings”.",
		"**The very edge is missing.** Most printers leave a thin white border. Print borderless if yours can, or trim it off.",
	}
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.Sheets[0].Edge != "" }) {
		cures = append(cures, "**The backs are upside down.** Flip on the other edge. With a one-sided printer, print the odd pages, turn the stack, then print the even.")
	}
	g.heading("If it comes out wrong", guideLeft, guideWidth)
	for i, cure := range cures {
		words, _ := g.paragraph(cure, g.style(8.5, 400), guideLeft+geom.Length(i)*(width+stepSpace), g.y+17*geom.Pt, width)
		g.add(words...)
	}
}
