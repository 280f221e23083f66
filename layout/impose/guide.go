package impose

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
	"zinedeck/layout/paper"
	"zinedeck/layout/theme"
)

// The guide sends players to these folders, which are inside one named for each paper.
const (
	FullInkFolder = "colour"
	LowInkFolder  = "low-ink"
)

// The guide's sizes of type, in points.
const (
	guideTitleSize   = 27
	stepNumberSize   = 12
	openingSize      = 11.5
	kickerSize       = 11
	guideHeadingSize = 9.5
	guideTextSize    = 9
	guideNoteSize    = 8.5
)

// The guide is a Letter page whose margins also suit A4.
const (
	guideLeft   = 48 * geom.Pt
	guideWidth  = 516 * geom.Pt
	guideTop    = 40 * geom.Pt
	guideBottom = 756 * geom.Pt
	rowHeight   = 13 * geom.Pt
	// A method takes its diagrams' height and methodExtra more.
	methodExtra  = 62 * geom.Pt
	leastDiagram = 36 * geom.Pt
	mostDiagram  = 88 * geom.Pt
	cureHeight   = 66 * geom.Pt
	// wordsHeight is the room for the words of a step or a cure.
	wordsHeight            = 43 * geom.Pt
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
	g.opening()
	g.basics(pieces)
	methods := instructor{pen{g.accent}, g.words()}.methodsFor(pieces)
	count := geom.Length(max(len(methods), 1))
	g.table(pieces, guideBottom-g.y-count*(methodExtra+leastDiagram))
	height := diagramHeight(guideBottom-g.y, count)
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

// diagramHeight shares room among count methods. It leaves some for the cures, unless the diagrams would then be too small.
func diagramHeight(room, count geom.Length) geom.Length {
	height := (room-cureHeight)/count - methodExtra
	if height < leastDiagram {
		height = room/count - methodExtra
	}
	return min(height, mostDiagram)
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
	kicker := g.style(kickerSize, bold)
	kicker.Color, kicker.Caps, kicker.Tracking = g.secondary, theme.UpperCaps, 0.1
	g.add(startAt(g.fitted(g.Title, kicker, guideWidth*2/3), guideLeft, g.y+9*geom.Pt))
	if g.Edition != "" {
		stamp := endAt(g.fitted(g.Edition, g.style(guideTextSize, regular), guideWidth*3/10), guideLeft+guideWidth, g.y+9*geom.Pt)
		stamp.Purpose = frame.Stamp
		g.add(stamp)
	}
	display := g.style(guideTitleSize, regular)
	display.Family, _ = g.Setter.Theme.Family("display")
	display.Color = g.accent
	g.add(startAt(g.fittedLabel(g.words().Guide.Title, display, guideWidth), guideLeft, g.y+41*geom.Pt))
	g.y += 58 * geom.Pt
}

// opening sets the project's own first words, larger than the rest.
func (g *guide) opening() {
	const mostHeight = 60 * geom.Pt
	if g.Opening.Text == "" {
		return
	}
	g.vet(g.Opening.Text, g.Opening.At)
	words, height := g.block(g.Opening, g.style(openingSize, regular), geom.Rect{X: guideLeft, Y: g.y, W: guideWidth, H: mostHeight})
	g.add(words...)
	g.y += height + 8*geom.Pt
}

// heading sets a title with a rule that runs on from it to x + width.
func (g *guide) heading(words labels.Label, x, width geom.Length) {
	style := g.style(guideHeadingSize, bold)
	style.Color, style.Caps, style.Tracking = g.secondary, theme.UpperCaps, 0.08
	line := g.fittedLabel(words, style, width)
	g.add(startAt(line, x, g.y+10*geom.Pt))
	if from := x + line.Width + 6*geom.Pt; from < x+width {
		g.add(frame.Line(from, g.y+7*geom.Pt, x+width, g.y+7*geom.Pt).Stroked(g.secondary, geom.Pt*3/4))
	}
}

func (g *guide) basics(pieces []Piece) {
	const width = (guideWidth - stepSpace) / 2
	const mostHeight = 80 * geom.Pt
	var tallest geom.Length
	for i, column := range [][2]labels.Label{
		{g.words().Guide.FolderHeading, g.folderAdvice(pieces)},
		{g.words().Guide.SizeHeading, g.words().Guide.Size},
	} {
		x := guideLeft + geom.Length(i)*(width+stepSpace)
		g.heading(column[0], x, width)
		words, height := g.block(column[1], g.style(guideTextSize, regular), geom.Rect{X: x, Y: g.y + 15*geom.Pt, W: width, H: mostHeight})
		if i == 1 {
			height += 12 * geom.Pt
			words = append(words, startAt(g.scaleBars(g.style(scaleSize, regular)), x, g.y+13*geom.Pt+height))
		}
		g.add(words...)
		tallest = max(tallest, height)
	}
	g.y += tallest + 24*geom.Pt
}

// folderAdvice tells which of the download's files to open.
func (g *guide) folderAdvice(pieces []Piece) labels.Label {
	words := &g.words().Guide
	var folders []string
	for _, name := range g.papers {
		folders = append(folders, "**"+strings.ToLower(name)+"**")
	}
	advice := words.Folder.Fill(labels.Gaps{"papers": g.either(folders), "colour": FullInkFolder, "low-ink": LowInkFolder})
	advice = labels.Join(advice, g.wideMarginsAdvice(pieces))
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.Cards == nil }) {
		advice = labels.Join(advice, words.Screen.Fill(labels.Gaps{"file": "zine.pdf"}))
	}
	return advice
}

// wideMarginsAdvice sends to WideMarginsFolder only the players whose paper has one. It is empty if none has.
func (g *guide) wideMarginsAdvice(pieces []Piece) labels.Label {
	var papers []string
	takesMoreSheets := false
	for i, name := range g.papers {
		hasFolder := false
		for _, piece := range pieces {
			wideCount := 0
			if i < len(piece.WideMargins) {
				wideCount = piece.WideMargins[i].Count()
			}
			hasFolder = hasFolder || wideCount > 0 || piece.HasWideMargins
			takesMoreSheets = takesMoreSheets || wideCount > piece.Sheets[i].Count()
		}
		if hasFolder {
			papers = append(papers, name)
		}
	}
	if len(papers) == 0 {
		return labels.Label{}
	}
	words := &g.words().Guide
	advice := words.WideMargins
	if len(papers) < len(g.papers) {
		advice = words.WideMarginsOn
	}
	advice = advice.Fill(labels.Gaps{"folder": WideMarginsFolder, "papers": g.either(papers)})
	if slices.ContainsFunc(pieces, func(piece Piece) bool { return piece.Cards != nil }) {
		advice = labels.Join(advice, words.WideCards)
	}
	if takesMoreSheets {
		advice = labels.Join(advice, words.MoreSheets)
	}
	return advice
}

func (g *guide) either(choices []string) string {
	return strings.Join(choices, " "+g.words().Guide.Or.Text+" ")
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
		number := g.style(stepNumberSize, bold)
		number.Color = g.accent
		g.add(startAt(g.label(strconv.Itoa(i+1), number), x, top+height+13*geom.Pt))
		words, _ := g.block(step.words, g.style(guideNoteSize, regular), geom.Rect{X: x + 10*geom.Pt, Y: top + height + 4*geom.Pt, W: width - 10*geom.Pt, H: wordsHeight})
		g.add(words...)
	}
	g.y += height + methodExtra
}

// cures tells what to do about the usual mishaps.
func (g *guide) cures(pieces []Piece) {
	const width = (guideWidth - 2*stepSpace) / 3
	cures := []labels.Label{g.words().Guide.ShortBars, g.words().Guide.MissingEdge}
	if slices.ContainsFunc(pieces, func(p Piece) bool { return p.Sheets[0].Edge != "" }) {
		cures = append(cures, g.words().Guide.UpsideDown)
	}
	g.heading(g.words().Guide.CuresHeading, guideLeft, guideWidth)
	for i, cure := range cures {
		words, _ := g.block(cure, g.style(guideNoteSize, regular), geom.Rect{X: guideLeft + geom.Length(i)*(width+stepSpace), Y: g.y + 17*geom.Pt, W: width, H: wordsHeight})
		g.add(words...)
	}
}
