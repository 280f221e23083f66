package svg

import (
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/filter"
	"zinedeck/layout/raster"
)

const (
	// finestPixel is the side on the canvas of a filtered picture's pixel: 300 to the inch when the drawing is 17 inches long.
	finestPixel = canvasSide / 5120
	// mostFiltered bounds the pixels that one filter works on, and bytesToAPixel is about the memory that each takes.
	mostFiltered, bytesToAPixel = 3_000_000, 64
	// longestFiltered bounds a side of a filtered picture, in pixels.
	longestFiltered = 12_000
	// pixelsToABlur is how many pixels to a standard deviation are enough to work a blur on.
	pixelsToABlur = 3
)

// applied returns items as the filter leaves them: a picture, with the items over it if it is only their shadow.
// Their drawing began at before.
func (g *filterReader) applied(items []frame.Item, user *node, before cost) []frame.Item {
	if len(g.Steps) == 1 && g.Steps[0].Effect == filter.Effect(filter.Blur{}) {
		return items // Inkscape leaves a blur of nothing when one is taken off.
	}
	// The picture lies square to the element, and from there rest turns or stretches it onto the canvas.
	scale, region := g.at.transform.Magnification(), inLengths(g.Region)
	area, rest := geom.Scale(scale, scale).Bounds(region), geom.Scale(1/scale, 1/scale).Then(g.at.transform)
	back, ok := rest.Inverse()
	if !ok || len(g.Steps) == 0 || region.W <= 0 || region.H <= 0 || area.W <= 0 || area.H <= 0 {
		return nil
	}
	if !isSane(rest) || float64(max(region.W, region.H))*scale > float64(canvasReach) {
		g.report.tooFar(user)
		return nil
	}
	var onTop []frame.Item
	e := &pendingFilter{graph: &g.Graph, area: area}
	if behind, isShadow := g.Behind(); isShadow {
		e.graph, onTop = behind, g.clips.cropped(items, user, region, g.at.transform)
		// What is on top is drawn twice, and so are any filters inside it.
		g.budget.spend(user, cost{pixels: g.budget.spent.pixels - before.pixels})
	}
	for _, shown := range append([][]frame.Item{items}, g.pictures...) {
		e.inputs = append(e.inputs, []frame.Item{&frame.Group{Transform: back, Items: shown}})
	}
	side := func(length geom.Length) int { return int(min(length/finestPixel+1, longestFiltered)) }
	size := image.Pt(side(area.W), side(area.H))
	working := e.workingSize(size)
	if !g.budget.spend(user, cost{pixels: working.X * working.Y / 1000 * len(g.Steps)}) {
		return nil
	}
	picture := &frame.Image{Rect: area, Bitmap: e.bitmap(size, g.store)}
	return append([]frame.Item{&frame.Group{Transform: rest, Items: []frame.Item{picture}}}, onTop...)
}

// pendingFilter is a filter with all that it needs to make its picture, which waits until an output asks for it.
type pendingFilter struct {
	graph *filter.Graph
	// inputs are the source and then the graph's pictures, and area is the graph's region among them.
	inputs [][]frame.Item
	area   geom.Rect
}

// workingSize is as many pixels as it is worth working on for a picture of a size.
func (e *pendingFilter) workingSize(size image.Point) image.Point {
	const leastSide = 16
	enough := func(pixels int, length float64) float64 {
		return min(float64(pixels), max(pixelsToABlur*length/e.graph.Softness(), leastSide))
	}
	x, y := enough(size.X, e.graph.Region.W), enough(size.Y, e.graph.Region.H)
	share := min(math.Sqrt(mostFiltered/(x*y)), 1)
	return image.Pt(int(math.Ceil(x*share)), int(math.Ceil(y*share)))
}

// key takes the shapes of letters too, since a font may change and keep its name.
func (e *pendingFilter) key() [sha256.Size]byte {
	described := fmt.Appendf(nil, "filter %#v %v", *e.graph, e.area)
	for _, items := range e.inputs {
		for placed := range frame.Walk(items) {
			if text, isText := placed.Item.(*frame.Text); isText {
				items = append(items, &frame.Path{Shape: raster.TextOutline(text)})
			}
		}
		described = fmt.Append(described, (&frame.Page{Items: items}).Hash())
	}
	return sha256.Sum256(described)
}

// bitmap is the filter's result. Parts of it are cut from the whole, which package imaging keeps for a while.
func (e *pendingFilter) bitmap(size image.Point, store imaging.Store) *frame.Bitmap {
	key := e.key()
	worked := imaging.Defer(sha256.Sum256(key[:]), imaging.Recipe{Size: size, Make: func(v imaging.View) (image.Image, error) {
		input := func(n int) *image.RGBA { return raster.Items(e.inputs[n], e.area, v.Size.X, v.Size.Y) }
		return e.graph.Draw(input(0), func(n int) *image.RGBA { return input(n + 1) }), nil
	}})
	inPoints := func(r image.Rectangle) geom.Rect {
		return geom.Rect{X: geom.Length(r.Min.X) * geom.Pt, Y: geom.Length(r.Min.Y) * geom.Pt, W: geom.Length(r.Dx()) * geom.Pt, H: geom.Length(r.Dy()) * geom.Pt}
	}
	recipe := imaging.Recipe{Size: size, SeeThrough: true, Store: store}
	recipe.Make = func(v imaging.View) (image.Image, error) {
		whole := imaging.Whole(worked)
		whole.Size = e.workingSize(image.Pt(max(v.Size.X*size.X/v.Part.Dx(), 1), max(v.Size.Y*size.Y/v.Part.Dy(), 1)))
		pixels := imaging.Sample(worked, whole)
		if v == whole {
			return pixels, nil
		}
		stretched := &frame.Image{Rect: inPoints(whole.Part), Bitmap: &frame.Bitmap{Pixels: pixels}}
		drawn, out := raster.Items([]frame.Item{stretched}, inPoints(v.Part), v.Size.X, v.Size.Y), image.NewNRGBA(image.Rectangle{Max: v.Size})
		draw.Draw(out, out.Rect, drawn, image.Point{}, draw.Src)
		return out, nil
	}
	if e.graph.Softness() == 0 {
		recipe.Scratch = bytesToAPixel
	}
	return imaging.Defer(key, recipe)
}
