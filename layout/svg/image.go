package svg

import (
	"cmp"
	"encoding/base64"
	"net/url"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// placedPicture is the picture that an <image> holds or links to. Its item is nil if it could not be read.
type placedPicture struct {
	item frame.Item
	size geom.Size
	// cost is that of one more copy, if the picture is a drawing.
	cost cost
}

// picturePlacer reads and places the pictures that a drawing holds or links to.
type picturePlacer struct {
	report  *reporter
	budget  *budget
	clips   *clipper
	around  Surroundings
	bitmaps BitmapDecoder
	// outerPaths names the drawings that this one is inside.
	outerPaths []string
	// images is keyed by address.
	images map[string]placedPicture
}

// drawPicture fits the picture that n refers to into port. A side of 0 that n does not state takes the picture's own.
func (p *picturePlacer) drawPicture(items []frame.Item, n *node, at *context, port geom.Rect) []frame.Item {
	address := strings.TrimSpace(n.attr("href"))
	if at.hidden || address == "" || !p.budget.spend(n, cost{steps: len(address) / 64}) {
		return items
	}
	picture, known := p.images[address]
	if !known {
		if p.images == nil {
			p.images = map[string]placedPicture{}
		}
		picture = p.readPicture(n, address)
		p.images[address] = picture
	}
	if picture.item == nil || known && !p.budget.spend(n, picture.cost) {
		return items
	}
	shape := picture.size.W.In(picture.size.H)
	isOpen := func(side string) bool { return n.attr(side) == "" || n.attr(side) == "auto" }
	if port.W == 0 && isOpen("width") {
		port.W = cmp.Or(port.H.Scale(shape), unit.Scale(picture.size.W.In(geom.Px)))
	}
	if port.H == 0 && isOpen("height") {
		port.H = port.W.Scale(1 / shape)
	}
	toCanvas := fitView(n, picture.size.Rect(), port).Then(at.transform)
	if port.W <= 0 || port.H <= 0 || toCanvas.Magnification() == 0 {
		return items
	}
	if !isSane(toCanvas) {
		p.report.tooFar(n)
		return items
	}
	placed := []frame.Item{&frame.Group{Transform: toCanvas, Items: []frame.Item{picture.item}}}
	return append(items, p.clips.cropped(placed, n, port, at.transform)...)
}

// dataIn returns what a "data:" address holds.
func dataIn(address string) (data []byte, ok bool) {
	kind, body, found := strings.Cut(address, ",")
	if !strings.HasSuffix(kind, "base64") {
		if plain, err := url.PathUnescape(body); err == nil {
			body = plain
		}
		return []byte(body), found
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.Map(func(r rune) rune {
		if r <= ' ' || r == '=' {
			return -1
		}
		return r
	}, body))
	return data, err == nil
}

func (p *picturePlacer) readPicture(n *node, address string) placedPicture {
	var path string
	var data []byte
	var problems diag.List
	switch {
	case strings.HasPrefix(address, "data:"):
		var ok bool
		if data, ok = dataIn(address); !ok {
			p.report.broken(n, "the picture inside this <%s> is damaged", n.name)
			return placedPicture{}
		}
	case p.around.Linked == nil:
		p.report.outside(n, address)
		return placedPicture{}
	default:
		if path, data, problems = p.around.Linked(address, p.report.span(n)); len(problems) > 0 {
			p.report.add(problems[0].Code, n, strings.Join(problems[0].Hints, "; "), "%s", problems[0].Phrase(problems[0].Message))
			return placedPicture{}
		}
	}
	var picture placedPicture
	if Is(data) {
		picture, problems = p.innerDrawing(n, path, data)
	} else {
		picture.item, picture.size, problems = p.bitmaps(data)
	}
	for _, problem := range problems {
		p.report.add(problem.Code, n, strings.Join(problem.Hints, "; "), "inside this <%s>: %s", n.name, problem.Phrase(problem.Message))
	}
	return picture
}

// innerDrawing reads an SVG file that this one links to, or that it holds if path is "". The two share their limits.
// It returns the problems that have no file of their own to point at.
func (p *picturePlacer) innerDrawing(n *node, path string, data []byte) (placedPicture, diag.List) {
	if path == p.report.path || path != "" && slices.Contains(p.outerPaths, path) {
		p.report.broken(n, "<%s> links to a drawing that contains this one", n.name)
		return placedPicture{}, nil
	}
	inner := newFile(cmp.Or(path, p.report.path), p.around, p.bitmaps)
	inner.outerPaths = append(slices.Clip(p.outerPaths), p.report.path)
	inner.budget.spent = p.budget.spent
	inner.budget.depth = p.budget.depth
	inner.budget.spent.steps += len(data)
	drawing := inner.parse(data)
	added := cost{elements: inner.budget.spent.elements - p.budget.spent.elements, segments: inner.budget.spent.segments - p.budget.spent.segments}
	p.budget.spent = inner.budget.spent
	for _, w := range inner.report.warnings {
		p.report.warn(w.code, n, w.hint, "inside this <%s>: %s", n.name, w.message)
	}
	for _, r := range inner.report.replacements {
		p.report.replaced(n, r.wanted, r.family)
	}
	switch {
	case drawing != nil:
		toSize := geom.Scale(drawing.Size.W.In(drawing.Canvas.W), drawing.Size.H.In(drawing.Canvas.H))
		return placedPicture{&frame.Group{Transform: toSize, Clip: drawing.Clip, Items: drawing.Items}, drawing.Size, added}, nil
	case path == "":
		return placedPicture{}, inner.report.problems
	}
	p.report.problems.Add(inner.report.problems...)
	return placedPicture{}, nil
}
